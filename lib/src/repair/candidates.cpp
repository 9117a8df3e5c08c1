#include "repair/candidates.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/repairs.hpp"
#include "messages/names.hpp"
#include "notation/resolve.hpp"
#include "text/hash.hpp"

namespace xiangqi {
namespace {

/// Parses the part of an id that follows the key, such as "12=h0g2".
std::optional<Explanation> parse_chosen_edit(std::string_view text) {
  std::size_t index = 0;
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), index).ptr;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  if (text.size() != 5 || (text[0] != '=' && text[0] != '+')) return std::nullopt;
  const std::optional<Point> from = parse_point(text.substr(1, 2));
  const std::optional<Point> to = parse_point(text.substr(3, 2));
  if (!from || !to) return std::nullopt;
  return Explanation{.slip = text[0] == '+' ? Slip::kMissingMove : Slip::kCharacter,
                     .index = index,
                     .moves = {{*from, *to}}};
}

/// Whether each written move fits exactly one legal move. Such a line has no candidates.
bool is_plainly_legal(Position position, Patterns patterns, NotationChoice reading) {
  return std::all_of(patterns.begin(), patterns.end(), [&](const MovePattern& pattern) {
    return try_play(position, pattern, reading).has_value();
  });
}

}  // namespace

std::string line_key(const Record& record, NodeId first, const Position& start) {
  std::string text = format_fen(start.setup());
  for (const Tag& entry : record.tags) {
    // These three tags are left out of the key, because a repair of another line can change them.
    if (entry.name != "Repaired" && entry.name != "Result" && entry.name != "FEN")
      text.append("\n").append(entry.value);
  }
  for (NodeId id = first; id != kRoot; id = record.nodes[id].next)
    text.append("\n").append(written_text(record, id));
  return fmt::format("{:016x}:", hash_of(text).low);
}

Candidate make_candidate(const std::string& key, std::size_t index, const SpelledMove& move,
                         bool is_missing) {
  const Setup before = move.before.value_or(Setup());
  const auto& sentence = is_missing ? msg::kCandidateMissingMove : msg::kCandidateMove;
  return {fmt::format("{}{}{}{}", key, index, is_missing ? '+' : '=', name(move.move)),
          sentence(msg::kTurn(before.move_number, before.side_to_move), move)};
}

std::optional<ChosenMove> find_chosen_move(std::span<const std::string> ids, const Record& record,
                                           NodeId first, const Position& start,
                                           NotationChoice reading) {
  const std::vector<MovePattern> patterns = line_patterns(record, first);
  if (is_plainly_legal(start, patterns, reading)) return std::nullopt;
  const std::string key = line_key(record, first, start);
  const std::vector<Move> moves = play_line(start, patterns, reading).moves;
  for (const std::string& id : ids) {
    if (!id.starts_with(key)) continue;
    const std::optional<Explanation> edit =
        parse_chosen_edit(std::string_view(id).substr(key.size()));
    if (edit && edit->index < patterns.size() && edit->index <= moves.size() &&
        position_after(start, moves, edit->index).is_legal(edit->moves.front()))
      return ChosenMove{id, *edit};
  }
  return std::nullopt;
}

}  // namespace xiangqi
