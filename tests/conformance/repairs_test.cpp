// How often `repair` restores real games in which a slip was planted.
#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "game/tree.hpp"
#include "repair/move_odds.hpp"
#include "support/support.hpp"
#include "text/utf8.hpp"

namespace xiangqi::testing {
namespace {

enum Planting { kWrongCharacter, kDoubling, kLostMove, kExchange, kLostPair, kPlantings };

Strings characters_of(std::string_view text) {
  Strings characters;
  for (std::size_t at = 0; at < text.size(); at += characters.back().size())
    characters.emplace_back(text.substr(at, character_at(text, at).size));
  return characters;
}

/// Any one character becomes another: three times in four one of its kind, or else any that the
/// notation has.
std::string miswritten(const std::string& move, Notation notation, std::mt19937& random) {
  const Strings kinds = notation == Notation::kChinese
                            ? Strings{"车马炮相仕帅兵象士将卒前后", "进退平", "一二三四五六七八九",
                                      "１２３４５６７８９"}
                        : notation == Notation::kWxf ? Strings{"KAEHRCP", "+-=", "123456789"}
                                                     : Strings{"ABCDEFGHI", "0123456789"};
  Strings characters = characters_of(move);
  std::string& slip = characters[random() % characters.size()];
  std::string all;
  for (const std::string& kind : kinds) all += kind;
  const auto own = std::find_if(kinds.begin(), kinds.end(),
                                [&](const std::string& kind) { return has(kind, slip); });
  Strings others = characters_of(own != kinds.end() && random() % 4 != 0 ? *own : all);
  std::erase(others, slip);
  slip = others[random() % others.size()];
  return fmt::format("{}", fmt::join(characters, ""));
}

void plant(Strings& moves, Planting planting, Notation notation, std::mt19937& random) {
  const auto place = [&](std::size_t plies) {
    return moves.begin() + static_cast<std::ptrdiff_t>(random() % (moves.size() - plies + 1));
  };
  if (planting == kWrongCharacter) {
    const auto at = place(1);
    *at = miswritten(*at, notation, random);
  } else if (planting == kDoubling) {
    const int plies = 1 + static_cast<int>(random() % 2);
    const auto at = place(2);
    const Strings copy(at, at + plies);
    moves.insert(at, copy.begin(), copy.end());
  } else if (planting == kExchange) {
    const int apart = random() % 5 == 0 ? 4 : 2;
    const auto at = place(static_cast<std::size_t>(apart) + 1);
    std::iter_swap(at, at + apart);
  } else {
    const int plies = planting == kLostPair ? 2 : 1;
    const auto at = place(2);
    moves.erase(at, at + plies);
  }
}

struct Tally {
  int faulty = 0;
  int restored = 0;
  int wrong = 0;
};

class Repairs : public WithReferenceData {
 protected:
  /// Sound games of some length. The weights of `MoveOdds` were fitted on half 0, and know nothing
  /// of half 1.
  static std::vector<const Game*> half(std::size_t which) {
    std::vector<const Game*> games;
    for (std::size_t i = which; i < corpus_games().size(); i += 2) {
      const Game& game = corpus_games()[i];
      if (is_sound(game) && game.plies >= 20) games.push_back(&game);
    }
    return games;
  }

  static Tally measure(Planting planting, Notation notation, RepairMode mode, int count) {
    static const std::vector<const Game*> games = half(1);
    std::mt19937 random(static_cast<unsigned>(planting * 16 + static_cast<int>(notation)));
    Tally tally;
    for (int i = 0; i < count; ++i) {
      const Game& game = *games[random() % games.size()];
      Strings moves;
      for_each_main_move(game, [&](NodeId id, const Position& position) {
        moves.push_back(format_move(position, game.nodes[id].move, notation));
      });
      plant(moves, planting, notation, random);
      const std::string text = fmt::format(
          "[Event \"?\"]\n{}\n{} *\n",
          game.start == Setup::opening() ? "" : "[FEN \"" + format_fen(game.start) + "\"]\n",
          fmt::join(moves, " "));
      const Game read = read_games(text, {.repair = mode}).at(0);
      const bool mended =
          std::any_of(read.repairs.begin(), read.repairs.end(),
                      [](const auto& made) { return made.kind != RepairKind::kMissingResult; });
      if (!mended && is_sound(read)) continue;
      ++tally.faulty;
      if (is_sound(read)) ++(main_line(read) == main_line(game) ? tally.restored : tally.wrong);
    }
    return tally;
  }

