// The base of the commands that write games. It handles the output options, --rejects and the
// summary. The library's `Exporter` does the writing.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "cli/game_command.hpp"

namespace xiangqi::cli {

/// A game that has been encoded in the output's format, and is waiting to be written.
struct ConvertedGame : PreparedGame {
  [[nodiscard]] std::size_t bytes() const override;
  void clear() override;
  [[nodiscard]] bool prints() const override { return has_output; }

  bool has_output = false;
  EncodedGame encoded;
  /// True if nothing of the game is cut or left out, even if it has errors.
  bool is_written_whole = false;
  /// The game's bytes in the input, kept only if it may go to --rejects.
  std::string original;
};

/// For a command that does slow work on a game after it has been taken.
struct KeptGame : ConvertedGame {
  [[nodiscard]] std::size_t bytes() const override;
  void clear() override;

  Game game;
};

class WritingCommand : public GameCommand {
 protected:
  void declare_own(Options& options) override;
  /// Adds convert's options, which `declare_own` borrows for the other commands.
  void declare_writing_options(Options& options);
  void start() override;
  void finish() override;
  [[nodiscard]] OutputFormat output_format() const override {
    const WritableFormat& format = exporter_->format();
    return {format.name, format.extension, format.any_encoding, true};
  }
  [[nodiscard]] bool has_real_output() const override { return exporter_->totals().written > 0; }
  void summarise(std::vector<std::string>& counts, std::string& notes) const override;

  /// Opens a further output, such as the file of --report. Call this after `start`. The path "-"
  /// means standard output, unless the games go there. If the file will hold games, as that of
  /// --problems does, all of them must be shorter than `too_many_plies`; an old file with a longer
  /// game is then refused at once.
  void open_report(const std::string& path, std::optional<OutputFile>& report,
                   std::string_view option = "--report", const OutputFormat& format = kJsonLines,
                   int too_many_plies = 0);
  /// Moves a report to its final path, if it was opened.
  void close_report(std::optional<OutputFile>& report);

  [[nodiscard]] Exporter& exporter() { return *exporter_; }
  /// The folder of --out-dir, if that was given.
  [[nodiscard]] const std::optional<std::string>& folder() const { return folder_; }
  [[nodiscard]] bool adds_tags_from_file() const { return source_tag_ || title_from_file_; }
  /// Whether --variations was given. A command that gives the option a wider meaning rewords its
  /// help.
  [[nodiscard]] bool covers_variations() const { return writing_.variations; }

  // The next functions run on any thread. Most commands need only `convert`, which calls the
  // others.
  void convert(const JobInput& input, ConvertedGame& converted) const;
  /// Treats a broken game as --on-error says. Returns false if the game is left out.
  bool make_writable(const JobInput& input, ConvertedGame& converted) const;
  /// Applies --mirror and the tags from the file to a game that `make_writable` has passed, and
  /// encodes it.
  void write_game(Game& game, ConvertedGame& converted) const;
  void mirror_if_asked(Game& game) const;
  /// Applies --source-tag and --title-from-file.
  void add_tags_from_file(Game& game) const;
  void encode(const Game& game, ConvertedGame& converted) const;
  /// Keeps the game's original bytes if --rejects may need them.
  void keep_original(const JobInput& input, ConvertedGame& converted) const;

  // The next functions run in the order of the input. Most commands need only `deliver`, which
  // calls the others.
  /// Sends the game to the output, to the rejects, or to both. Returns false to end the run.
  bool deliver(const InputFile& file, std::uint64_t number, ConvertedGame& converted);
  /// Applies --rejects and --on-error stop to a game as it is read. Returns false to end the run.
  bool handle_errors(const InputFile& file, std::uint64_t number, const ConvertedGame& converted);
  /// Saves the game's original bytes in the folder of --rejects, if that was given.
  void reject(const InputFile& file, std::uint64_t number, const ConvertedGame& converted);
  /// Writes a game to the output. A command may put this off until `finish`.
  void send(const InputFile& file, std::uint64_t number, EncodedGame& encoded);

 private:
  /// Warns of an output such as "a.xfq", which would silently be written in the default format.
  void warn_of_mistyped_extension();

  WriteOptions writing_;
  bool stops_on_error_ = false;
  bool source_tag_ = false;
  bool title_from_file_ = false;
  bool mirror_ = false;
  std::optional<std::string> folder_;
  std::optional<std::string> rejects_path_;

  std::optional<StreamSink> stream_sink_;
  std::unique_ptr<FolderSink> folder_sink_;
  std::unique_ptr<Exporter> exporter_;

  std::optional<FolderSink> rejects_;
  // The `InputFile::serial` of the last input that had a rejected game.
  std::optional<std::uint64_t> last_rejected_file_;
  bool rejects_file_is_open_ = false;
  std::uint64_t rejected_ = 0;  // Games that were saved in the folder of --rejects.
  std::uint64_t left_out_ = 0;  // Games that the exporter refused.
};

}  // namespace xiangqi::cli
