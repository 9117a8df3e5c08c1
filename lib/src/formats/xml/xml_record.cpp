#include "formats/xml/xml_record.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "formats/assemble/reader.hpp"
#include "formats/common/binary.hpp"
#include "formats/common/unclaimed_text.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/unwrap/markup.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Warns of the first XML comment (<!-- ... -->) in the range that holds two moves or a FEN.
void warn_of_moves_in_comments(Record& record, std::size_t begin, std::size_t end) {
  const std::string_view text = record.text.substr(0, end);
  for (std::size_t at = text.find("<!", begin); at != kNotFound; at = text.find("<!", begin)) {
    begin = std::max(end_of_markup(text, at), at + 1);
    if (text.substr(at).starts_with("<!--") && find_record_evidence(text, at, begin))
      return report_skipped_text(record, Span::between(at, begin));
  }
}

/// Finds another record in the text between two XML tags. That happens when a file was appended to
/// a truncated document.
std::optional<std::size_t> find_appended(const TextScan& scan, std::size_t begin, std::size_t end) {
  const std::string_view text = scan.text;
  for (std::size_t at = begin; at < end; ++at) {
    if (record_begins(scan, at) || (text[at] == '[' && pgn::are_two_tag_lines(text, at)) ||
        wxf_file::begins(text, at))
      return at;
  }
  return std::nullopt;
}

}  // namespace

std::size_t XmlRecord::offset_of(const pugi::xml_node& node) const {
  return begin_ + static_cast<std::size_t>(std::max<std::ptrdiff_t>(node.offset_debug(), 0));
}

Span XmlRecord::span_of(const pugi::xml_node& node) const {
  return Span::between(offset_of(node), offset_of(node) + std::string_view(node.name()).size());
}

void XmlRecord::report_unknown_node(const pugi::xml_node& node) {
  if (std::exchange(warned_, true)) return;
  const bool is_element = node.type() == pugi::node_element;
  const std::size_t begin = offset_of(node);
  const std::size_t end = std::min(record_.text.find('<', begin), record_.text.size());
  report(record_, Severity::kWarning, Code::kIgnoredText,
         is_element ? msg::kXmlUnknownElement() : msg::kXmlStrayText(),
         is_element ? span_of(node) : Span::between(begin, end));
}

std::string content_of(const pugi::xml_node& element) {
  std::string text;
  for (const pugi::xml_node& child : element.children()) {
    if (child.type() == pugi::node_cdata || child.type() == pugi::node_pcdata)
      text += child.value();
  }
  return to_valid_utf8(text);  // A character reference can produce invalid UTF-8.
}

DocumentEnd end_of_document(const TextScan& scan, std::size_t offset) {
  const std::string_view text = scan.text;
  std::size_t depth = 0;
  for (std::size_t at = offset; at < text.size();) {
    const std::size_t open = std::min(text.find('<', at), text.size());
    const std::optional<std::size_t> next =
        at > offset ? find_appended(scan, at, open) : std::nullopt;
    if (next) return {*next};
    const std::string_view rest = text.substr(open);
    if (rest.empty()) break;
    if (open > offset && rest.starts_with("<?xml ")) return {open};
    at = end_of_markup(text, open);
    if (at == 0 && rest.starts_with("<!")) break;
    if (at == 0) {
      at = open + 1;
    } else if (rest[1] != '?' && rest[1] != '!') {
      depth += static_cast<std::size_t>(rest[1] != '/');
      if ((rest[1] == '/' || text[at - 2] == '/') && depth-- <= 1) return {at, true};
    }
  }
  return {text.size()};
}

TextPart read_xml_record(TextScan& scan, Record& record,
                         void (*parse)(const pugi::xml_node&, XmlRecord&)) {
  const std::size_t begin = scan.at;
  const auto [end, closed] = end_of_document(scan, begin);
  const std::string_view text = scan.text.substr(begin, end - begin);
  try {
    // pugixml would take a NUL for the end of the document, and ignore the rest.
    if (const std::size_t nul = text.find('\0'); closed && nul != kNotFound)
      throw Damage{begin + nul, msg::kXmlHoldsNul()};
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        text.data(), text.size(), pugi::parse_default | pugi::parse_fragment, pugi::encoding_utf8);
    if (parsed.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!parsed) {
      throw Damage{begin + std::min(static_cast<std::size_t>(parsed.offset), text.size()),
                   msg::kXmlBroken(lower_case(parsed.description()))};
    }
    warn_of_moves_in_comments(record, begin, end);
    XmlRecord xml(record, begin);
    parse(document.document_element(), xml);
    for (const pugi::xml_node& other : document.children()) {
      if (other != document.document_element()) xml.report_unknown_node(other);
    }
  } catch (const Damage& damage) {
    report_damage(record, damage.offset, damage.what);
  }
  scan.at = end;
  return closed ? loose_text::finish_with_footer(scan, record, end) : TextPart{true, end};
}

}  // namespace xiangqi
