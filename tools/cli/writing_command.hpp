// What the commands that write games share: the output options, and what becomes of a broken game.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "cli/game_command.hpp"
#include "cli/output/destination.hpp"
#include "formats/write_plan.hpp"

namespace xiangqi::cli {

/// A game in the output's format; its bytes are in `out`.
struct ConvertedGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override;
  void clear() override;

  bool has_output = false;
  bool cut = false;  ///< At a bad move.
  std::vector<Message> lost;
  std::string original;  ///< Its bytes in the input, if it may go to --rejects.
};

class WritingCommand : public GameCommand {
 protected:
  void declare_own(Options& options) override;
  void start() override;
  void finish() override;
  [[nodiscard]] Content content() const override {
    const Format& format = plan_->format();
    return {format.name, format.extension, format.is_text, &format};
  }
  [[nodiscard]] bool has_product() const override { return written_ > 0; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override;

  /// Opens the file of --report, after `start`. "-" is standard output, if the games leave it free.
  /// A file that gets games, such as that of --problems, has none as long as `too_many_plies`.
  void open_report(const std::string& path, std::optional<OutputFile>& report,
                   std::string_view option = "--report", int too_many_plies = 0);
  /// Puts that file in its place, if it was opened.
  void close_report(std::optional<OutputFile>& report);
  [[nodiscard]] const std::optional<std::string>& folder() const { return folder_; }
  [[nodiscard]] bool mirrors() const { return mirror_; }
  /// Whether --out-dir was given.
  [[nodiscard]] bool writes_folder() const { return folder_.has_value(); }
  /// Whether --variations was given. A command that makes more of it rewords its help.
  [[nodiscard]] bool covers_variations() const { return request_.variations; }
  [[nodiscard]] bool needs_file_for_each_game() const {
    return plan_->format().one_game || plan_->wants_one_game();
  }

  // These run on any thread.
  /// Cuts the bad lines of a game that is to be written; false if it is to be left out.
  bool make_writable(const CheckedRecord& checked, ConvertedGame& game) const;
  /// Writes a game that `make_writable` passed into `game.out`.
  void write_game(const CheckedRecord& checked, ConvertedGame& game) const;
  /// The same for a game that has left its source behind. An error names it as `file`'s game.
  void write_game(Game& record, const SourceFile& file, Result closing_result,
                  ConvertedGame& game) const;
  /// If --source-tag was given. `write_game` does it too.
  void add_source_tag(Game& game, const SourceFile& file) const;
  void keep_original(const CheckedRecord& checked, ConvertedGame& game) const;

  // These run in input order.
  /// Sends the game to the output, to the rejects, or to both; false ends the run.
  bool deliver(const SourceFile& file, std::uint64_t number, ConvertedGame& game);
  /// The first half of that, for every game as it is read: the rejects, and --on-error stop.
  bool screen(const SourceFile& file, std::uint64_t number, const ConvertedGame& game);
  /// The second half, for a game that has output. It may wait until `finish`.
  void send(const SourceFile& file, std::uint64_t number, ConvertedGame& game);
  /// For the summary. `send` does it too, so this is for a game that is packed to wait.
  void count_losses(const ConvertedGame& game);
  void reject(const SourceFile& file, std::uint64_t number, const ConvertedGame& game);

 private:
  enum class OnError : std::uint8_t { kSkip, kTruncate, kStop };

  WriteRequest request_;
  OnError on_error_ = OnError::kSkip;
  bool source_tag_ = false;
  bool mirror_ = false;
  std::optional<std::string> folder_;
  std::optional<std::string> rejects_path_;

  std::optional<WritePlan> plan_;
  std::optional<Destination> destination_;
  std::optional<OutputTree> rejects_;
  std::uint64_t written_ = 0;
  std::uint64_t cut_ = 0;
  std::uint64_t rejected_ = 0;
  bool several_in_one_file_ = false;
  std::map<std::string, std::uint64_t> lost_;  // How many games lost each thing.
};

}  // namespace xiangqi::cli
