#include "render/own_words.hpp"

#include <algorithm>
#include <array>

#include "messages/catalogue/reports.hpp"
#include "messages/catalogue/statistics.hpp"
#include "messages/translations.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// The text with one 2 for each number, and without the plural endings of English.
std::string outline_of(std::string_view text) {
  std::string outline;
  for (const char c : text) {
    const bool in_number = outline.ends_with('2') && (is_digit(c) || c == ',');
    if (!in_number) outline += is_digit(c) ? '2' : c;
  }
  return replaced(replaced(outline, "games", "game"), "plies", "ply");
}

/// A record can have a title like replay's "club.pgn, game 3", but hardly its last two lines too.
bool is_move_list_in(Language language, std::string_view line, std::string_view text) {
  const std::string heading = msg::kFileAndGame("", "2").text(language);
  if (!outline_of(line.substr(0, line.rfind('\x1b'))).ends_with(heading)) return false;
  const std::size_t fen = text.find("\nFEN: ");
  if (fen == kNotFound || fen == 0) return false;
  const std::string_view result = line_at(text, line_start(text, fen - 1));
  constexpr std::array kResults{Result::kUnknown, Result::kRedWins, Result::kBlackWins,
                                Result::kDraw};
  return std::any_of(kResults.begin(), kResults.end(), [&](Result known) {
    return result == msg::kResultLine(known).text(language);
  });
}

}  // namespace

void append_numbered(NumberedText& out, const Message& message, Language language) {
  const std::string words = message.text(language);
  const std::size_t gap = words.find(kGameNumber);
  out.text() += printable(words.substr(0, gap));
  if (gap == kNotFound) return;
  out.leave_gap(NumberedText::Number::kInFile);
  out.text() += printable(words.substr(gap + kGameNumber.size()));
}

bool is_own_report_line(std::string_view line, std::string_view text) {
  const Message totals = msg::kTotals(msg::kCountOfGames(2), 2, msg::kCountOfPlies(2));
  return std::any_of(kLanguages.begin(), kLanguages.end(), [&](Language language) {
    return outline_of(line) == outline_of(totals.text(language)) ||
           is_move_list_in(language, line, text);
  });
}

}  // namespace xiangqi
