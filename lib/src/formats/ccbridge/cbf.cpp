#include "formats/ccbridge/cbf.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "formats/common/binary.hpp"
#include "formats/common/extra_tags.hpp"
#include "formats/common/stored_game.hpp"
#include "formats/tokens/named_fields.hpp"
#include "formats/unwrap/markup.hpp"
#include "formats/xml/xml_record.hpp"
#include "game/tags.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/losses.hpp"
#include "rules/geometry.hpp"
#include "text/strings.hpp"

namespace xiangqi::ccbridge {
namespace {

constexpr std::string_view kRootName = "ChineseChessRecord";

/// A child element of Head, and the tag that it holds.
struct Element {
  const char* name;
  std::string_view tag;  // Empty for the elements that are handled separately.
};
constexpr auto kHead = std::to_array<Element>({{"Name", "Title"},
                                               {"URL", "Folder"},
                                               {"From", "Origin"},
                                               {"ContestType", "EventClass"},
                                               {"Contest", "Event"},
                                               {"Round", "Round"},
                                               {"Group", "Group"},
                                               {"Table", "Table"},
                                               {"Date", "Date"},
                                               {"Site", "Site"},
                                               {"TimeRule", "TimeControl"},
                                               {"Red", "Red"},
                                               {"RedTeam", "RedTeam"},
                                               {"RedTime", "RedTime"},
                                               {"RedRating", "RedElo"},
                                               {"Black", "Black"},
                                               {"BlackTeam", "BlackTeam"},
                                               {"BlackTime", "BlackTime"},
                                               {"BlackRating", "BlackElo"},
                                               {"Referee", "Arbiter"},
                                               {"Recorder", "Recorder"},
                                               {"Commentator", "Annotator"},
                                               {"CommentatorURL", "AnnotatorContact"},
                                               {"Creator", "Author"},
                                               {"CreatorURL", "AuthorContact"},
                                               {"DateCreated", "Created"},
                                               {"DateModified", "Modified"},
                                               {"ECCO", "ECCO"},
                                               {"RecordType", ""},
                                               {"RecordKind", "Nature"},
                                               {"RecordResult", ""},
                                               {"ResultType", "Termination"},
                                               {"FEN", ""}});

/// Parses a Move element's value, such as "77-47": the file and row of the two points.
Move move_of(const pugi::xml_node& element, std::size_t offset) {
  const std::string_view value = element.attribute("value").value();
  const auto digit = [&](std::size_t i) { return byte_at(value, i) - '0'; };
  if (value.size() != 5 || value[2] != '-') throw Damage{offset, msg::kCbfBadMove()};
  return {point_from_top(digit(0), digit(1), offset), point_from_top(digit(3), digit(4), offset)};
}

/// An element's text, with a warning if it has child elements, which are not read.
std::string read_content(const pugi::xml_node& element, XmlRecord& xml) {
  for (const pugi::xml_node& child : element.children()) {
    if (child.type() == pugi::node_element) xml.report_unknown_node(child);
  }
  return content_of(element);
}

void read_moves(const pugi::xml_node& list, XmlRecord& xml) {
  Record& record = xml.record();
  std::optional<PreorderBuilder> tree;
  std::size_t last = 0;
  for (const pugi::xml_node& element : list.children()) {
    if (record.abandoned) return;
    if (std::string_view(element.name()) != "Move") {
      xml.report_unknown_node(element);
      continue;
    }
    last = xml.offset_of(element);
    const bool has_reply = !element.attribute("end").as_bool();
    NodeId id = kRoot;
    if (!tree) {
      if (const Move root = move_of(element, last); root.from != root.to)
        throw Damage{last, msg::kCbfStartMissing()};
      tree.emplace(record, has_reply);
    } else if (!tree->wants_more()) {
      throw Damage{last, msg::kCbfMoveAfterTree()};
    } else {
      id = tree->add(move_of(element, last), has_reply, element.attribute("branch").as_bool(),
                     xml.span_of(element));
    }
    add_comment(record, id, read_content(element, xml));
  }
  if (tree && tree->wants_more() && record.nodes.size() > 1)
    throw Damage{last, msg::kCbfMoveMissing()};
}

void read_head(const pugi::xml_node& head, XmlRecord& xml) {
  Record& record = xml.record();
  for (const Element& element : kHead) {
    const std::string value = read_content(head.child(element.name), xml);
    if (!element.tag.empty()) add_field(record, element.tag, value);
  }
  add_result(record, result_from_code(head.child("RecordResult").text().as_uint()));
  if (const std::string fen = content_of(head.child("FEN")); !trim(fen).empty())
    set_fen(record, fen, xml.span_of(head.child("FEN")));

  std::array<bool, kHead.size()> seen{};
  NamedFields others(record);
  for (const pugi::xml_node& child : head.children()) {
    const std::string_view name = child.name();
    const auto* const known = std::find_if(
        kHead.begin(), kHead.end(), [&](const Element& element) { return element.name == name; });
    const bool is_code = name == "RecordType" || name == "RecordResult";
    const std::string value = read_content(child, xml);
    if (name.empty() || (is_code && !trim(value).empty() && !parse_number(trim(value)))) {
      xml.report_unknown_node(child);
    } else if (known == kHead.end() || std::exchange(seen[ix(known - kHead.begin())], true)) {
      others.add(name, value, xml.span_of(child));
    }
  }
}

void parse(const pugi::xml_node& root, XmlRecord& xml) {
  if (root.name() != kRootName) throw Damage{xml.offset_of(root), msg::kCbfBadRoot()};
  const pugi::xml_node head = root.child("Head");
  const pugi::xml_node list = root.child("MoveList");
  for (const pugi::xml_node& child : root.children()) {
    if (child != head && child != list) xml.report_unknown_node(child);
  }
  read_head(head, xml);
  read_moves(list, xml);
}

/// The text with U+FFFD in place of the control characters that XML cannot hold. The loss is
/// reported.
std::string legal_xml(std::string_view text) {
  std::string legal;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = character_at(text, offset);
    const bool allowed =
        (c.code >= ' ' && c.code != 0xFFFE && c.code != 0xFFFF) || c.code == '\n' || c.code == '\t';
    append_utf8(legal, allowed ? c.code : kReplacement);
    offset += c.size;
  }
  return legal;
}

class StringWriter : public pugi::xml_writer {
 public:
  explicit StringWriter(std::string& text) : text_(text) {}
  void write(const void* data, std::size_t size) override {
    text_.append(static_cast<const char*>(data), size);
  }

