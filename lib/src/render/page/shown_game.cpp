#include "render/page/shown_game.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/edit.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/pages.hpp"
#include "messages/catalogue/reports.hpp"
#include "messages/names.hpp"
#include "messages/page_wording.hpp"
#include "notation/style.hpp"
#include "openings/table.hpp"
#include "render/diagnostics.hpp"
#include "rules/geometry.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {
namespace {

/// Whether the text is one to nine digits.
bool is_short_number(std::string_view text) {
  constexpr std::size_t kMaxDigits = 9;
  return !text.empty() && text.size() <= kMaxDigits &&
         std::all_of(text.begin(), text.end(), is_digit<char>);
}

/// Normalises an evaluation such as "0.35", "+0.35", "0.35,20" (with a depth) or "#-3". Returns an
/// empty string for any other text.
std::string standard_evaluation(std::string_view text) {
  if (const std::size_t comma = text.find(','); comma != kNotFound) {
    if (!is_short_number(trim_ascii(text.substr(comma + 1)))) return "";
    text = text.substr(0, comma);
    // Reject "0,35", whose comma may be a decimal comma and not the start of a depth.
    if (text.find_first_of(".#") == kNotFound) return "";
  }
  const bool mate = text.starts_with('#');
  if (mate) text.remove_prefix(1);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = mate ? kNotFound : text.find('.');
  if (!is_short_number(text.substr(0, point)) ||
      (point != kNotFound && !is_short_number(text.substr(point + 1))))
    return "";
  if (text.find_first_not_of("0.") == kNotFound) return mate ? "#0" : "0.00";
  if (mate) return std::string(negative ? "#-" : "#").append(text);
  return std::string(negative ? "-" : "+").append(text);
}

}  // namespace

std::string_view shown_file_name(std::string_view path) {
  return path == "-" || path == "(command line)" ? "" : path.substr(path.rfind('/') + 1);
}

bool lacks_opening(const Game& game) {
  return is_unknown(tag(game, "ECCO")) || is_unknown(tag(game, "Opening"));
}

AddedOpening added_opening(const Game& game, Language language) {
  AddedOpening added;
  if (!lacks_opening(game)) return added;
  const bool has_code = !is_unknown(tag(game, "ECCO"));
  const bool has_name = !is_unknown(tag(game, "Opening"));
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

std::string printed_title(const Game& game) {
  const std::string title =
      is_unknown(tag(game, "Title")) ? title_of(game) : std::string(tag(game, "Title"));
  return is_unknown(title) ? collection_name({game.file}) : title;
}

Message problem_task(const Game& game) {
  Message turn =
      game.start.side_to_move == Side::kRed ? msg::kProblemForRed() : msg::kProblemForBlack();
  const std::string_view mate_in = tag(game, "MateIn");
  const int moves = is_short_number(mate_in) ? std::stoi(std::string(mate_in)) : 0;
  return moves > 0 ? msg::kTaskOfMate(turn, moves) : turn;
}

Scene scene_for_page(const Game& game, std::optional<int> ply) {
  Scene scene = scene_at(game, ply, {.rules = RuleSet::kNone});
  scene.ruling.reset();
  return scene;
}

std::optional<int> marked_ply(const Game& game) {
  NodeId id = kRoot;
  for (int ply = 0; ply <= game.plies; ++ply, id = game.nodes[id].next) {
    if (contains(notes_of(game, id).comment, kMatchMark)) return ply;
  }
  return std::nullopt;
}

std::string glyphs_of(const Notes& notes) {
  // The signs are indexed by PGN's glyph number (NAG). A glyph without a common sign is shown as
  // "$n".
  constexpr auto kGlyphs =
      std::to_array<std::string_view>({"",  "!", "?", "!!", "??", "!?", "?!", "□", "",   "",
                                       "=", "",  "",  "∞",  "+=", "=+", "±",  "∓", "+−", "−+"});
  std::string glyphs;
  for (const int nag : notes.nags) {
    const auto index = static_cast<std::size_t>(nag);
    const std::string_view glyph = index < kGlyphs.size() ? kGlyphs[index] : "";
    // Only a first "!" or "?" glyph touches the move. Other glyphs follow a space, because in WXF
    // notation "+", "-" and "=" would look like part of the move.
    glyphs.append(glyphs.empty() && nag >= 1 && nag <= 6 ? "" : " ")
        .append(glyph.empty() ? "$" + std::to_string(nag) : std::string(glyph));
  }
  return glyphs;
}

std::string respelled(const Game& game, const std::string& written, const Setup& board,
                      Notation notation) {
  if (game.notation == notation) return written;
  const Notation own = game.notation.value_or(Notation::kUci);
  if (const std::optional<Move> points = points_in(written, own))
    return format_attempt(board, *points, notation);
  return transliterated(written, board.side_to_move, own, notation).value_or(written);
}

std::string text_as_written(const Game& game, NodeId node) {
  // Shorten the text, because an unreadable "move" can be the whole rest of a file.
  constexpr std::size_t kLongestBadMove = 24;
  const auto written = game.bad_moves.find(node);
  if (written == game.bad_moves.end() || written->second.empty()) return "…";
  return shortened(line_at(written->second, 0), kLongestBadMove);
}

UnplayedMoves unplayed_moves(const Game& game, NodeId node, const Position& before,
                             Notation notation) {
  UnplayedMoves moves;
  Setup board = before.setup();
  if (!game.final_position) board.pieces = {};
  for (NodeId id = node; id != kRoot; id = game.nodes[id].next) {
    const std::string written = text_as_written(game, id);
    std::string& list = id == node ? moves.bad : moves.later;
    list.append(list.empty() ? "" : " ").append(respelled(game, written, board, notation));
    // Keep the board up to date, even through illegal moves, for as long as each move's text gives
    // both of its points.
    const std::optional<Move> points = points_in(written, game.notation.value_or(Notation::kUci));
    if (!points) board.pieces = {};
    if (points && board[points->from]) board[points->to] = std::exchange(board[points->from], {});
    board.side_to_move = opponent(board.side_to_move);
  }
  return moves;
}

std::string page_fault_place(const Game& game, Diagnostic fault, Notation notation,
                             Language language) {
  if (fault.ply == 0) return {};
  if (fault.position) fault.move = respelled(game, fault.move, *fault.position, notation);
  return place_of(fault).text(language);
}

std::string page_text(const Message& message, Notation notation, Language language) {
  const auto spell = [&](const Setup& before, Move move) {
    return on_board(move) ? format_attempt(before, move, notation) : "?";
  };
  return reworded_for_page(message, {spell, NotationChoice::of(notation).ranks_from_one})
      .text(language);
}

ShownComment shown_comment(std::string_view whole) {
  const std::string unmarked = without_match_mark(whole);
  const std::string_view comment = unmarked;
  constexpr std::string_view kOpening = "[%eval";
  constexpr std::size_t kLongestValue = 40;
  for (std::size_t at = comment.find(kOpening); at != kNotFound;
       at = comment.find(kOpening, at + 1)) {
    const std::string_view rest = comment.substr(at + kOpening.size());
    const std::size_t end = rest.substr(0, kLongestValue).find(']');
    if (end == kNotFound) continue;
    ShownComment shown{"", standard_evaluation(trim_ascii(rest.substr(0, end)))};
    if (shown.evaluation.empty()) continue;
    const std::string_view before = trim(comment.substr(0, at));
    const std::string_view after = trim(rest.substr(end + 1));
    shown.words.append(before).append(before.empty() || after.empty() ? "" : " ").append(after);
    return shown;
  }
  return {std::string(trim(comment)), ""};
}

}  // namespace xiangqi
