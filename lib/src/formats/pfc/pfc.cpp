#include "formats/pfc/pfc.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "formats/common/binary.hpp"
#include "formats/common/stored_game.hpp"
#include "formats/tokens/named_fields.hpp"
#include "formats/unwrap/markup.hpp"
#include "formats/xml/xml_record.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/damage.hpp"
#include "text/strings.hpp"

namespace xiangqi::pfc {
namespace {

bool is_move(const pugi::xml_node& node) { return std::string_view(node.name()) == "n"; }

/// Reads the root element's attributes: "m" is the FEN, "c" a comment and "win" the result. Most
/// others become tags.
void read_root(const pugi::xml_node& root, XmlRecord& xml) {
  Record& record = xml.record();
  NamedFields fields(record);
  for (const pugi::xml_attribute& attribute : root.attributes()) {
    const std::string_view name = attribute.name();
    const std::string value = to_valid_utf8(attribute.value());
    if (name == "m") {
      set_fen(record, value, xml.span_of(root));
    } else if (name == "c") {
      add_comment(record, kRoot, value);
    } else if (name == "win") {
      if (!is_open_result(value)) fields.add("Result", value, xml.span_of(root));
    } else if (name != "version" && name != "default") {
      fields.add(name == "create-time" ? "Created" : name, value, xml.span_of(root));
    }
  }
}

/// Adds a move's comment. Its other attributes, such as an engine's score, depth and time, are kept
/// in the comment as text.
void read_notes(const pugi::xml_node& element, NodeId id, Record& record) {
  std::string others;
  for (const pugi::xml_attribute& attribute : element.attributes()) {
    const std::string_view name = attribute.name();
    if (name == "c") {
      add_comment(record, id, to_valid_utf8(attribute.value()));
    } else if (name != "m" && name != "default") {
      others += fmt::format("{}{}={}", others.empty() ? "" : " ", name, attribute.value());
    }
  }
  add_comment(record, id, to_valid_utf8(others));
}

void parse(const pugi::xml_node& root, XmlRecord& xml) {
  if (!is_move(root)) throw Damage{xml.offset_of(root), msg::kPfcBadRoot()};
  Record& record = xml.record();
  read_root(root, xml);
  // A stack of the elements still to be read, each with the node of the move before it.
  std::vector<std::pair<pugi::xml_node, NodeId>> waiting;
  const auto add_replies = [&](const pugi::xml_node& element, NodeId id) {
    const auto first = static_cast<std::ptrdiff_t>(waiting.size());
    for (const pugi::xml_node& child : element.children()) {
      if (is_move(child)) waiting.emplace_back(child, id);
      if (!is_move(child)) xml.report_unknown_node(child);
    }
    std::stable_partition(waiting.begin() + first, waiting.end(), [](const auto& reply) {
      return reply.first.attribute("default").as_bool();
    });
    std::reverse(waiting.begin() + first, waiting.end());
  };
  for (add_replies(root, kRoot); !waiting.empty() && record.nodes.size() <= kMaxMoves;) {
    const auto [element, parent] = waiting.back();
    waiting.pop_back();
    const std::optional<Move> move = parse_coordinates(element.attribute("m").value());
    if (!move) throw Damage{xml.offset_of(element), msg::kPfcBadMove()};
    const NodeId id = add_move(record, parent, *move, xml.span_of(element));
    read_notes(element, id, record);
    add_replies(element, id);
  }
  if (!waiting.empty()) abandon_for_too_many_moves(record, xml.span_of(root));
}

}  // namespace

bool begins(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || text[offset] != '<') return false;
  const RootElement root = root_element(text, offset);
  if (root.name != "n") return false;
  constexpr std::size_t kLongestRoot = 4096;
  const std::string_view rest = text.substr(root.begin + 1, kLongestRoot);
  return contains(rest.substr(0, rest.find('<')), "version=");
}

TextPart read(TextScan& scan, Record& record) { return read_xml_record(scan, record, parse); }

}  // namespace xiangqi::pfc
