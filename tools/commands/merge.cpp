#include <algorithm>
#include <cassert>
#include <map>
#include <set>
#include <variant>

#include <fmt/format.h>

#include "cli/writing_command.hpp"
#include "xiangqi/text.hpp"

namespace xiangqi::cli {
namespace {

/// A game on its way into the merger.
struct IncomingCopy : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override {
    return ConvertedGame::bytes() + copy.bytes.capacity();
  }
  void clear() override {
    ConvertedGame::clear();
    copy = {};
  }

  PreparedCopy copy;  ///< `copy.bytes` is empty if the game is left out.
};

/// A game on its way out of the merger.
struct OutgoingGame {
  MergedGame merged;
  ConvertedGame converted;
};

class MergeCommand : public CommandFor<IncomingCopy, WritingCommand> {
  [[nodiscard]] About about() const override {
    return {"merge",
            tr("Write each game once, with the notes of all its copies"),
            {{tr("Join two collections"), "xiangqi merge old.cbl new/ -o all.pgn"},
             {tr("Keep a list of what was joined and what was not"),
              "xiangqi merge games/ --match-mirror --report merged.jsonl -o all.pgn"}}};
  }

  void declare_own(Options& options) override {
    options.flag("match-mirror", match_mirror_, tr("Treat a left-right reflection as a copy"));
    options.path("report", "FILE", report_path_,
                 tr("List the copies, new games, pairs kept apart and near copies, as JSON lines"));
    options.path("suggest-names", "FILE", names_path_,
                 tr("Write the names that seem misspelt as a table for edit --rename"));
    WritingCommand::declare_own(options);
  }

  void start() override {
    WritingCommand::start();
    if (report_path_) open_report(*report_path_, report_);
    if (names_path_ && names_path_ == report_path_)
      throw UsageError(tr("{option} and {other} are both {file}; name two files", "--suggest-names",
                          "--report", *names_path_));
    if (names_path_) open_report(*names_path_, names_, "--suggest-names", {"csv", ".csv"});
    merger_.emplace(match_mirror_, program_language(), scratch_store);
  }

  void prepare_game(const JobInput& input, IncomingCopy& game) const override {
    if (make_writable(input, game) && fits_format(input.game, game)) {
      add_tags_from_file(input.game);
      merger_->prepare(input.game, game.copy);
    }
    keep_original(input, game);
  }

  /// Whether the output's format can hold the game. A format refuses only a start position that no
  /// real game has, so only such a game is encoded as a trial. Doing that now lets the game count
  /// as broken while its original bytes are still available.
  bool fits_format(const Game& game, IncomingCopy& trial) const {
    if (game.start == Setup::opening() ||
        std::holds_alternative<Position>(Position::from(game.start)))
      return true;
    encode(game, trial);
    return trial.has_output;
  }

  bool take_game(const InputFile& file, std::uint64_t number, IncomingCopy& game) override {
    if (!handle_errors(file, number, game)) return false;
    if (game.copy.bytes.empty()) return true;
    merger_->add_prepared(file, number, game.encoded.cut, game.copy);
    copies_in_first_input_ += file.input_index == 0 ? 1 : 0;
    return true;
  }

  void finish() override {
    merger_->find_copies();
    for (const ApartPair& pair : merger_->apart()) {
      const auto [earlier, later] = std::minmax(pair.first, pair.second);
      if (earlier < copies_in_first_input_) kept_apart_from_first_input_.insert(later);
    }
    // With --out-dir each input has an output of its own, and keeps each of its games.
    const auto next_batch = [&] { return merger_->next_batch(folder().has_value()); };
    for (auto batch = next_batch(); !batch.empty(); batch = next_batch()) {
      std::vector<OutgoingGame> games(batch.size());
      parallel_for(batch.size(), threads(), [&](std::size_t i) {
        MergedGame& merged = games[i].merged = merger_->merge(batch[i]);
        games[i].converted.encoded.cut = merged.cut;
        write_game(merged.game, games[i].converted);
      });
      for (std::size_t i = 0; i < batch.size(); ++i) {
        auto& [merged, converted] = games[i];
        assert(converted.has_output);  // `fits_format` has checked this.
        send(merged.first_file, merged.game.number, converted.encoded);
        if (batch[i] == merged.copies.front()) count_merged(merged);
      }
    }
    write_findings();
    WritingCommand::finish();
    close_report(report_);
    close_report(names_);
  }

  /// Writes what is known only once all games are merged.
  void write_findings() {
    if (report_) {
      for (const ApartPair& pair : merger_->apart()) report_->write(merger_->apart_json(pair));
      for (const NearPair& pair : merger_->near_copies()) {
        report_->write(merger_->near_json(pair));
        ++near_pairs_;
      }
    }
    if (!names_) return;
    const std::vector<NameSuggestion> suggestions = merger_->name_suggestions();
    names_->write(name_table_text(suggestions));
    suggested_names_ = suggestions.size();
  }

  /// Counts and reports a game that the first of several inputs lacks.
  void count_new(const MergedGame& merged) {
    constexpr std::size_t kMaxNamed = 3;
    if (report_) report_->write(merger_->new_json(merged));
    const auto has_twin = [&](std::size_t copy) {
      return kept_apart_from_first_input_.contains(copy);
    };
    doubtful_new_games_ +=
        std::any_of(merged.copies.begin(), merged.copies.end(), has_twin) ? 1U : 0U;
    if (++new_games_ > kMaxNamed) return;
    first_new_games_.push_back(printable(
        tr("{file}, game {number}", merged.game.file, std::to_string(merged.game.number))));
  }

