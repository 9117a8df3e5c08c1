#include "repair/written_line.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "notation/resolve.hpp"
#include "text/move_characters.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The ply implied by a move number at the end of the text between two moves. "12." announces Red's
/// twelfth move, and "12..." announces Black's.
std::optional<int> numbered_ply(std::string_view between) {
  constexpr std::size_t kLongestLeadIn = 32;
  const std::size_t first = between.size() - std::min(between.size(), kLongestLeadIn);
  std::string lead;
  for (std::size_t at = character_start_from(between, first); at < between.size();) {
    const Character next = folded_at(between, at);
    at += next.size;
    if (next.code == U'…') {
      lead += "...";
    } else {
      lead += next.code == U'、' ? '.' : next.code < 0x80 ? static_cast<char>(next.code) : '?';
    }
  }
  const std::size_t last = lead.find_last_not_of(". \t\r\n");
  if (last == kNotFound || !is_digit(lead[last])) return std::nullopt;
  const std::size_t begin = lead.find_last_not_of("0123456789", last) + 1;
  const auto dots = std::count(lead.begin() + static_cast<std::ptrdiff_t>(last), lead.end(), '.');
  // A glyph such as $14 is no move number.
  if (last - begin > 3 || (begin > 0 && lead[begin - 1] == '$')) return std::nullopt;
  int number = 0;
  std::from_chars(lead.data() + begin, lead.data() + last + 1, number);
  return 2 * number + (dots > 1 ? 1 : 0);
}

/// A wrong character can split a word such as "H2X3" into several nodes. If this node is the first
/// of them, the word is as short as one move, and one of its nodes is unreadable, this stores the
/// word and the number of later nodes in `clue`. `last_end` is the offset at which the previous
/// move ends.
void find_split_word(const Record& record, NodeId id, std::size_t last_end, MoveClues& clue) {
  constexpr std::size_t kMaxBytes = 15;
  constexpr std::size_t kMaxCharacters = 5;
  const auto in_word = [&](std::size_t at) {
    return byte_at(record.text, at) > ' ' && !contains(".,(){}[];!?", record.text.substr(at, 1));
  };
  const Span span = record.written[id].span;
  std::size_t begin = span.offset;
  std::size_t end = begin + span.size;
  while (begin > 0 && end - begin <= kMaxBytes && in_word(begin - 1)) --begin;
  while (end < record.text.size() && end - begin <= kMaxBytes && in_word(end)) ++end;
  const std::string_view word = record.text.substr(begin, end - begin);
  if (begin < last_end || word.size() == span.size || word.size() > kMaxBytes ||
      count_characters(word) > kMaxCharacters)
    return;
  bool unreadable = false;
  std::size_t nodes = 0;
  for (; id != kRoot && record.written[id].span.offset - begin < word.size();
       id = record.nodes[id].next, ++nodes)
    unreadable = unreadable || record.written[id].pattern.traits == trait::kUnreadable;
  if (!unreadable) return;
  clue.split_word = word;
  clue.fragments = nodes - 1;
}

/// Whether the text between two moves has the heading of a second branch, such as (二) or 乙、.
bool has_branch_heading(std::string_view between) {
  // No heading is shorter than three bytes, and a heading inside a PGN comment does not count.
  if (between.size() < 3 || contains(between, "{")) return false;
  std::string text = replaced(replaced(folded(with_lf(between)), "（", "("), "）", ")");
  std::erase(text, ' ');
  constexpr auto kHeadings = std::to_array<std::string_view>(
      {"(二)", "(乙)", "(B)", "(b)", "㈡", "\n二、", "\n乙、", "\n乙:", "\nB)", "\nb)", "\n变",
       "\n變", "\n另", "\n第二种", "\n第二種", "\nBiến", "\nVariation"});
  return std::any_of(kHeadings.begin(), kHeadings.end(),
                     [&](std::string_view heading) { return contains(text, heading); });
}

/// Whether two moves on one row have only a wide space between them, as two columns do.
bool is_gap_between_columns(std::string_view between) {
  const std::string text = folded(between);
  return text.find_first_not_of(" \t") == kNotFound &&
         (contains(text, "\t") || between.size() >= 3);
}

/// Whether a move number is no higher than the one before it, for any reason but a mistyped number
/// or a doubled pair of moves.
bool numbers_go_back(const WrittenLine& line) {
  struct Number {
    std::size_t index;
    int ply;
  };
  std::vector<Number> numbers;
  for (std::size_t i = 0; i < line.clues.size(); ++i) {
    if (const std::optional<int> ply = line.clues[i].ply) numbers.push_back({i, *ply});
  }
  const auto is_mistyped = [&](std::size_t n) {
    return n > 0 && n + 1 < numbers.size() &&
           numbers[n + 1].ply - numbers[n - 1].ply ==
               static_cast<int>(numbers[n + 1].index - numbers[n - 1].index);
  };
  const auto repeats_pair = [&](std::size_t index) {
    return index >= 2 && index + 1 < line.texts.size() &&
           line.texts[index] == line.texts[index - 2] &&
           line.texts[index + 1] == line.texts[index - 1];
  };
  for (std::size_t n = 1; n < numbers.size(); ++n) {
    const auto [index, ply] = numbers[n];
    // Some writers repeat the number of Red's move before Black's reply.
    const bool shares_number = ply == numbers[n - 1].ply && index == numbers[n - 1].index + 1;
    if (ply <= numbers[n - 1].ply && !shares_number && !repeats_pair(index) && !is_mistyped(n) &&
        !is_mistyped(n - 1))
      return true;
  }
  return false;
}

