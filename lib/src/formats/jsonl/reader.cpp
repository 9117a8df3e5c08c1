#include "formats/assemble/reader.hpp"

#include "formats/jsonl/jsonl.hpp"
#include "formats/jsonl/parsers.hpp"
#include "formats/tokens/tokens.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi::jsonl {
namespace {

/// Reads the value that begins here, and returns its end.
std::size_t read_value(Record& record, std::size_t begin, bool in_array) {
  const std::string_view text = record.text;
  // A line is nearly always one record. If it parses as that, no search for the record's end is
  // needed.
  if (!in_array && text[begin] == '{' && (begin == 0 || is_line_break(text[begin - 1]))) {
    const std::size_t end = line_end(text, begin);
    if (text[end - 1] == '}' && parse_quickly(record, Span::between(begin, end))) return end;
  }
  const Span value = Span::between(begin, end_of_value(text, begin));
  if (!parse_quickly(record, value)) parse_or_explain(record, value);
  return end_of(value);
}

/// The syntax that is in force inside a JSON array of records, until its closing bracket.
constexpr TextSyntax kArray{
    .name = "jsonl", .read = read, .needs_closing = true, .has_footer = false};

/// Saves `is_bad_line` from searching the same prose again for each of its lines.
struct ProseCache {
  std::size_t end = 0;  ///< The text up to here was searched for a game in vain.
};

/// Skips the commas and the closing bracket of an array of records.
void skip_array_punctuation(TextScan& scan) {
  while (scan.state.last == &kArray) {
    scan.at = skip_blank(scan.text, scan.at);
    const std::string_view mark = scan.text.substr(scan.at, 1);
    if (mark != "," && mark != "]") return;
    ++scan.at;
    if (mark == "]") scan.state.last = &kSyntax;
  }
}

}  // namespace

bool is_bad_line(TextScan& scan) {
  const std::string_view line = line_at(scan.text, scan.at);
  std::size_t& searched = reader_cache_as<ProseCache>(scan).end;
  if (scan.at < searched || any_json_begins(scan.text, scan.at) || contains(line, "\":"))
    return true;
  if (document_begins(scan, scan.at)) return false;
  const std::optional<std::size_t> prose_end = loose_text::end_of_prose(scan);
  searched = prose_end.value_or(0);
  return prose_end.has_value();
}

TextPart read(TextScan& scan, Record& record) {
  const std::string_view text = scan.text;
  const auto in_array = [&] { return scan.state.last == &kArray; };
  const bool was_in_array = in_array();
  skip_array_punctuation(scan);
  if (was_in_array && !in_array()) return {false, scan.at, true};
  if (!was_in_array && text[scan.at] == '[' && begins(text, scan.at)) {
    scan.state.last = &kArray;
    scan.at = skip_blank(text, scan.at + 1);
  }
  if (in_array() && !text.substr(scan.at).starts_with('{')) {
    if (scan.at == text.size() && !scan.ends_text) return {false, scan.at, true};
    scan.state.last = &kSyntax;
    report_damage(record, scan.at, msg::kJsonUnclosedArray());
    return {false, scan.at};
  }
  const std::size_t end = read_value(record, scan.at, in_array());
  // The span is what gets copied when a broken game is set aside. The copy must read as JSON Lines,
  // so the span leaves out an array's commas and brackets.
  const bool ends_line = line_end(text.substr(0, end + 2), end) == end;
  record.span = Span::between(scan.at, ends_line ? next_line(text, end) : end);
  const bool is_whole = text[end - 1] == '}' && !record.abandoned;
  const bool is_one_line = !is_whole && line_end(text.substr(0, end), scan.at) == end &&
                           !contains("{[,", text.substr(end - 1, 1));
  // If bad lines run to the end of the chunk, later text may show that they are the heading of a
  // game in another format.
  const bool may_be_heading = reader_cache_as<ProseCache>(scan).end == text.size();
  scan.at = end;
  skip_array_punctuation(scan);
  return {true, end, is_whole || is_one_line, may_be_heading};
}

}  // namespace xiangqi::jsonl
