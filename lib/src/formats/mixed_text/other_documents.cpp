#include "formats/mixed_text/other_documents.hpp"

#include <algorithm>
#include <utility>

#include "formats/assemble/reader.hpp"
#include "formats/common/unclaimed_text.hpp"
#include "formats/dhtmlxq/board.hpp"
#include "formats/unwrap/markup.hpp"
#include "formats/xml/xml_record.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Reports the document from `scan.at` to `end` as unsupported, and moves the scan past it.
TextPart refuse_document(TextScan& scan, Record& record, std::size_t end,
                         const TextSyntax& syntax) {
  const std::size_t begin = std::exchange(scan.at, end);
  const TextPart part{false, end};
  // Report only the first of several documents in a row, such as the lines of a JSON Lines file.
  if (std::exchange(scan.state.carried, true).has_value()) return part;
  const bool is_json = &syntax == &kUnknownJson;
  const bool is_optional_file = !scan.must_hold_game && scan.state.first_game;
  if (const std::optional<Span> evidence = find_record_evidence(scan.text, begin, end)) {
    report(record, is_optional_file ? Severity::kWarning : Severity::kError,
           Code::kUnsupportedFormat,
           is_json ? msg::kUnknownJsonWithMoves() : msg::kUnknownXmlWithMoves(), *evidence);
  } else if (!is_optional_file) {
    const bool alone = scan.state.first_game;
    report(record, alone ? Severity::kError : Severity::kWarning,
           alone ? Code::kNoGame : Code::kIgnoredText,
           is_json ? msg::kUnknownJsonWithoutGame() : msg::kUnknownXmlWithoutGame(),
           Span::between(begin, begin));
  }
  return part;
}

/// Where the page at `scan.at` ends: after </html>, or where a record of another format begins.
std::size_t end_of_page(const TextScan& scan) {
  constexpr std::string_view kEnd = "</html>";
  const std::string_view text = scan.text;
  for (std::size_t at = scan.at + 1; at < text.size(); ++at) {
    if (record_begins(scan, at) || dhtmlxq::script_begins(text, at)) return at;
    if (text[at] == '<' && same_but_for_case(text.substr(at, kEnd.size()), kEnd))
      return at + kEnd.size();
  }
  return text.size();
}

}  // namespace

bool page_holds_board(const TextScan& scan) {
  const std::size_t end = end_of_page(scan);
  return dhtmlxq::begins(scan.text, end) || dhtmlxq::script_begins(scan.text, end);
}

TextPart read_page(TextScan& scan, Record& record) {
  std::optional<Span> evidence;
  // Unwrap a page only once. A second pass would take text that came from &lt;b&gt; for markup.
  if (scan.at >= scan.page_end) {
    scan.page_end = end_of_page(scan);
    char* const text = edit_text(scan, record);
    unwrap_page(text, scan.at, scan.page_end, [&](std::size_t begin, std::size_t end) {
      if (!evidence) evidence = find_record_evidence(scan.text, begin, end);
    });
  }
  scan.state.last = &loose_text::kSyntax;
  const TextPart part = loose_text::read(scan, record);
  if (evidence) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesInMarkup(),
           {evidence->offset, 0});
  }
  return part;
}

bool unknown_xml_begins(std::string_view text, std::size_t offset) {
  const RootElement root = root_element(text, offset);
  if (root.has_prolog || root.name.empty()) return root.has_prolog;
  // A title may stand in angle brackets too, so XML needs an attribute, more markup or a closing
  // tag.
  constexpr std::size_t kLookAhead = 400;
  const std::string_view head = text.substr(root.begin, kLookAhead);
  const std::size_t end = std::min(head.find('>'), head.size() - 1) + 1;
  return contains(head.substr(0, end), "=") || trim_ascii(head.substr(end)).starts_with('<') ||
         contains(head, std::string("</").append(root.name).append(">"));
}

TextPart read_unknown_xml(TextScan& scan, Record& record) {
  return refuse_document(scan, record, end_of_document(scan, scan.at).end, kUnknownXml);
}

TextPart read_unknown_json(TextScan& scan, Record& record) {
  return refuse_document(scan, record, jsonl::end_of_value(scan.text, scan.at), kUnknownJson);
}

}  // namespace xiangqi
