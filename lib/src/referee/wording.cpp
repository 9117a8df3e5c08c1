#include "referee/wording.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "messages/words.hpp"
#include "referee/wxf/chase.hpp"

namespace xiangqi {
namespace {

// A sentence names the pieces seen in this many plies, so that a long stretch costs no more.
constexpr int kPliesNamed = 24;

/// What one move of a stretch does.
struct Deed {
  Side side = Side::kRed;
  Move move;
  Board after;
  std::vector<Point> checkers;
  std::vector<Attack> attacks;
};

/// Calls `visit(deed)` for the moves that led to the position, newest first.
template <class Visit>
void for_each_deed(const Position& position, std::span<const Move> moves, Visit&& visit) {
  Board board = position.board();
  for (auto move = moves.rbegin(); move != moves.rend(); ++move) {
    Deed deed{piece_on(board, move->to).side(), *move, board, {}, {}};
    const Side enemy = opponent(deed.side);
    if (exposed(board, enemy))
      deed.checkers = attackers(board, deed.side, general_of(board, enemy));
    shift_back(board, *move, Piece());
    if (deed.checkers.empty()) deed.attacks = attacks_after(board, *move);
    visit(deed);
  }
}

std::string placed(const Board& board, Point point) {
  return fmt::format("the {} on {}", name(piece_on(board, point).kind()), name(point));
}

std::string placed(const Board& board, const std::vector<Point>& points) {
  std::vector<std::string> names;
  names.reserve(points.size());
  for (const Point point : points) names.push_back(placed(board, point));
  return list_of(names, "and");
}

std::string attack_words(const Board& board, const Attack& attack) {
  const std::string attacker = placed(board, attack.attacker);
  const std::string victim = name(piece_on(board, attack.victim), attack.victim);
  const std::optional<Point> guard = protector(board, {attack.attacker, attack.victim});
  std::string excuse;
  switch (attack.excuse) {
    case Excuse::kNone:
      return fmt::format(
          "{} chases {}, {}", attacker, victim,
          guard ? "a chariot, so that protection is no excuse" : "which is unprotected");
    case Excuse::kGeneralOrSoldier: excuse = "generals and soldiers may chase"; break;
    case Excuse::kSoldierAtHome: excuse = "a soldier on its own half may be chased"; break;
    case Excuse::kPinned: excuse = "it is pinned and could not capture"; break;
    case Excuse::kOffer: excuse = "that is an offer to exchange"; break;
    case Excuse::kProtected:
      excuse = "that is protected by " + placed(board, guard.value_or(Point()));
      break;
    case Excuse::kNotNew: excuse = "the threat is not new"; break;
    case Excuse::kParry: excuse = "the move only shields the chariot from a threat"; break;
  }
  return fmt::format("{} attacks {}, but {}", attacker, victim, excuse);
}

/// Attacks that stood before the move and threaten nothing would only be noise.
bool worth_telling(const Attack& attack, Move move) {
  return attack.is_new || attack.attacker == move.to || attack.excuse == Excuse::kNone ||
         attack.excuse == Excuse::kNotNew || attack.excuse == Excuse::kParry;
}

std::string deed_words(const Deed& deed) {
  if (!deed.checkers.empty()) return "check by " + placed(deed.after, deed.checkers);
  std::vector<Attack> attacks = deed.attacks;
  const auto excused =
      std::stable_partition(attacks.begin(), attacks.end(),
                            [](const Attack& attack) { return attack.excuse == Excuse::kNone; });
  std::string text = excused == attacks.begin() ? "idle" : "chase";
  std::string_view separator = ": ";
  for (const Attack& attack : attacks) {
    if (!worth_telling(attack, deed.move)) continue;
    text.append(separator).append(attack_words(deed.after, attack));
    separator = "; ";
  }
  return text;
}

/// What a side's moves in a stretch have in common.
class Summary {
 public:
  Summary(Side side, Conduct conduct) : side_(side), conduct_(conduct) {}

  /// Takes both sides' moves, newest first.
  void add(const Deed& deed) {
    if (deed.side != side_) {
      if (deed.move.to == conduct_.victim) conduct_.victim = deed.move.from;
      return;
    }
    for (const Point checker : deed.checkers) blame(deed.after, checker);
    bool chased = false;
    for (const Attack& attack : deed.attacks) {
      if (attack.excuse != Excuse::kNone) {
        if (attack.is_new && !excused_) excused_.emplace(deed.after, attack);
        continue;
      }
      chased = true;
      if (conduct_.grade != Grade::kChase || attack.victim != conduct_.victim) continue;
      blame(deed.after, attack.attacker);
      victim_ = piece_on(deed.after, attack.victim).kind();
      unprotected_ = unprotected_ && !protector(deed.after, {attack.attacker, attack.victim});
    }
    checks_ = checks_ || !deed.checkers.empty();
    chases_ = chases_ || chased;
    idles_ = idles_ || (deed.checkers.empty() && !chased);
  }

