#include "formats/mixed_text/cuts.hpp"

#include "formats/dhtmlxq/reader.hpp"
#include "formats/jsonl/reader.hpp"
#include "formats/loose_text/game_lines.hpp"
#include "formats/loose_text/reader.hpp"
#include "formats/mixed_text/decoded_text.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr std::string_view kJsonRecord = R"({"version":)";
constexpr std::string_view kBoard = "[DhtmlXQ";

/// The last line with content before the offset, without its white space.
std::string_view line_before(std::string_view bytes, std::size_t offset) {
  const std::size_t last = bytes.find_last_not_of(" \t\r\n", offset - 1);
  return last == kNotFound ? "" : trim_ascii(line_at(bytes, line_start(bytes, last)));
}

/// Whether a line ends a game's moves.
bool ends_with_result(std::string_view line) {
  if (line.empty() || line.front() == '[' || line.front() == ';' || line.front() == '%')
    return false;
  const std::string_view word = line.substr(line.find_last_of(" \t") + 1);
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

bool is_tag_line(std::string_view bytes, std::size_t offset) {
  const std::size_t end = line_end(bytes, offset);
  return end < bytes.size() && tag_starts_at(bytes, offset) &&
         trim_ascii(bytes.substr(offset, end - offset)).ends_with("\"]");
}

/// What begins at the start of a line, if the lines around it leave no doubt. This is only a
/// short cut for the formats that come in large files: without it, the text is read to find a cut.
const TextSyntax* certain_start(std::string_view bytes, std::size_t offset) {
  const std::string_view rest = bytes.substr(offset);
  if (rest.starts_with(kJsonRecord) && line_before(bytes, offset).ends_with("]}"))
    return &jsonl::kSyntax;
  if (rest.starts_with("[DhtmlXQ]") && line_before(bytes, offset) == "[/DhtmlXQ]")
    return &dhtmlxq::kSyntax;
  if (is_tag_line(bytes, offset) && is_tag_line(bytes, next_line(bytes, offset)) &&
      ends_with_result(line_before(bytes, offset)))
    return &loose_text::kSyntax;
  return nullptr;
}

std::size_t cut_after_game_line(std::string_view bytes, const TextState& state) {
  const std::size_t cut = line_start(bytes, bytes.size() - (bytes.ends_with('\r') ? 1 : 0));
  if (cut == 0 || contains(bytes, "[")) return 0;
  if (state.lines_are_forced) return cut;
  // Other text may have followed the list.
  const std::string_view last = line_before(bytes, cut);
  const auto last_start = static_cast<std::size_t>(last.data() - bytes.data());
  const auto is_game = [](std::string_view line) {
    return loose_text::is_game_line(repaired(line), 0);
  };
  return is_game(last) && last_start > 0 && is_game(line_before(bytes, last_start)) ? cut : 0;
}

}  // namespace

std::size_t last_certain_cut(std::string_view bytes, TextState& state) {
  if (const std::size_t cut = state.one_game_a_line ? cut_after_game_line(bytes, state) : 0) {
    state.first_game = false;
    return cut;
  }
  // In these, a whole game of another format may be quoted. The first byte is the quick test.
  if (state.csv_columns || state.in_array || (contains(bytes, "<") && contains(bytes, "<![CDATA[")))
    return 0;
  for (std::size_t at = line_start(bytes, bytes.size()); at > 0; at = line_start(bytes, at - 1)) {
    if (at == bytes.size() || (bytes[at] != '[' && bytes[at] != '{')) continue;
    const TextSyntax* const syntax = certain_start(bytes, at);
    const bool is_pgn = syntax == &loose_text::kSyntax;
    // A table doubles the quotes of PGN in a cell.
    if (syntax == nullptr || (is_pgn && contains(line_at(bytes, at), "\"\"") &&
                              !trim_ascii(line_at(bytes, at)).ends_with(" \"\"]")))
      continue;
    state = {.only = state.only,
             .last = syntax,
             .one_game_a_line = state.lines_are_forced,
             .lines_are_forced = state.lines_are_forced,
             .first_game = false,
             .games_end_with_results = is_pgn};
    return at;
  }
  return 0;
}

std::size_t first_cut(std::string_view bytes, const TextState& state) {
  if (state.one_game_a_line) return line_end(bytes, 0) + 1 < bytes.size() ? next_line(bytes, 0) : 0;
  for (std::size_t at = next_line(bytes, 0); at < bytes.size(); at = next_line(bytes, at)) {
    const std::string_view rest = bytes.substr(at);
    const bool opens_board =
        rest.starts_with(kBoard) && !rest.substr(kBoard.size()).starts_with('_');
    if (rest.starts_with("{\"") || opens_board || rest.starts_with("<?xml") ||
        (is_tag_line(bytes, at) && !line_before(bytes, at).ends_with(']')))
      return at;
  }
  return 0;
}

}  // namespace xiangqi