 private:
  std::string& text_;
};

}  // namespace

bool cbf_begins(std::string_view text, std::size_t offset) {
  return offset < text.size() && text[offset] == '<' &&
         root_element(text, offset).name == kRootName;
}

TextPart read_cbf(TextScan& scan, Record& record) {
  const TextPart part = read_xml_record(scan, record, parse);
  restore_extra_tags(record);
  take_side_from_first_move(record);
  return part;
}

void write_cbf(const Game& game, const WriterSettings& /*options*/, Output& out) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("ChineseChessRecord");
  root.append_attribute("Version") = "1.0";
  pugi::xml_node head = root.append_child("Head");
  HeaderTags tags(game, Encoding::kUtf8);
  for (const Element& element : kHead) {
    const std::string value = legal_xml(tag(game, element.tag));
    pugi::xml_node child = head.append_child(element.name);
    if (!value.empty()) child.text() = value.c_str();
    if (value == tag(game, element.tag)) tags.note_as_held(element.tag);
  }
  head.child("RecordType").text() = 1;
  head.child("RecordResult").text() = result_code(game.result);
  head.child("FEN").text() = format_fen(game.start).c_str();

  pugi::xml_node list = root.append_child("MoveList");
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    const auto [from, to] = node.move;
    pugi::xml_node element = list.append_child("Move");
    element.append_attribute("value") =
        id == kRoot
            ? "00-00"
            : fmt::format("{}{}-{}{}", from.file(), 9 - from.rank(), to.file(), 9 - to.rank())
                  .c_str();
    if (node.next == kRoot) element.append_attribute("end") = 1;
    if (node.alternative != kRoot) element.append_attribute("branch") = 1;
    // "]]>" in a comment needs no escaping, because pugixml splits the CDATA section there.
    const std::string whole = tags.comment(id, out);
    const std::string comment = legal_xml(whole);
    if (comment != whole) lose(out, msg::kLostControlCharacters());
    if (!comment.empty()) element.append_child(pugi::node_cdata).set_value(comment.c_str());
  });
  StringWriter writer(out.body.text());
  document.save(writer, "  ", pugi::format_default | pugi::format_write_bom, pugi::encoding_utf8);
}

}  // namespace xiangqi::ccbridge