  [[nodiscard]] std::string words(int first_move, int last_move) const {
    if (conduct_.grade == Grade::kIdle) return fmt::format("{} {}", name(side_), idle_words());
    std::vector<std::string> kinds;
    for (const Kind kind : kKinds) {
      if (offenders_[ix(kind)]) kinds.emplace_back(name(kind));
    }
    const std::string deed = conduct_.grade == Grade::kCheck
                                 ? "gave check"
                                 : fmt::format("chased {}'s {}{}", name(opponent(side_)),
                                               unprotected_ ? "unprotected " : "", name(victim_));
    return fmt::format("{}'s {} {} on every move from {} to {}", name(side_), list_of(kinds, "and"),
                       deed, first_move, last_move);
  }

 private:
  void blame(const Board& board, Point point) {
    offenders_[ix(piece_on(board, point).kind())] = true;
  }

  [[nodiscard]] std::string idle_words() const {
    if (checks_) return "gave check on only some moves";
    if (chases_)
      return idles_ ? "chased on only some moves" : "did not keep chasing the same piece";
    if (!excused_) return "neither checked nor chased";
    return fmt::format("did not chase ({})", attack_words(excused_->first, excused_->second));
  }

  Side side_;
  Conduct conduct_;
  std::array<bool, 8> offenders_{};
  Kind victim_ = Kind::kSoldier;
  bool unprotected_ = true;
  bool checks_ = false;
  bool chases_ = false;
  bool idles_ = false;
  std::optional<std::pair<Board, Attack>> excused_;
};

std::string repetition_words(const Verdict& verdict, const Position& position,
                             const History& history) {
  std::array<Summary, 2> summaries{Summary(Side::kRed, verdict.conduct[0]),
                                   Summary(Side::kBlack, verdict.conduct[1])};
  for_each_deed(position, history.last_moves(std::min(verdict.stretch, kPliesNamed)),
                [&](const Deed& deed) {
                  for (Summary& summary : summaries) summary.add(deed);
                });
  const auto words = [&](Side side) {
    const bool moved_this_turn = side == Side::kRed && position.side_to_move() == Side::kBlack;
    const int last = position.move_number() - (moved_this_turn ? 0 : 1);
    return summaries[ix(side)].words(last - verdict.stretch / 2 + 1, last);
  };
  if (verdict.result != Result::kDraw) {
    return words(verdict.result == Result::kRedWins ? Side::kBlack : Side::kRed);
  }
  return fmt::format("The position occurred {} times and neither side loses, as {}: {}, and {}",
                     verdict.occurrences,
                     verdict.conduct[0].grade == Grade::kIdle
                         ? "neither checks or chases throughout"
                         : "both offend alike",
                     words(Side::kRed), words(Side::kBlack));
}

std::string dead_words(const Position& position) {
  const int red = position.count({Side::kRed, Kind::kCannon});
  const int black = position.count({Side::kBlack, Kind::kCannon});
  if (red + black == 0)
    return "Neither side has a chariot, horse, cannon or soldier left to win with";
  if (red == black) return "Each side has only a general and a cannon, which cannot win";
  return fmt::format(
      "{}'s cannon is the only attacking piece left, and it has no screen to win with",
      name(red > 0 ? Side::kRed : Side::kBlack));
}

std::string why(const Verdict& verdict, const Position& position, const History& history) {
  const Side side = position.side_to_move();
  const Point general = general_of(position.board(), side);
  switch (verdict.reason) {
    case Reason::kCheckmate:
      return fmt::format(
          "{} is checkmated by {}", name(position[general], general),
          placed(position.board(), attackers(position.board(), opponent(side), general)));
    case Reason::kStalemate:
      return fmt::format("{} is not in check, but {} has no legal move and loses",
                         name(position[general], general), name(side));
    case Reason::kDeadPosition: return dead_words(position);
    case Reason::kMoveLimit:
      return fmt::format("Neither side has captured a piece in {} plies", position.quiet_plies());
    default: return repetition_words(verdict, position, history);
  }
}

}  // namespace

std::string_view name(Result result) {
  constexpr std::array<std::string_view, 4> kNames{"*", "1-0", "0-1", "1/2-1/2"};
  return kNames[ix(result)];
}

std::string_view name(Reason reason) {
  constexpr std::array<std::string_view, 7> kNames{
      "checkmate",       "stalemate",       "dead-position", "repetition",
      "perpetual-check", "perpetual-chase", "move-limit"};
  return kNames[ix(reason)];
}

Ruling word_ruling(const Verdict& verdict, const Position& position, const History& history) {
  return {history.ply(), verdict.reason, verdict.result, why(verdict, position, history)};
}

std::vector<std::string> word_stretch(const Verdict& verdict, const Position& position,
                                      const History& history) {
  std::vector<std::string> lines;
  for_each_deed(position, history.last_moves(verdict.stretch),
                [&](const Deed& deed) { lines.push_back(deed_words(deed)); });
  std::reverse(lines.begin(), lines.end());
  return lines;
}

}  // namespace xiangqi
