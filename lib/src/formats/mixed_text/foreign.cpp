#include "formats/mixed_text/foreign.hpp"

#include <algorithm>
#include <utility>

#include "formats/common/unread.hpp"
#include "formats/unwrap/markup.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Reports the text from the scan's place to `end`, and goes on there.
TextPart refuse(TextScan& scan, Record& record, std::size_t end, const TextSyntax& syntax) {
  const std::size_t begin = std::exchange(scan.at, end);
  const TextPart part{false, end};
  // One report stands for all the lines of a file.
  if (scan.state.last == &syntax) return part;
  const bool is_json = &syntax == &kForeignJson;
  const bool stranger = !scan.must_hold_game && scan.state.first_game;
  if (const std::optional<Span> trace = find_trace(scan.text, begin, end)) {
    report(record, stranger ? Severity::kWarning : Severity::kError, Code::kUnsupportedFormat,
           is_json ? msg::kForeignJsonWithMoves() : msg::kForeignXmlWithMoves(), *trace);
  } else if (!stranger) {
    const bool alone = scan.state.first_game;
    report(record, alone ? Severity::kError : Severity::kWarning,
           alone ? Code::kNoGame : Code::kIgnoredText,
           is_json ? msg::kForeignJsonWithoutGame() : msg::kForeignXmlWithoutGame(),
           Span::between(begin, begin));
  }
  return part;
}

}  // namespace

bool foreign_xml_begins(std::string_view text, std::size_t offset) {
  const RootElement root = root_element(text, offset);
  if (root.has_prolog || root.name.empty()) return root.has_prolog;
  // A title may stand in angle brackets too, but without attributes or more markup after it.
  constexpr std::size_t kLook = 400;
  const std::string_view head = text.substr(root.begin, kLook);
  const std::size_t end = std::min(head.find('>'), head.size() - 1) + 1;
  return contains(head.substr(0, end), "=") || trim_ascii(head.substr(end)).starts_with('<') ||
         contains(head, std::string("</").append(root.name).append(">"));
}

TextPart read_foreign_xml(TextScan& scan, Record& record) {
  return refuse(scan, record, end_of_document(scan.text, scan.at).end, kForeignXml);
}

TextPart read_foreign_json(TextScan& scan, Record& record) {
  return refuse(scan, record, jsonl::end_of_value(scan.text, scan.at), kForeignJson);
}

}  // namespace xiangqi