/// Forgets the move numbers if they jump too often to be trusted, and forgets the sides if the
/// numerals do not mostly alternate between Red's and Black's.
void drop_inconsistent_clues(std::vector<MoveClues>& clues) {
  int numbers = 0;
  std::size_t changes_of_side = 0;
  for (std::size_t i = 0; i < clues.size(); ++i) {
    numbers += clues[i].ply ? 1 : 0;
    changes_of_side += i > 0 && clues[i].side != clues[i - 1].side ? 1U : 0U;
  }
  const bool bad_numbers = count_number_jumps(clues) > std::max(2, numbers / 4);
  const bool bad_sides = changes_of_side * 2 < clues.size();
  for (MoveClues& clue : clues) {
    if (bad_numbers) clue.ply.reset();
    if (bad_sides) clue.side.reset();
  }
}

/// Fills in the patterns, texts and clues of a line, and what its layout shows.
void add_written_moves(WrittenLine& line, const Record& record, NodeId first) {
  std::size_t last_end = 0;
  int column_gaps = 0;
  for (NodeId id = first; id != kRoot; id = record.nodes[id].next) {
    const Written& written = record.written[id];
    line.patterns.push_back(written.pattern);
    line.texts.push_back(written_text(record, id));
    MoveClues& clue = line.clues.emplace_back();
    line.is_stored = line.is_stored || written.pattern.traits == trait::kStored;
    if (written.pattern.traits == trait::kStored) continue;
    if ((written.pattern.traits & trait::kChinese) != 0)
      clue.side = side_by_numeral(line.texts.back());
    find_split_word(record, id, last_end, clue);
    // The number before a line's first move is ignored, because writers number a first move by
    // Black in too many different ways.
    if (id != first && clue.split_word.empty() && last_end <= written.span.offset) {
      const std::string_view between = record.text.substr(last_end, written.span.offset - last_end);
      clue.ply = numbered_ply(between);
      line.has_branches = line.has_branches || has_branch_heading(between);
      // Each column holds a move and its reply, so a gap between columns follows every second move.
      if (line.clues.size() % 2 == 1 && is_gap_between_columns(between)) ++column_gaps;
    }
    last_end = std::size_t{written.span.offset} + written.span.size;
  }
  line.has_branches = line.has_branches || numbers_go_back(line);
  line.may_have_columns = column_gaps >= 2;
  drop_inconsistent_clues(line.clues);
}

}  // namespace

bool is_illegible(std::string_view text) {
  return !text.empty() && folded(text).find_first_not_of('?') == kNotFound;
}

Side side_by_numeral(std::string_view text) {
  const char32_t last = character_at(text, character_start(text, text.size() - 1)).code;
  return is_one_of(move_characters::kNumerals[move_characters::kDigitRows], last) ? Side::kRed
                                                                                  : Side::kBlack;
}

WrittenLine read_written_line(const Record& record, NodeId first, const Position& start,
                              NotationChoice reading) {
  WrittenLine line{start, reading};
  if ((record.traits & trait::kAnySpelling) != 0)
    line.notation = record.notation.value_or(Notation::kChinese);
  line.game_is_set_up = !has_opening_pieces(record);
  line.is_main_line = first == record.nodes[kRoot].next;
  if (line.is_main_line) {
    line.result = record.result;
    line.side_may_be_wrong = start.side_to_move() == record.start.side_to_move &&
                             record.repairs.empty() &&
                             (record.start_span.size != 0 || record.start != Setup::opening());
  }
  add_written_moves(line, record, first);
  return line;
}

int count_number_jumps(std::span<const MoveClues> clues) {
  int jumps = 0;
  std::optional<int> offset;  // By how much the last move number was ahead of the count of moves.
  int index = 0;
  for (const MoveClues& clue : clues) {
    ++index;
    if (!clue.ply) continue;
    jumps += offset && *offset != *clue.ply - index ? 1 : 0;
    offset = *clue.ply - index;
  }
  return jumps;
}

PlayedLine play_line(Position position, Patterns patterns, NotationChoice reading) {
  PlayedLine line;
  while (line.moves.size() < patterns.size()) {
    const Patterns rest = patterns.subspan(line.moves.size());
    if (const std::optional<Played> played = try_play(position, rest.front(), reading)) {
      line.moves.push_back(played->move);
      continue;
    }
    // The move is illegal or ambiguous. Looking 200 plies ahead is enough to tell its meanings
    // apart, if any number of plies is.
    const Patterns later = rest.subspan(1).first(std::min<std::size_t>(rest.size() - 1, 200));
    std::optional<Move> best;
    std::size_t furthest = 0;
    bool tied = false;
    for (const Move move : legal_readings(position, rest.front(), reading)) {
      Position after = position;
      after.play(move);
      const std::size_t far = reach(after, later, reading);
      if (best && far < furthest) continue;
      tied = best && far == furthest;
      if (!tied) best = move;
      furthest = far;
    }
    if (!best) break;
    line.ambiguous = line.ambiguous || tied;
    line.moves.push_back(position.play(*best).move);
  }
  return line;
}

Position position_after(Position position, std::span<const Move> moves, std::size_t count) {
  for (const Move move : moves.first(std::min(count, moves.size()))) position.play(move);
  return position;
}

}  // namespace xiangqi
