// How often `repair` restores real games in which a slip was planted, and whether `validate` names
// the same slips.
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

/// The kinds of mistake that these tests put into a correct game.
enum PlantedSlip { kWrongCharacter, kDoubling, kLostMove, kExchange, kLostPair, kPlantedSlipCount };

Strings characters_of(std::string_view text) {
  Strings characters;
  for (std::size_t at = 0; at < text.size(); at += characters.back().size())
    characters.emplace_back(text.substr(at, character_at(text, at).size));
  return characters;
}

/// Replaces one random character of a move. Three times in four the new character is of the same
/// kind, such as a digit for a digit. Otherwise it is any character of the notation.
std::string miswritten(const std::string& move, Notation notation, std::mt19937& random) {
  const Strings kinds = notation == Notation::kChinese
                            ? Strings{"车马炮相仕帅兵象士将卒前后", "进退平", "一二三四五六七八九",
                                      "１２３４５６７８９"}
                        : notation == Notation::kWxf ? Strings{"KAEHRCP", "+-=", "123456789"}
                                                     : Strings{"ABCDEFGHI", "0123456789"};
  Strings characters = characters_of(move);
  std::string& changed = characters[random() % characters.size()];
  std::string all;
  for (const std::string& kind : kinds) all += kind;
  const auto own = std::find_if(kinds.begin(), kinds.end(),
                                [&](const std::string& kind) { return has(kind, changed); });
  Strings others = characters_of(own != kinds.end() && random() % 4 != 0 ? *own : all);
  std::erase(others, changed);
  changed = others[random() % others.size()];
  return fmt::format("{}", fmt::join(characters, ""));
}

/// Makes one slip of the given kind at a random place in the moves.
void plant(Strings& moves, PlantedSlip slip, Notation notation, std::mt19937& random) {
  const auto place = [&](std::size_t plies) {
    return moves.begin() + static_cast<std::ptrdiff_t>(random() % (moves.size() - plies + 1));
  };
  if (slip == kWrongCharacter) {
    const auto at = place(1);
    *at = miswritten(*at, notation, random);
  } else if (slip == kDoubling) {
    const int plies = 1 + static_cast<int>(random() % 2);
    const auto at = place(2);
    const Strings copy(at, at + plies);
    moves.insert(at, copy.begin(), copy.end());
  } else if (slip == kExchange) {
    const int apart = random() % 5 == 0 ? 4 : 2;
    const auto at = place(static_cast<std::size_t>(apart) + 1);
    std::iter_swap(at, at + apart);
  } else {
    const int plies = slip == kLostPair ? 2 : 1;
    const auto at = place(2);
    moves.erase(at, at + plies);
  }
}

/// The text of a game in a notation, without move numbers, and with one slip planted in it.
std::string text_with_slip(const Game& game, PlantedSlip slip, Notation notation,
                           std::mt19937& random) {
  Strings moves;
  for_each_main_move(game, [&](NodeId id, const Position& position) {
    moves.push_back(format_move(position, game.nodes[id].move, notation));
  });
  plant(moves, slip, notation, random);
  return fmt::format(
      "[Event \"?\"]\n{}\n{} *\n",
      game.start == Setup::opening() ? "" : "[FEN \"" + format_fen(game.start) + "\"]\n",
      fmt::join(moves, " "));
}

/// Whether the first advice in a diagnostic describes the slip that a repair undid.
bool names_slip(const Diagnostic& fault, const AppliedRepair& repair) {
  const std::string advice = fault.data.text();
  const std::string repaired = repair.data.text();
  const std::string legal_if = "legal if " + repaired.substr(0, repaired.find(')') + 1);
  const Strings written = split(repair.old_text, ' ');
  switch (repair.kind) {
    case RepairKind::kDoubledMove: return has(advice, "legal if " + repaired);
    case RepairKind::kDoubledPair:
      return has(advice, legal_if + ", " + written.at(0) + ", and its reply were");
    case RepairKind::kExchangedMoves:
      return has(advice, legal_if + ", " + written.at(0) + ", and move") &&
             advice.ends_with(written.at(1) + ", change places");
    case RepairKind::kMissingMove:
      return has(advice, legal_if + " is missing and was " + repair.new_text) ||
             has(advice, legal_if + " is missing, such as " + repair.new_text);
    case RepairKind::kSideToMove: return advice.ends_with(" moves first");
    default:
      if (has(advice, "legal if")) return has(advice, legal_if + " is " + repair.new_text);
      return !fault.suggestions.empty() && fault.suggestions[0].ply == repair.ply;
  }
}

/// Counts of the games in which a slip was planted.
struct Tally {
  int faulty = 0;    // The slip made the game illegal.
  int restored = 0;  // `repair` gave back the true moves.
  int wrong = 0;     // `repair` gave a legal game with other moves.
};

class Repairs : public WithReferenceData {
 protected:
  /// The valid games of at least 20 plies in the even (0) or odd (1) half of the corpus. The
  /// weights of `MoveOdds` were fitted to half 0, so the tests draw from half 1.
  static std::vector<const Game*> half_of_corpus(std::size_t which) {
    std::vector<const Game*> games;
    for (std::size_t i = which; i < corpus_games().size(); i += 2) {
      const Game& game = corpus_games()[i];
      if (is_sound(game) && game.plies >= 20) games.push_back(&game);
    }
    return games;
  }

