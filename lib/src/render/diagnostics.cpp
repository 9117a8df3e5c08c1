#include "render/diagnostics.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/reports.hpp"
#include "render/own_words.hpp"
#include "render/text_board.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

using Tone = Palette::Tone;

/// For a ply of the same line as the diagnostic's own.
Message turn_of(int ply, const Diagnostic& diagnostic, const Setup& position) {
  const int half_moves = 2 * (position.move_number - 1) + static_cast<int>(position.side_to_move) +
                         ply - diagnostic.ply;
  return msg::kTurn(half_moves / 2 + 1, half_moves % 2 == 0 ? Side::kRed : Side::kBlack);
}

void append_excerpt(std::string& text, const Diagnostic& diagnostic, const Palette& palette) {
  const auto shown = [](const std::string& part) { return printable(replaced(part, "\t", " ")); };
  const std::string before = shown(diagnostic.excerpt.before);
  const std::string fault = shown(diagnostic.excerpt.fault);
  const std::string number = fmt::format("{:>5}", diagnostic.line);
  const std::string caret =
      "^" + std::string(std::max<std::size_t>(display_width(fault), 1) - 1, '~');
  fmt::format_to(std::back_inserter(text), "{} | {}{}{}\n{:{}} | {}{}\n", number, before, fault,
                 shown(diagnostic.excerpt.after), "", number.size(),
                 std::string(display_width(before), ' '), palette.paint(Tone::kGood, caret));
}

/// The turn and the move of a fault, after the parts given.
Message place_of(const Diagnostic& diagnostic, List<Message> parts) {
  if (diagnostic.ply != 0 && diagnostic.position)
    parts.push_back(turn_of(diagnostic.ply, diagnostic, *diagnostic.position));
  if (!diagnostic.move.empty()) parts.push_back(msg::kQuotedMove(diagnostic.move));
  return msg::kPlaceOfFault(parts);
}

}  // namespace

Message place_of(const Diagnostic& diagnostic) { return place_of(diagnostic, {}); }

std::vector<Message> advice_for(const Diagnostic& diagnostic) {
  if (!diagnostic.position) return {};
  const std::vector<Suggestion>& all = diagnostic.suggestions;
  std::vector<int> plies;
  for (const Suggestion& suggestion : all) {
    if (std::find(plies.begin(), plies.end(), suggestion.ply) == plies.end())
      plies.push_back(suggestion.ply);
  }
  std::vector<Message> advice;
  for (const int ply : plies) {
    List<SpelledMove> moves;
    for (const Suggestion& suggestion : all) {
      if (suggestion.ply == ply)
        moves.push_back({suggestion.move, suggestion.text, suggestion.position});
    }
    const auto& first = diagnostic.variation ? msg::kSlipInVariation : msg::kSlipInGame;
    const auto& sentence = advice.empty() ? first : msg::kOtherSlip;
    advice.push_back(sentence(turn_of(ply, diagnostic, *diagnostic.position), moves));
  }
  return advice;
}

void append_diagnostic(NumberedText& out, std::string_view file, bool is_game,
                       const Diagnostic& diagnostic, const DiagnosticStyle& style) {
  std::string& text = out.text();
  const std::string place =
      diagnostic.line == 0 ? "" : fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
  const Tone tone = diagnostic.severity == Severity::kError ? Tone::kError : Tone::kWarning;
  text += style.palette.paint(Tone::kStrong, printable(file) + place + ":") + " " +
          style.palette.paint(tone, fmt::format("{}:", name(diagnostic.severity))) + " ";
  if (is_game)
    append_numbered(out, place_of(diagnostic, {msg::kGameNumber(kGameNumber)}), style.language);
  fmt::format_to(std::back_inserter(text), "{} [{}]\n",
                 printable(in_language(diagnostic.message, diagnostic.data, style.language)),
                 name(diagnostic.code));
  if (!diagnostic.excerpt.fault.empty()) append_excerpt(text, diagnostic, style.palette);
  if (!diagnostic.position) return;
  const bool about_the_board =
      diagnostic.code != Code::kBadSyntax && (diagnostic.ply != 0 || diagnostic.line == 0);
  if (about_the_board)
    text +=
        "  " + msg::kPositionOfFault(format_fen(*diagnostic.position)).text(style.language) + "\n";
  for (const Message& advice : advice_for(diagnostic))
    text += "  " + printable(advice.text(style.language)) + "\n";
  if (!style.boards) return;
  const bool chinese =
      style.language == Language::kChinese || style.language == Language::kChineseTraditional;
  const std::string board =
      text_board(*diagnostic.position, {chinese, false, style.palette, style.ranks_from_one,
                                        style.language == Language::kChinese, style.language});
  for (std::size_t at = 0; at < board.size(); at = next_line(board, at))
    text.append("  ").append(line_at(board, at)).append("\n");
}

}  // namespace xiangqi
