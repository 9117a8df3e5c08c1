// The tests that filter and stats share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "api/search.hpp"
#include "cli/game_command.hpp"
#include "cli/opening_options.hpp"
#include "search/duplicates.hpp"
#include "search/query.hpp"

namespace xiangqi::cli {

/// What the tests made of one game.
struct TestResult {
  Match match = Match::kYes;
  bool may_be_selected = false;  ///< Only the games before it can still keep it out.
  bool excused = false;          ///< It is dropped for its errors, which therefore do not count.
  bool muted = false;            ///< Its tags rule it out, so its faults are of no interest.
  std::optional<Hash> key;       ///< For finding duplicates.
  PlayerMarks players;           ///< With a key.
  bool annotated = false;        ///< Dropping it as a duplicate would lose something.
};

class Selection {
 public:
  void declare(Options& options);
  /// Checks the options together, and reads the file of --table.
  void start(const InputOptions& input, PathRegister& paths);
  /// For --variations, which a command declares itself, as it may mean more there.
  void cover_variations() { filter_.variations(); }

  /// Runs on any thread.
  [[nodiscard]] TestResult test(const CheckedRecord& checked) const;
  /// Runs on any thread, for a game that passed and is fit to stand for its copies.
  void add_key(const Game& game, TestResult& tested) const;
  /// Runs in input order, and has the last word.
  bool selects(const TestResult& tested);
  void summarise(std::vector<std::string>& counts, std::string& notes) const;

  /// The positions whose continuations `stats --next` counts. With --match-mirror each odd one is
  /// the reflection of the one before it.
  [[nodiscard]] const std::vector<Position>& targets() const {
    return query().positions.empty() ? query().openings : query().positions;
  }
  [[nodiscard]] bool matches_mirror() const { return query().match_mirror; }
  /// The text of --player, if it was given once and all the games that are selected are that
  /// player's.
  [[nodiscard]] std::optional<std::string> only_player() const;
  [[nodiscard]] const EccoTable& opening_table() const { return table_of(query()); }
  [[nodiscard]] const Query& query() const { return detail::FilterTests::of(filter_); }

 private:
  void declare_tag_tests(Options& options);
  void declare_move_tests(Options& options);

  GameFilter filter_;
  OpeningOptions openings_;
  std::vector<std::string> players_;  // As they were given.
  std::optional<Sameness> sameness_;
  bool invert_ = false;

  KeySet seen_;
  std::uint64_t duplicates_ = 0;
  std::uint64_t annotated_duplicates_ = 0;
  std::uint64_t other_players_ = 0;  // Among the duplicates.
  std::uint64_t undated_ = 0;
  std::uint64_t unsound_ = 0;
};

}  // namespace xiangqi::cli
