// Finding where JSON values begin and end in text that may be broken, before any value is parsed.
#include <algorithm>

#include "formats/jsonl/jsonl.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "text/strings.hpp"

namespace xiangqi::jsonl {
namespace {

/// The offset just after the string whose opening quote is at `offset`, or the end of the line if
/// the string is not closed on that line.
std::size_t end_of_string(std::string_view text, std::size_t offset) {
  for (++offset; offset < text.size() && !is_line_break(text[offset]); ++offset) {
    if (text[offset] == '"') return offset + 1;
    if (text[offset] == '\\' && offset + 1 < text.size() && !is_line_break(text[offset + 1]))
      ++offset;
  }
  return offset;
}

/// Whether a JSON object begins here: a brace, a string and a colon. A PGN comment may begin with a
/// brace and a quotation too, but a colon hardly ever follows.
bool object_begins(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLookahead = 256;
  if (offset >= text.size() || text[offset] != '{') return false;
  const std::string_view head = text.substr(offset, kLookahead);
  const std::size_t key = skip_white(head, 1);
  return head.substr(key).starts_with('"') &&
         head.substr(skip_white(head, end_of_string(head, key))).starts_with(':');
}

/// Whether a line can continue a value that is still open. A line that begins a new record cannot,
/// so that a broken line does not spoil the records after it.
bool continues_value(std::string_view text, std::size_t line, bool in_array) {
  const std::size_t first = skip_white(text, line);
  if (first == text.size() || pgn::opens_tag(text, first)) return false;
  const std::string_view rest = text.substr(first);
  if (rest[0] == '{' && is_line_break(text[first - 1]))
    return in_array || rest.starts_with(R"({"uci")");
  if (is_digit(rest[0])) return !scan_lead_in(text, first).ends_at_move;
  return contains("{}[]\",:-", rest.substr(0, 1)) || rest.starts_with("true") ||
         rest.starts_with("false") || rest.starts_with("null");
}

/// Scans a value without parsing it, and calls `visit(key, offset of the member's value, depth)`
/// for each member until `visit` returns false. Returns the offset at which the scan stopped.
template <class Visit>
std::size_t scan_value(std::string_view text, std::size_t begin, Visit&& visit) {
  std::size_t depth = 0;
  for (std::size_t at = begin; at < text.size();) {
    const char c = text[at];
    if (c == '"') {
      const std::size_t key = std::exchange(at, end_of_string(text, at));
      if (at < text.size() && text[at] == ':' && !visit(text.substr(key, at - key), at + 1, depth))
        return at;
    } else if (is_line_break(c)) {
      if (depth == 0 || !continues_value(text, at, text[begin] == '[')) return at;
      at = skip_white(text, at);
    } else {
      ++at;
      if (c == '{' || c == '[') ++depth;
      const bool is_bracketed = text[begin] == '{' || text[begin] == '[';
      if ((c == '}' || c == ']') && depth > 0 && --depth == 0 && is_bracketed) return at;
    }
  }
  return text.size();
}

/// Whether the object that begins here is one of our records. A record has a numeric "version"
/// beside "moves", "start_fen" or "tags", or else it has a "uci" member within "moves".
bool record_object_begins(std::string_view text, std::size_t offset) {
  // Fast path: this is how our own writer begins every record.
  if (text.substr(offset).starts_with(R"({"version": 1, "file": )")) return true;
  if (!object_begins(text, offset)) return false;
  bool has_version = false;
  bool has_record_member = false;
  bool in_moves = false;
  bool found = false;
  // Limit the depth. This test is repeated at each nested object, so deep nesting would take
  // quadratic time.
  constexpr std::size_t kDeepest = 8;
  const std::size_t end =
      scan_value(text, offset, [&](std::string_view key, std::size_t value, std::size_t depth) {
        if (depth == 1) {
          in_moves = key == R"("moves")";
          has_record_member =
              has_record_member || in_moves || key == R"("start_fen")" || key == R"("tags")";
          value = skip_white(text, value);
          has_version = has_version ||
                        (key == R"("version")" && value < text.size() && is_digit(text[value]));
        }
        found = (has_version && has_record_member) || (in_moves && key == R"("uci")");
        return !found && depth < kDeepest;
      });
  // An object with a version that is never closed counts too, because it may have been cut off
  // before its other members.
  return found || (has_version && text[end - 1] != '}' && text[end - 1] != '"');
}

}  // namespace

bool begins(std::string_view text, std::size_t offset) {
  if (offset < text.size() && text[offset] == '[') offset = skip_white(text, offset + 1);
  return offset < text.size() && text[offset] == '{' && record_object_begins(text, offset);
}

bool any_json_begins(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || text[offset] != '[') return object_begins(text, offset);
  const std::size_t first = skip_white(text, offset + 1);
  const std::string_view rest = text.substr(first, 2);
  return object_begins(text, first) || rest.starts_with('"') || rest == "[\"" ||
         (rest.size() == 2 && rest[0] == '[' && is_space(rest[1]));
}

std::size_t end_of_value(std::string_view text, std::size_t offset) {
  return scan_value(text, offset, [](std::string_view, std::size_t, std::size_t) { return true; });
}

}  // namespace xiangqi::jsonl