  /// Plants the slip in `count` random games of the corpus, repairs them, and counts the outcomes.
  static Tally measure(PlantedSlip slip, Notation notation, RepairMode mode, int count) {
    static const std::vector<const Game*> games = half_of_corpus(1);
    std::mt19937 random(static_cast<unsigned>(slip * 16 + static_cast<int>(notation)));
    Tally tally;
    for (int i = 0; i < count; ++i) {
      const Game& game = *games[random() % games.size()];
      const std::string text = text_with_slip(game, slip, notation, random);
      const Game read = read_games(text, {.repair = mode}).at(0);
      const bool was_repaired =
          std::any_of(read.repairs.begin(), read.repairs.end(),
                      [](const auto& made) { return made.kind != RepairKind::kMissingResult; });
      if (!was_repaired && is_sound(read)) continue;
      ++tally.faulty;
      if (is_sound(read)) ++(main_line(read) == main_line(game) ? tally.restored : tally.wrong);
    }
    return tally;
  }

  /// Measures and prints the rates for each kind of slip in each notation. Returns the share of
  /// games restored for each kind in its worst notation, and the overall share repaired wrongly.
  static std::pair<std::array<double, kPlantedSlipCount>, double> measure_all(RepairMode mode,
                                                                              int count) {
    constexpr std::array kNames{"character", "doubling", "missing move", "exchange",
                                "missing pair"};
    std::array<double, kPlantedSlipCount> lowest{1, 1, 1, 1, 1};
    Tally all;
    for (std::size_t slip = 0; slip < kPlantedSlipCount; ++slip) {
      for (const Notation notation : {Notation::kChinese, Notation::kWxf, Notation::kIccs}) {
        const Tally tally = measure(static_cast<PlantedSlip>(slip), notation, mode, count);
        const double restored = 1.0 * tally.restored / tally.faulty;
        std::cout << fmt::format("{:13}{:8}{:4} faulty {:5.1f}% restored {:3} wrong\n",
                                 kNames[slip], name(notation), tally.faulty, 100 * restored,
                                 tally.wrong);
        lowest[slip] = std::min(lowest[slip], restored);
        all.faulty += tally.faulty;
        all.wrong += tally.wrong;
      }
    }
    std::cout << fmt::format("{} of {} wrong\n", all.wrong, all.faulty);
    return {lowest, 1.0 * all.wrong / all.faulty};
  }
};

TEST_F(Repairs, RestoreMostGamesAndSpoilFew) {
  // A sanitized build has time for only a few games, so its rates are allowed to be much worse.
  const double slack = XIANGQI_SANITIZED ? 0.5 : 0;
  const auto [restored, wrong] = measure_all(RepairMode::kSure, XIANGQI_SANITIZED ? 12 : 400);
  EXPECT_GE(restored[kWrongCharacter], 0.90 - slack);
  EXPECT_GE(restored[kDoubling], 0.98 - slack);
  EXPECT_GE(restored[kLostMove], 0.83 - slack);
  EXPECT_GE(restored[kExchange], 0.69 - slack);
  EXPECT_LE(wrong, 0.005 + slack / 10);
}

TEST_F(Repairs, ValidateNamesEverySlipThatRepairIsSureOf) {
  const std::vector<const Game*> games = half_of_corpus(1);
  const int draws = XIANGQI_SANITIZED ? 8 : 100;
  std::mt19937 random(29);
  for (const PlantedSlip slip : {kWrongCharacter, kDoubling, kLostMove, kExchange}) {
    int compared = 0;
    for (const Notation notation : {Notation::kChinese, Notation::kWxf, Notation::kIccs}) {
      for (int i = 0; i < draws; ++i) {
        const std::string text =
            text_with_slip(*games[random() % games.size()], slip, notation, random);
        const Game repaired = read_games(text, {.repair = RepairMode::kSure}).at(0);
        const Game validated = read_games(text).at(0);
        if (is_sound(validated) || !is_sound(repaired)) continue;
        const Diagnostic& fault =
            *std::find_if(validated.diagnostics.begin(), validated.diagnostics.end(),
                          [](const Diagnostic& each) { return each.severity == Severity::kError; });
        EXPECT_TRUE(names_slip(fault, repaired.repairs.at(0))) << text << fault.data.text() << '\n'
                                                               << repaired.repairs[0].data.text();
        ++compared;
      }
    }
    EXPECT_GE(compared, draws / 2) << slip;
  }
}

// The two disabled tests below are tools, to be run with --gtest_also_run_disabled_tests.

TEST_F(Repairs, DISABLED_PrintTheRatesOfGuessing) { measure_all(RepairMode::kGuess, 400); }

/// Adjusts the weights by one step of gradient ascent on the log-probability of the played move.
void train_on_move(std::vector<double>& weights, double rate, const Position& position,
                   RecentMoves recent, Move played) {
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

/// Prints the table `kMoveWeights` of repair/move_odds.cpp: the weights under which the moves of
/// the real games are most likely.
TEST_F(Repairs, DISABLED_PrintTheMoveWeights) {
  std::vector<const Game*> games = half_of_corpus(0);
  std::mt19937 random(1);
  for (std::size_t i = games.size(); i > 1; --i) std::swap(games[i - 1], games[random() % i]);
  std::vector<double> weights(kMoveFeatureCount);
  for (const double rate : {0.02, 0.002}) {
    for (const Game* const game : games) {
      RecentMoves recent;
      for_each_main_move(*game, [&](NodeId id, const Position& position) {
        train_on_move(weights, rate, position, recent, game->nodes[id].move);
        recent = recent.after(game->nodes[id].move);
      });
    }
  }
  for (const double weight : weights) std::cout << std::lround(10 * weight) << ", ";
  std::cout << '\n';
}

}  // namespace
}  // namespace xiangqi::testing
