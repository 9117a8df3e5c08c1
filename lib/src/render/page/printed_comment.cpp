#include "render/page/printed_comment.hpp"

#include <algorithm>
#include <array>

#include "text/display.hpp"
#include "text/scripts.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Whether the character 图 at this index means a diagram. It also means "to plan", as in 意图 and
/// 徐图进取, so its neighbours decide. Scanned books have stray spaces, which `text` lacks.
bool means_diagram(std::u32string_view text, std::size_t at) {
  const char32_t before = at > 0 ? text[at - 1] : U'\n';
  const std::u32string_view rest = text.substr(at + 1);
  const char32_t after = rest.empty() ? U'\n' : rest.front();
  if (is_one_of(U"如附见見观觀至下右左", before)) return true;
  if (is_han(before)) return false;
  // It stands alone or begins a phrase, as in （图）, 图2 and 图中形势.
  return !is_han(after) || is_one_of(U"一二三四五六七八九十中示", after);
}

/// Sets `asks_for_diagram` and `diagram_name`.
void find_diagram(std::string_view comment, PrintedComment& printed) {
  if (contains(comment, "图") || contains(comment, "圖")) {
    std::u32string text = code_points(comment);
    std::erase_if(text, [](char32_t code) { return fold(code) == ' '; });
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (!is_one_of(U"图圖", text[at]) || !means_diagram(text, at)) continue;
      printed.asks_for_diagram = true;
      const std::size_t end = std::min(
          text.find_first_not_of(U"0123456789０１２３４５６７８９一二三四五六七八九十", at + 1),
          text.size());
      if (end == at + 1) continue;
      for (; at < end; ++at) append_utf8(printed.diagram_name, text[at]);
      return;
    }
  }
  // "[#]" is how chess programs ask for a diagram.
  constexpr auto kPhrases = std::to_array<std::string_view>(
      {"diagram", "[#]", "xem hình", "như hình", "hình vẽ", "hình bên", "(hình"});
  const std::string lower = lower_case(comment);
  for (const std::string_view phrase : kPhrases)
    printed.asks_for_diagram = printed.asks_for_diagram || contains(lower, phrase);
  for (const std::string_view word : {"diagram ", "hình "}) {
    const std::size_t at = lower.find(word);
    if (!printed.asks_for_diagram || at == kNotFound) continue;
    const std::size_t end =
        std::min(lower.find_first_not_of("0123456789", at + word.size()), lower.size());
    if (end > at + word.size()) printed.diagram_name = lower.substr(at, end - at);
  }
}

/// Whether a line was broken only because it was full: it is long, it stops within a sentence, and
/// the next line is neither indented nor an item of a list.
bool is_wrapped(std::string_view line, std::string_view next) {
  constexpr std::size_t kShortestFullLine = 40;  // In columns. Verse has shorter lines.
  if (trim(next).empty() || !next.starts_with(trim(next))) return false;
  if (display_width(line) < kShortestFullLine) return false;
  const char32_t first = character_at(next, 0).code;
  const bool is_item = (first >= U'①' && first <= U'⒛') || is_one_of(U"(（•*-", first);
  return !is_item && !is_one_of(U"。．.！!？?：:；;”\"）)」』…", code_points(line).back());
}

}  // namespace

PrintedComment printed_comment(std::string_view comment) {
  PrintedComment printed;
  find_diagram(comment, printed);
  std::string_view previous;
  for (std::size_t at = 0; at < comment.size(); at = next_line(comment, at)) {
    const std::string_view line = trim(line_at(comment, at));
    if (is_wrapped(previous, line_at(comment, at))) {
      // Chinese has no spaces between words.
      const bool needs_space =
          !is_han(character_at(line, 0).code) && !is_han(code_points(previous).back());
      printed.paragraphs.back().append(needs_space ? " " : "").append(line);
      printed.joins_lines = true;
    } else if (!line.empty()) {
      printed.paragraphs.emplace_back(line);
    }
    previous = line;
  }
  return printed;
}

}  // namespace xiangqi
