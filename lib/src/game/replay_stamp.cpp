#include "game/replay_stamp.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <variant>

#include "game/record.hpp"
#include "game/tree.hpp"
#include "messages/names.hpp"
#include "rules/geometry.hpp"
#include "text/hash.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// Whether the pipeline has lent this game to a `GameJob`. Such a game has just been checked, and
/// is trusted without a hash.
bool is_borrowed_by_job(const Game& game) {
  return game.stamp.value == detail::ReplayStamp::kBorrowedByJob;
}

/// A 64-bit hash of the raw bytes of an array's or vector's elements.
template <class Values>
std::uint64_t hash_of_values(const Values& values, std::uint64_t seed) {
  const auto* const bytes = reinterpret_cast<const char*>(values.data());
  return hash_of({bytes, values.size() * sizeof(values.front())}, seed).low;
}

/// A hash of every member that code relies on when it plays through the game. The hash is never 0
/// or `kBorrowedByJob`.
std::uint64_t stamp_for(const Game& game) {
  const std::array<std::uint64_t, 8> scalars{static_cast<std::uint64_t>(game.start.side_to_move),
                                             static_cast<std::uint64_t>(game.start.quiet_plies),
                                             static_cast<std::uint64_t>(game.start.move_number),
                                             static_cast<std::uint64_t>(game.plies),
                                             game.final_position ? game.final_position->key() : 0,
                                             game.notes.size(),
                                             game.bad_moves.size(),
                                             game.abandoned ? 1U : 0U};
  return hash_of_values(game.nodes, hash_of_values(game.start.pieces, hash_of_values(scalars, 0))) |
         2U;
}

/// Whether the game is unchanged since the library last replayed it. Throws if `check_values` does.
bool stamp_matches(const Game& game) {
  check_values(game);
  return is_borrowed_by_job(game) || (game.stamp.value != 0 && game.stamp.value == stamp_for(game));
}

/// Plays every line, and marks as bad each illegal move and all the moves after it.
class TreeReplayer : public PositionKeeper {
 public:
  TreeReplayer(Game& game, const Position& start)
      : PositionKeeper(game, start), nodes_(game.nodes) {}

  void move(NodeId id) {
    Node& node = nodes_[id];
    node.legal = node.legal && position().is_legal(node.move);
  }
  bool advance_past(NodeId id) {
    for (NodeId reply = nodes_[id].next; !nodes_[id].legal && reply != kRoot;
         reply = nodes_[reply].alternative)
      nodes_[reply].legal = false;
    return advance_past_even_if_bad(id);
  }

 private:
  std::vector<Node>& nodes_;
};

/// Gives `bad_moves` an entry for exactly the linked moves that are not legal.
void list_bad_moves(Game& game) {
  std::map<NodeId, std::string> listed;
  for_each_in_preorder(game, [&](NodeId id) {
    const Node& node = game.nodes[id];
    if (id == kRoot || node.legal) return;
    if (const auto known = game.bad_moves.find(id); known != game.bad_moves.end()) {
      listed.emplace(id, to_valid_utf8(known->second));
    } else {
      listed.emplace(id, on_board(node.move) ? name(node.move) : "?");
    }
  });
  game.bad_moves.swap(listed);
}

/// Replays the whole tree, brings the `legal` flags, `bad_moves`, `plies` and `final_position` into
/// line with the moves, and stamps the game.
void replay_and_correct(Game& game) {
  check_tree(game);
  const auto start = Position::from(game.start, Position::Unreachable::kAllow);
  std::optional<Position> last;
  int plies = 0;
  if (std::holds_alternative<Position>(start) && (game.final_position || !game.abandoned)) {
    last = std::get<Position>(start);
    TreeReplayer replayer(game, *last);
    walk_tree(game, game.nodes[kRoot].next, replayer);
    for (const Move move : main_line(game)) {
      last->play(move);
      ++plies;
    }
  } else {
    for (Node& node : game.nodes) node.legal = false;
    game.abandoned = game.abandoned || !is_title_card(game);
  }
  list_bad_moves(game);
  if (plies != game.plies || last != game.final_position) {
    // The rulings were about other moves, so drop them. They cannot be made again here, because the
    // referee's settings are not known.
    game.ending.reset();
    game.rulings.clear();
  }
  game.plies = plies;
  game.final_position = last;
  stamp_as_replayed(game);
}

}  // namespace

void stamp_as_replayed(Game& game) { game.stamp.value = stamp_for(game); }

void ensure_replayed(Game& game) {
  if (!stamp_matches(game)) replay_and_correct(game);
}

ReplayedGame::ReplayedGame(const Game& game) : original_(game) {
  if (!stamp_matches(game)) replay_and_correct(copy_.emplace(game));
}

void check_values(const Game& game) {
  if (is_borrowed_by_job(game)) return;
  const auto is_good_tag = [](const Tag& tag) { return is_utf8(tag.name) && is_utf8(tag.value); };
  const auto is_good_note = [](const Notes& notes) {
    return is_utf8(notes.comment) && is_utf8(notes.comment_before);
  };
  if (!std::all_of(game.tags.begin(), game.tags.end(), is_good_tag) ||
      !std::all_of(game.notes.begin(), game.notes.end(), is_good_note))
    throw std::invalid_argument("the game has a tag or a comment that is not UTF-8");
  if (!is_enumerator(game.result) || !is_enumerator(game.second_result.value_or(game.result)) ||
      (game.notation && !is_enumerator(*game.notation)) ||
      (game.ending && !(is_enumerator(game.ending->reason) && is_enumerator(game.ending->result) &&
                        is_enumerator(game.ending->rules))))
    throw std::invalid_argument(
        "the game has a result, a notation or an ending that does not exist");
}

void check_notation(std::optional<Notation> notation) {
  if (notation && !is_enumerator(*notation))
    throw std::invalid_argument("there is no such notation");
}

void check_language(Language language) {
  if (language > Language::kVietnamese) throw std::invalid_argument("there is no such language");
}

}  // namespace xiangqi