  /// Counts and reports a merged game, once however many files it is written to.
  void count_merged(const MergedGame& merged) {
    // This bounds memory, since a collection may have any number of different tags.
    constexpr std::size_t kMaxCountedTags = 1'000;
    joined_ += merged.copies.size() - 1;
    games_with_rivals_ += merged.rivals.empty() ? 0U : 1U;
    std::string_view previous;
    for (const Tag& rival : merged.rivals) {
      const bool has_room =
          rivals_by_tag_.size() < kMaxCountedTags || rivals_by_tag_.contains(rival.name);
      if (std::exchange(previous, rival.name) != rival.name && has_room)
        ++rivals_by_tag_[rival.name];
    }
    if (report_ && merged.copies.size() > 1) report_->write(merger_->merged_json(merged));
    if (merged.copies.front() >= copies_in_first_input_) count_new(merged);
  }

  [[nodiscard]] bool always_summarises() const override { return true; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override {
    WritingCommand::summarise(counts, notes);
    if (joined_ > 0)
      counts.push_back(tr_n("{count} copy merged", "{count:commas} copies merged", joined_));
    if (const std::size_t pairs = merger_->apart().size(); pairs > 0)
      counts.push_back(tr_n("{count} pair kept apart", "{count:commas} pairs kept apart", pairs));
    if (near_pairs_ > 0)
      counts.push_back(
          tr_n("{count} pair of near copies", "{count:commas} pairs of near copies", near_pairs_));
    notes += note_on_new_games() + note_on_rivals();
    if (names_) {
      notes += tr_n("{count} name seems misspelt; check the table before you use it",
                    "{count:commas} names seem misspelt; check the table before you use it",
                    suggested_names_) +
               '\n';
    }
    if (!merger_->apart().empty() && !report_)
      notes += tr("--report lists the pairs that were kept apart, and why") + '\n';
  }

  /// The summary's line on what the later inputs add to the first. It is empty for a single input.
  [[nodiscard]] std::string note_on_new_games() const {
    if (common().job.paths.size() < 2) return {};
    const std::string library = printable(to_valid_utf8(common().job.paths.front()));
    if (new_games_ == 0) return tr("no game is new to {library}", library) + '\n';
    std::vector<std::string> named = first_new_games_;
    if (new_games_ > named.size()) named.emplace_back("…");
    return tr_n("{count} game is new to {library}: {games:semicolons}",
                "{count:commas} games are new to {library}: {games:semicolons}", new_games_,
                library, named) +
           '\n' + note_on_doubtful_new_games();
  }

  [[nodiscard]] std::string note_on_doubtful_new_games() const {
    if (doubtful_new_games_ == 0) return {};
    return tr_n("{count} of the new games has the moves of a game there, but was kept apart",
                "{count:commas} of the new games have the moves of a game there, but were kept "
                "apart",
                doubtful_new_games_) +
           '\n';
  }

  /// The summary's line on rival values, which are the values of a tag on which a game's copies
  /// disagree. It is empty if no game has any.
  [[nodiscard]] std::string note_on_rivals() const {
    constexpr std::size_t kMaxNamedTags = 8;
    if (games_with_rivals_ == 0) return {};
    std::vector<std::pair<std::string, std::uint64_t>> counts(rivals_by_tag_.begin(),
                                                              rivals_by_tag_.end());
    std::stable_sort(counts.begin(), counts.end(),
                     [](const auto& a, const auto& b) { return a.second > b.second; });
    std::vector<std::string> tags;
    for (std::size_t i = 0; i < std::min(counts.size(), kMaxNamedTags); ++i)
      tags.push_back(fmt::format("{} {}", printable(counts[i].first), counts[i].second));
    if (counts.size() > tags.size()) tags.emplace_back("...");
    return tr_n("rival tag values in {count} game ({tags:commas}), kept in tags such as {example}",
                "rival tag values in {count:commas} games ({tags:commas}), kept in tags such as "
                "{example}",
                games_with_rivals_, tags, printable(counts.front().first + "_2")) +
           '\n';
  }

  bool match_mirror_ = false;
  std::optional<std::string> report_path_;
  std::optional<OutputFile> report_;
  std::optional<std::string> names_path_;
  std::optional<OutputFile> names_;

  std::optional<GameMerger> merger_;
  std::uint64_t joined_ = 0;
  std::size_t copies_in_first_input_ = 0;
  std::set<std::size_t> kept_apart_from_first_input_;  // Indexes of copies.
  std::uint64_t new_games_ = 0;
  std::uint64_t doubtful_new_games_ = 0;      // The new games that have such a copy.
  std::vector<std::string> first_new_games_;  // The first few, for the summary.
  std::uint64_t near_pairs_ = 0;
  std::size_t suggested_names_ = 0;
  std::uint64_t games_with_rivals_ = 0;
  // For each tag, the number of games that have rival values for it.
  std::map<std::string, std::uint64_t> rivals_by_tag_;
};

}  // namespace

std::unique_ptr<Command> make_merge() { return std::make_unique<MergeCommand>(); }

}  // namespace xiangqi::cli
