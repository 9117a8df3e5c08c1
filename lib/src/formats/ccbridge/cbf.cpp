// One game as XML: a Head of fields, and a flat MoveList in the order of a CBR tree.
#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "formats/binary.hpp"
#include "formats/ccbridge/ccbridge.hpp"
#include "record/tags.hpp"
#include "record/walk.hpp"
#include "text/strings.hpp"

namespace xiangqi::ccbridge {
namespace {

struct Element {
  const char* name;
  std::string_view tag;  // Empty for the few that are no tags.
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

std::string content(const pugi::xml_node& element) {
  std::string text;
  for (const pugi::xml_node& child : element.children()) {
    if (child.type() == pugi::node_cdata || child.type() == pugi::node_pcdata)
      text += child.value();
  }
  return repaired(text);  // A character reference can stand for anything.
}

std::size_t offset_of(const pugi::xml_node& element) {
  return static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug(), 0));
}

Span span_of(const pugi::xml_node& element) {
  return Span::between(offset_of(element),
                       offset_of(element) + std::string_view(element.name()).size());
}

/// "77-47"
Move move_of(const pugi::xml_node& element) {
  const std::string_view value = element.attribute("value").value();
  const auto digit = [&](std::size_t i) { return byte_at(value, i) - '0'; };
  if (value.size() != 5 || value[2] != '-')
    throw Damage{offset_of(element), "a move's value is not of the form 77-47"};
  return {point_from_top(digit(0), digit(1), offset_of(element)),
          point_from_top(digit(3), digit(4), offset_of(element))};
}

void read_moves(const pugi::xml_node& list, Record& record) {
  pugi::xml_node element = list.child("Move");
  add_comment(record, kRoot, content(element));
  PreorderBuilder tree(record, !element.attribute("end").as_bool());
  std::size_t last = offset_of(element);
  while (!(element = element.next_sibling("Move")).empty() && !record.abandoned) {
    last = offset_of(element);
    if (!tree.wants_more()) throw Damage{last, "a move follows the end of the tree"};
    const NodeId id = tree.add(move_of(element), !element.attribute("end").as_bool(),
                               element.attribute("branch").as_bool(), span_of(element));
    add_comment(record, id, content(element));
  }
  if (tree.wants_more() && record.nodes.size() > 1)
    throw Damage{last, "the last move promises another"};
}

void parse(Record& record) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      record.text.data(), record.text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!parsed) {
    throw Damage{static_cast<std::size_t>(parsed.offset),
                 "the XML is broken: " + lower_case(parsed.description())};
  }
  const pugi::xml_node root = document.child("ChineseChessRecord");
  if (root.empty()) throw Damage{0, "the XML has no ChineseChessRecord"};
  if (const pugi::xml_node second = root.next_sibling(root.name()))
    throw Damage{offset_of(second), "a second record follows the first"};
  const pugi::xml_node head = root.child("Head");
  for (const Element& element : kHead) {
    if (!element.tag.empty()) add_field(record, element.tag, content(head.child(element.name)));
  }
  add_result(record, result_from_code(head.child("RecordResult").text().as_uint()));
  if (const std::string fen = content(head.child("FEN")); !trim(fen).empty())
    set_fen(record, fen, span_of(head.child("FEN")));
  read_moves(root.child("MoveList"), record);
}

/// XML has no way to hold most control characters.
std::string legal_xml(std::string_view text, Output& out) {
  std::string legal;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = character_at(text, offset);
    const bool allowed =
        (c.code >= ' ' && c.code != 0xFFFE && c.code != 0xFFFF) || c.code == '\n' || c.code == '\t';
    if (!allowed) lose(out, "control characters");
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

bool is_cbf(std::string_view head) {
  return head.starts_with('<') && contains(head.substr(0, 1024), "<ChineseChessRecord");
}

void read_cbf(const Chunk& /*chunk*/, RecordSink& sink) {
  const std::string_view text = sink.decode();
  Record& record = sink.begin();
  record.span = Span::between(0, text.size());
  try {
    parse(record);
  } catch (const Damage& damage) {
    std::size_t offset = std::min(damage.offset, text.size());
    while (offset < text.size() && is_continuation(byte_at(text, offset))) ++offset;
    record.findings.push_back(
        {damage_at(sink.byte_offset(offset), damage.what), Span::between(offset, offset)});
    record.abandoned = record.abandoned || record.nodes.size() == 1;
  }
  take_side_from_first_move(record);
  sink.finish();
}

void write_cbf(const Game& game, const WriteOptions& /*options*/, Output& out) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("ChineseChessRecord");
  root.append_attribute("Version") = "1.0";
  pugi::xml_node head = root.append_child("Head");
  std::vector<std::string_view> kept;
  for (const Element& element : kHead) {
    const std::string value = legal_xml(tag(game, element.tag), out);
    pugi::xml_node child = head.append_child(element.name);
    if (!value.empty()) child.text() = value.c_str();
    kept.push_back(element.tag);
  }
  lose_other_tags(game, kept, out);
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
    // pugixml splits the section around any "]]>".
    const std::string comment = legal_xml(plain_comment(game, id, out), out);
    if (!comment.empty()) element.append_child(pugi::node_cdata).set_value(comment.c_str());
  });
  StringWriter writer(out.body.text());
  document.save(writer, "  ", pugi::format_default | pugi::format_write_bom, pugi::encoding_utf8);
}

}  // namespace xiangqi::ccbridge