  /// Prints the table, and returns each planting's lowest share restored, and the share wrong.
  static std::pair<std::array<double, kPlantings>, double> measure_all(RepairMode mode, int count) {
    constexpr std::array kNames{"character", "doubling", "missing move", "exchange",
                                "missing pair"};
    std::array<double, kPlantings> lowest{1, 1, 1, 1, 1};
    Tally all;
    for (std::size_t planting = 0; planting < kPlantings; ++planting) {
      for (const Notation notation : {Notation::kChinese, Notation::kWxf, Notation::kIccs}) {
        const Tally tally = measure(static_cast<Planting>(planting), notation, mode, count);
        const double restored = 1.0 * tally.restored / tally.faulty;
        std::cout << fmt::format("{:13}{:8}{:4} faulty {:5.1f}% restored {:3} wrong\n",
                                 kNames[planting], name(notation), tally.faulty, 100 * restored,
                                 tally.wrong);
        lowest[planting] = std::min(lowest[planting], restored);
        all.faulty += tally.faulty;
        all.wrong += tally.wrong;
      }
    }
    std::cout << fmt::format("{} of {} wrong\n", all.wrong, all.faulty);
    return {lowest, 1.0 * all.wrong / all.faulty};
  }
};

TEST_F(Repairs, RestoreMostGamesAndSpoilFew) {
  // So few games as the sanitizers have time for say little about the rates.
  const double slack = XIANGQI_SANITIZED ? 0.5 : 0;
  const auto [restored, wrong] = measure_all(RepairMode::kSure, XIANGQI_SANITIZED ? 12 : 400);
  EXPECT_GE(restored[kWrongCharacter], 0.90 - slack);
  EXPECT_GE(restored[kDoubling], 0.98 - slack);
  EXPECT_GE(restored[kLostMove], 0.83 - slack);
  EXPECT_GE(restored[kExchange], 0.69 - slack);
  EXPECT_LE(wrong, 0.005 + slack / 10);
}

// These two are run by hand, with --gtest_also_run_disabled_tests.

TEST_F(Repairs, DISABLED_PrintTheRatesOfGuessing) { measure_all(RepairMode::kGuess, 400); }

/// One step of gradient ascent on the chance of the move that was played.
void learn(std::vector<double>& weights, double rate, const Position& position, RecentMoves recent,
           Move played) {
  const std::vector<Move> moves = position.legal_moves();
  const std::vector<MoveFeatures> features = features_of(position, recent, moves);
  std::vector<double> odds;
  double total = 0;
  for (const MoveFeatures& of_move : features) {
    double score = 0;
    for (const std::uint16_t feature : of_move) score += weights[feature];
    total += odds.emplace_back(std::exp(score));
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const double surprise = (moves[i] == played ? 1 : 0) - odds[i] / total;
    for (const std::uint16_t feature : features[i]) weights[feature] += rate * surprise;
  }
}

/// The table of move_weights.hpp: it makes the moves that were played as likely as it can.
TEST_F(Repairs, DISABLED_PrintTheMoveWeights) {
  std::vector<const Game*> games = half(0);
  std::mt19937 random(1);
  for (std::size_t i = games.size(); i > 1; --i) std::swap(games[i - 1], games[random() % i]);
  std::vector<double> weights(kMoveFeatureCount);
  for (const double rate : {0.02, 0.002}) {
    for (const Game* const game : games) {
      RecentMoves recent;
      for_each_main_move(*game, [&](NodeId id, const Position& position) {
        learn(weights, rate, position, recent, game->nodes[id].move);
        recent = recent.after(game->nodes[id].move);
      });
    }
  }
  for (const double weight : weights) std::cout << std::lround(10 * weight) << ", ";
  std::cout << '\n';
}

}  // namespace
}  // namespace xiangqi::testing
