#include "render/page/shown_game.hpp"

#include <algorithm>
#include <array>

#include "game/record.hpp"
#include "game/tags.hpp"
#include "messages/names.hpp"
#include "notation/style.hpp"
#include "openings/table.hpp"
#include "rules/geometry.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

std::string text_as_written(const Game& game, NodeId node) {
  // Text that is no move can be all the rest of a file.
  constexpr std::size_t kLongestBadMove = 24;
  const auto written = game.bad_moves.find(node);
  if (written == game.bad_moves.end() || written->second.empty()) return "…";
  return shortened(line_at(written->second, 0), kLongestBadMove);
}

}  // namespace

std::string title_of(const Game& game) {
  if (!is_unknown(tag(game, "Red")) && !is_unknown(tag(game, "Black")))
    return std::string(tag(game, "Red")).append(" – ").append(tag(game, "Black"));
  return std::string(tag(game, is_unknown(tag(game, "Title")) ? "Event" : "Title"));
}

std::string_view shown_file_name(std::string_view path) {
  return path == "-" || path == "(command line)" ? "" : path.substr(path.rfind('/') + 1);
}

AddedOpening added_opening(const Game& game, Language language) {
  AddedOpening added;
  const bool has_code = !is_unknown(tag(game, "ECCO"));
  const bool has_name = !is_unknown(tag(game, "Opening"));
  if (has_code && has_name) return added;
  const EccoTable& table = EccoTable::built_in();
  const std::optional<Ecco> code = has_code ? parse_ecco(tag(game, "ECCO")) : table.classify(game);
  if (!code) return added;
  if (!has_code) added.code = name(*code);
  if (has_name) return added;
  added.name = table.opening_name(*code, language);
  if (is_unknown(tag(game, "Variation"))) added.variation = table.variation_name(*code, language);
  if (language == Language::kEnglish || language == Language::kVietnamese)
    added.chinese_name = table.opening_name(*code, Language::kChinese);
  return added;
}

Notation shown_notation(const Game& game, Language language) {
  if (game.notation) return *game.notation;
  if (language == Language::kVietnamese) return Notation::kVietnamese;
  return language == Language::kChineseTraditional ? Notation::kChineseTraditional
                                                   : Notation::kChinese;
}

bool has_start_to_show(const Game& game) {
  return game.final_position || is_title_card(game) ||
         std::any_of(game.diagnostics.begin(), game.diagnostics.end(),
                     [](const Diagnostic& fault) { return fault.ply == 0 && fault.position; });
}

std::string glyphs_of(const Notes& notes) {
  // By PGN's number. The others have no common sign.
  constexpr auto kGlyphs =
      std::to_array<std::string_view>({"",  "!", "?", "!!", "??", "!?", "?!", "□", "",   "",
                                       "=", "",  "",  "∞",  "+=", "=+", "±",  "∓", "+−", "−+"});
  std::string glyphs;
  for (const int nag : notes.nags) {
    const auto index = static_cast<std::size_t>(nag);
    const std::string_view glyph = index < kGlyphs.size() ? kGlyphs[index] : "";
    // In WXF "+", "-" and "=" would look like a part of the move.
    glyphs.append(glyphs.empty() && nag >= 1 && nag <= 6 ? "" : " ")
        .append(glyph.empty() ? "$" + std::to_string(nag) : std::string(glyph));
  }
  return glyphs;
}

std::string bad_move_text(const Game& game, NodeId node, const Position& before,
                          Notation notation) {
  const std::string text = text_as_written(game, node);
  const Move move = game.nodes[node].move;
  const bool stored = !game.notation && game.final_position && on_board(move) && text == name(move);
  return stored ? format_attempt(before, move, notation) : text;
}

std::string unplayed_moves(const Game& game, NodeId node) {
  std::string moves;
  for (NodeId later = game.nodes[node].next; later != kRoot; later = game.nodes[later].next)
    moves.append(moves.empty() ? "" : " ").append(text_as_written(game, later));
  return moves;
}

}  // namespace xiangqi
