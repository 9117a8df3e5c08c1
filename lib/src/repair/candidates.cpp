#include "repair/candidates.hpp"

#include <charconv>

#include <fmt/format.h>

#include "messages/catalogue/moves.hpp"
#include "messages/catalogue/repairs.hpp"
#include "messages/names.hpp"
#include "text/hash.hpp"

namespace xiangqi {
namespace {

/// From what follows the key in an id.
std::optional<Explanation> parse_choice(std::string_view text) {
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

bool can_be_made(const Explanation& choice, const WrittenLine& line) {
  const std::vector<Move> moves = play_line(line.start, line.patterns, line.reading).moves;
  if (choice.index >= line.patterns.size() || choice.index > moves.size()) return false;
  Position position = line.start;
  for (const Move move : std::span(moves).first(choice.index)) position.play(move);
  return position.is_legal(choice.moves.front());
}

}  // namespace

std::string line_key(const Record& record, NodeId first, const Position& start) {
  std::string text = format_fen(start.setup());
  for (const Tag& entry : record.tags) {
    // Repairs elsewhere in the game change these.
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

std::optional<ChosenMove> find_chosen(std::span<const std::string> ids, const std::string& key,
                                      const WrittenLine& line) {
  for (const std::string& id : ids) {
    if (!id.starts_with(key)) continue;
    const std::optional<Explanation> choice = parse_choice(std::string_view(id).substr(key.size()));
    if (choice && can_be_made(*choice, line)) return ChosenMove{id, *choice};
  }
  return std::nullopt;
}

}  // namespace xiangqi
