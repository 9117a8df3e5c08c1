#include "api/vetted_game.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <utility>
#include <variant>

#include "game/tree.hpp"
#include "messages/names.hpp"
#include "rules/geometry.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

class TreeReplayer : public PositionKeeper {
 public:
  using PositionKeeper::PositionKeeper;

  void move(NodeId id) {
    if (!is_good(id)) bad_moves_.push_back({id, ply(), depth() > 0});
  }
  bool leave(NodeId id) { return is_good(id) && PositionKeeper::leave(id); }
  /// A walk ends where the main line does.
  ReplayedTree finish() { return {std::move(bad_moves_), ply() - 1, position()}; }

 private:
  [[nodiscard]] bool is_good(NodeId id) const {
    const Node& node = game().nodes[id];
    return node.legal && position().is_legal(node.move);
  }

  std::vector<FirstBadMove> bad_moves_;
};

void check_values(const Game& game) {
  const auto is_good_tag = [](const Tag& tag) { return is_utf8(tag.name) && is_utf8(tag.value); };
  const auto is_good_note = [](const Notes& notes) {
    return is_utf8(notes.comment) && is_utf8(notes.comment_before);
  };
  if (!std::all_of(game.tags.begin(), game.tags.end(), is_good_tag) ||
      !std::all_of(game.notes.begin(), game.notes.end(), is_good_note))
    throw std::invalid_argument("the game has a tag or a comment that is not UTF-8");
  if (!is_named(game.result) || !is_named(game.second_result.value_or(game.result)) ||
      (game.notation && !is_named(*game.notation)) ||
      (game.ending && !(is_named(game.ending->reason) && is_named(game.ending->result) &&
                        is_named(game.ending->rules))))
    throw std::invalid_argument(
        "the game has a result, a notation or an ending that does not exist");
}

/// Whether reading gave the game up, or it only stands for a fault of its file.
bool was_given_up(const Game& game) {
  if (game.final_position) {
    return std::any_of(
        game.diagnostics.begin(), game.diagnostics.end(), [](const Diagnostic& fault) {
          return fault.code == Code::kLimitExceeded && fault.severity == Severity::kError;
        });
  }
  return !is_sound(game) || (game.number == 0 && !game.diagnostics.empty() && !is_title_card(game));
}

}  // namespace

void check_notation(std::optional<Notation> notation) {
  if (notation && !is_named(*notation)) throw std::invalid_argument("there is no such notation");
}

ReplayedTree replay_tree(const Game& game, const Position& start) {
  TreeReplayer replayer(game, start);
  walk_tree(game, game.nodes[kRoot].next, replayer);
  return replayer.finish();
}

VettedGame::VettedGame(const Game& game) : original_(game) {
  check_tree(game);
  check_values(game);
  const bool given_up = was_given_up(game);
  scope_ = given_up ? FaultScope::kStart : worst_diagnosed_scope(game);
  const std::variant<Position, SetupFault> start =
      Position::from(game.start, Position::Unreachable::kAllow);
  const Position* const position = std::get_if<Position>(&start);
  if (position == nullptr) {
    if (!is_title_card(game)) scope_ = FaultScope::kStart;
    if (game.final_position || game.plies != 0) {
      own_copy().final_position.reset();
      own_copy().plies = 0;
    }
  } else if (game.final_position || !given_up) {
    correct(replay_tree(game, *position));
  }
}

void VettedGame::correct(const ReplayedTree& replayed) {
  for (const FirstBadMove& bad : replayed.bad_moves) {
    scope_ = std::max(scope_, bad.variation ? FaultScope::kVariations : FaultScope::kMainLine);
    if (original_.nodes[bad.node].legal) own_copy().nodes[bad.node].legal = false;
  }
  if (original_.plies == replayed.plies && original_.final_position &&
      original_.final_position->setup() == replayed.final_position.setup())
    return;
  Game& game = own_copy();
  game.plies = replayed.plies;
  game.final_position = replayed.final_position;
  // They were about other moves, and the settings that the referee had are not known.
  game.ending.reset();
  game.rulings.clear();
}

Game& VettedGame::own_copy() { return copy_ ? *copy_ : copy_.emplace(original_); }

bool VettedGame::cut(Language language) {
  assert(scope_ != FaultScope::kStart);
  if (scope_ < FaultScope::kVariations) return false;
  return cut_bad_lines(
      own_copy(),
      [&](NodeId id) -> std::string {
        const auto written = original_.bad_moves.find(id);
        if (written != original_.bad_moves.end()) return repaired(written->second);
        // It was put there by hand.
        const Move move = original_.nodes[id].move;
        return on_board(move) ? name(move) : "?";
      },
      language);
}

}  // namespace xiangqi
