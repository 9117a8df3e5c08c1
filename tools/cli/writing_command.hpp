// What the commands that write games share: the output options, --rejects, and the summary. The
// library's `Exporter` does the writing.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/game_command.hpp"

namespace xiangqi::cli {

/// A game in the output's format, waiting for its turn.
struct ConvertedGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override;
  void clear() override;
  [[nodiscard]] bool prints() const override { return has_output; }

  bool has_output = false;
  EncodedGame encoded;
  bool is_written_whole = false;  ///< It has errors, but nothing of it is cut or left out.
  std::string original;           ///< Its bytes in the input, if it may go to --rejects.
};

class WritingCommand : public GameCommand {
 protected:
  void declare_own(Options& options) override;
  void start() override;
  void finish() override;
  [[nodiscard]] Content content() const override {
    const WritableFormat& format = exporter_->format();
    return {format.name, format.extension, format.any_encoding, true};
  }
  [[nodiscard]] bool has_product() const override { return exporter_->totals().written > 0; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override;

  /// Opens the file of --report, after `start`. "-" is standard output, if the games leave it free.
  /// A file that gets games, such as that of --problems, has none as long as `too_many_plies`.
  void open_report(const std::string& path, std::optional<OutputFile>& report,
                   std::string_view option = "--report", int too_many_plies = 0);
  /// Puts a report in its place, if it was opened.
  void close_report(std::optional<OutputFile>& report);

  [[nodiscard]] Exporter& exporter() { return *exporter_; }
  /// The folder of --out-dir, if that was given.
  [[nodiscard]] const std::optional<std::string>& folder() const { return folder_; }
  /// Whether --variations was given. A command for which it means more rewords its help.
  [[nodiscard]] bool covers_variations() const { return writing_.variations; }

  // These functions run on any thread. `convert` is the usual use of those that follow it.
  void convert(const JobInput& input, ConvertedGame& converted) const;
  /// Treats a broken game as --on-error says. Returns false if the game is left out.
  bool make_writable(const JobInput& input, ConvertedGame& converted) const;
  /// Applies --mirror and --source-tag to a game that `make_writable` has passed, and encodes it.
  void write_game(Game& game, ConvertedGame& converted) const;
  void add_source_tag(Game& game) const;
  void encode(const Game& game, ConvertedGame& converted) const;
  /// Keeps the input's bytes for --rejects, if the game is not written whole.
  void keep_original(const JobInput& input, ConvertedGame& converted) const;

  // These functions run in the order of the input. `deliver` is the usual use of the others.
  /// Sends the game to the output, to the rejects, or to both. Returns false to end the run.
  bool deliver(const InputFile& file, std::uint64_t number, ConvertedGame& converted);
  /// Applies --rejects and --on-error stop to a game as it is read. Returns false to end the run.
  bool handle_errors(const InputFile& file, std::uint64_t number, const ConvertedGame& converted);
  void reject(const InputFile& file, std::uint64_t number, const ConvertedGame& converted);
  /// Writes a game to the output. A command may put this off until `finish`.
  void send(const InputFile& file, std::uint64_t number, EncodedGame& encoded);

 private:
  WriteOptions writing_;
  bool stops_on_error_ = false;
  bool source_tag_ = false;
  bool mirror_ = false;
  std::optional<std::string> folder_;
  std::optional<std::string> rejects_path_;

  std::optional<StreamSink> stream_sink_;
  std::unique_ptr<FolderSink> folder_sink_;
  std::unique_ptr<Exporter> exporter_;

  std::optional<FolderSink> rejects_;
  std::optional<std::uint64_t> last_rejected_file_;  // Its serial number.
  bool rejects_file_is_open_ = false;
  std::uint64_t rejected_ = 0;
};

}  // namespace xiangqi::cli
