// `--pieces` and `--material`, against counts that are made from the letters of a FEN.
#include <algorithm>

#include <fmt/format.h>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The board as 90 letters, from Red's rank to Black's, with '_' for an empty point.
std::string letters_of(const Position& position) {
  const Strings ranks = split(split(format_fen(position), ' ')[0], '/');
  std::string letters;
  for (auto rank = ranks.rbegin(); rank != ranks.rend(); ++rank) {
    for (const char c : *rank)
      letters += c <= '9' ? std::string(static_cast<std::size_t>(c - '0'), '_') : std::string{c};
  }
  return letters;
}

char in_other_case(char letter) {
  return letter == '_' ? letter : static_cast<char>(letter ^ 0x20);
}

struct AreaTerm {
  char letter;
  std::pair<int, int> files;
  std::pair<int, int> ranks;
};

bool fits_term(const std::string& letters, const AreaTerm& term, bool mirrors, bool swaps) {
  std::string area;
  for (int file = term.files.first; file <= term.files.second; ++file) {
    for (int rank = term.ranks.first; rank <= term.ranks.second; ++rank)
      area += *(letters.begin() + 9L * (swaps ? 9 - rank : rank) + (mirrors ? 8 - file : file));
  }
  return term.letter == '_'
             ? area.find_first_not_of('_') == std::string::npos
             : has(area, std::string{swaps ? in_other_case(term.letter) : term.letter});
}

class Patterns : public ::testing::Test {
 protected:
  Patterns() {
    const std::vector<Position>& positions = sample_positions();
    for (std::size_t i = 0; i < positions.size(); i += positions.size() / 150) {
      games_.push_back(read_one("[FEN \"" + format_fen(positions[i]) + "\"] *",
                                {.allow = {Code::kUnreachablePosition}}));
      boards_.push_back(letters_of(positions[i]));
    }
  }

  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  std::pair<int, int> range_below(int limit) {
    const int one = below(limit);
    const int other = below(2) == 0 ? one : below(limit);
    return {std::min(one, other), std::max(one, other)};
  }

  /// Expects the filter to pass the boards that `fits` does, and returns how many those are.
  template <class Fits>
  int expect_same(const GameFilter& filter, const std::string& pattern, Fits fits) {
    int count = 0;
    for (std::size_t i = 0; i < games_.size(); ++i) {
      EXPECT_EQ(filter.matches(games_[i]), fits(boards_[i])) << pattern << " in " << boards_[i];
      count += fits(boards_[i]) ? 1 : 0;
    }
    return count;
  }

  std::mt19937 random_{32};
  std::vector<Game> games_;
  Strings boards_;
};

TEST_F(Patterns, PiecesAgreeWithAnIndependentCount) {
  int matches = 0;
  for (int round = 0; round < 400; ++round) {
    std::vector<AreaTerm> terms;
    std::string text;
    for (int count = 1 + below(3); count > 0; --count) {
      const AreaTerm& term = terms.emplace_back(
          AreaTerm{"KABNRCPkabnrcp____"[below(18)], range_below(9), range_below(10)});
      text += fmt::format("{}{:c}-{:c}{}-{} ", term.letter, 'a' + term.files.first,
                          'a' + term.files.second, term.ranks.first, term.ranks.second);
    }
    const bool may_mirror = round % 2 == 1;
    const bool may_swap = round % 4 >= 2;
    GameFilter filter;
    if (may_mirror) filter.match_mirror();
    filter.pieces(text);
    if (may_swap) filter.either_side();
    matches += expect_same(filter, text, [&](const std::string& board) {
      const auto fits = [&](bool mirrors, bool swaps) {
        return std::all_of(terms.begin(), terms.end(), [&](const AreaTerm& term) {
          return fits_term(board, term, mirrors, swaps);
        });
      };
      return fits(false, false) || fits(may_mirror, false) || fits(false, may_swap) ||
             fits(may_mirror, may_swap);
    });
  }
  EXPECT_GT(matches, 3'000);
}

TEST_F(Patterns, MaterialAgreesWithAnIndependentCount) {
  int matches = 0;
  for (int round = 0; round < 200; ++round) {
    // The pattern has the exact numbers of one board for some kinds, and leaves the others open.
    const std::string& model = boards_.at(random_() % boards_.size());
    std::map<char, std::ptrdiff_t> exact;
    std::string text;
    for (const char letter : std::string("KABNRCPkabnrcp")) {
      text += letter == 'k' ? "v" : "";
      if (below(3) > 0) {
        text += {letter, '*'};
      } else {
        exact[letter] = std::count(model.begin(), model.end(), letter);
        text.append(static_cast<std::size_t>(exact[letter]), letter);
      }
    }
    const bool may_swap = round % 2 == 1;
    GameFilter filter;
    if (may_swap) filter.either_side();
    matches += expect_same(filter.material(text), text, [&](const std::string& board) {
      const auto fits = [&](bool swaps) {
        return std::all_of(exact.begin(), exact.end(), [&](const auto& entry) {
          return std::count(board.begin(), board.end(),
                            swaps ? in_other_case(entry.first) : entry.first) == entry.second;
        });
      };
      return fits(false) || fits(may_swap);
    });
  }
  EXPECT_GT(matches, 1'000);
}

TEST(Pattern, AllTermsMustHoldInOnePosition) {
  const Game game = read_one("h2e2 h9g7 (h7e7) e2e6 g7e6 *");
  EXPECT_TRUE(GameFilter().pieces("Ce6 ke9 _e7-8").matches(game));
  EXPECT_TRUE(GameFilter().pieces("Ｃe, ng").matches(game));
  EXPECT_TRUE(GameFilter().pieces("na-i6 R").matches(game));
  EXPECT_FALSE(GameFilter().pieces("Ce2 ne6").matches(game));
  EXPECT_FALSE(GameFilter().pieces("ce7").matches(game));
  EXPECT_TRUE(GameFilter().pieces("ce7").variations().matches(game));
}

TEST(Pattern, ALetterWithAStarMayFollowTheSameLetter) {
  const Game game = read_one("[FEN \"3k5/9/9/9/9/P1P6/9/9/9/R3K4 w\"] *");
  EXPECT_TRUE(GameFilter().material("pprkVk").matches(game));
  EXPECT_TRUE(GameFilter().material("KRPP*vK").matches(game));
  EXPECT_FALSE(GameFilter().material("KRP*vKAA*").matches(game));
}

TEST(Pattern, NonsenseIsRefused) {
  for (const char* const text : {"", "Qe4", "Cj4", "Ce10", "Ce4-", "e4", "_e4x"})
    EXPECT_THROW(GameFilter().pieces(text), std::invalid_argument) << text;
  for (const char* const text : {"KR", "KQvK", "KRRRvK", "RvK", "K**vK", "*KvK"})
    EXPECT_THROW(GameFilter().material(text), std::invalid_argument) << text;
}

}  // namespace
}  // namespace xiangqi::testing
