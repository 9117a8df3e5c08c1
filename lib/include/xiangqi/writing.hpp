// Writing games, as `xiangqi convert` does. `Exporter` does all the work, and knows the formats,
// the names of files and what each format loses. `GameWriter`, `convert_game` and `write_game` are
// shorter ways to call it for one file in memory.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

/// The facts about a format, or about the files for one program. The views never expire.
struct WritableFormat {
  std::string_view name;       ///< Such as "pgn" or "xqwizard".
  std::string_view extension;  ///< With its dot.
  bool one_game = false;       ///< A file holds one game, or the program reads only the first.
  bool any_encoding = false;   ///< The format is text whose encoding may be chosen.
  bool binary = false;         ///< The format is no text at all, and not for a terminal.
  /// The notations that may be chosen; empty if there is no choice.
  std::vector<Notation> notations{};
};

// The values of `WriteOptions::format`, `program` and `encoding`, in the order of the help.
[[nodiscard]] std::vector<WritableFormat> writable_formats();
[[nodiscard]] std::vector<WritableFormat> writable_programs();
[[nodiscard]] std::vector<std::string_view> writable_encodings();

/// The format that a file name asks for by its extension; empty if the extension does not tell.
[[nodiscard]] std::string_view format_for_file(std::string_view path);
/// Whether the extension is only ever that of a game record, as ".pgn" is and ".txt" is not.
[[nodiscard]] bool has_record_extension(std::string_view path);
/// Whether the extension is one that some format's files get, which ".txt" also is.
[[nodiscard]] bool has_format_extension(std::string_view path);
/// Whether a file's extension stands for other content than the extension `usual` does. That holds
/// for "games.pdf" if `usual` is ".pgn", but not for "games.bak", nor for "games.txt" if `is_text`.
[[nodiscard]] bool has_misleading_extension(std::string_view path, std::string_view usual,
                                            bool is_text);

/// The name of the one file or folder among the inputs, without its extension, as a title for what
/// is made from it. It is empty for several inputs, and for an input without a name.
[[nodiscard]] std::string collection_name(const std::vector<std::string>& inputs);
/// A portable name, without an extension, for one file that is made from the inputs: their
/// `collection_name`, or else "games".
[[nodiscard]] std::string output_stem(const std::vector<std::string>& inputs);
/// A tag's value as a file name that is harmless on any system. Different values may share a name.
[[nodiscard]] std::string file_name_for(std::string_view value);
/// A relative path that every system allows, and that cannot lead out of its folder: "CON" becomes
/// "_CON", "a:b" becomes "a_b", and a dot or a space at the end of a name becomes "_".
[[nodiscard]] std::string portable_path(std::string_view path);

/// What becomes of a game with a bad move or a bad start position.
enum class BrokenGame : std::uint8_t {
  /// A game with an error in its start or its main line is left out. A bad variation is cut, and
  /// what is cut is quoted in a comment.
  kRefuse,
  /// A bad main line is cut in the same way, and the game then has no result.
  kTruncate,
  /// The game is written whole, in its own notation, so that it reads back with the same fault. A
  /// game that would not read back so is treated as for `kTruncate`. Only for PGN and JSON Lines.
  kKeep,
};

/// How games are written. Formats, encodings and programs have the same names as on the command
/// line, and an empty name selects the default. An unknown name, or choices that do not go
/// together, throw `std::invalid_argument`.
struct WriteOptions {
  std::string format{};  ///< As --to. By default "pgn", or what the program needs.
  std::optional<Notation> notation{};
  /// As --output-encoding: "utf-8", "utf-16le", "utf-16be", "gb18030", "gbk" or "big5".
  std::string encoding{};
  /// As --for: "xqwizard", "ccbridge", "xboard", "pychess" or "excel". The first two read only the
  /// first game of a file.
  std::string program{};
  BrokenGame on_error = BrokenGame::kRefuse;
  /// The language of the losses, and of the comment that quotes what was cut.
  Language language = Language::kEnglish;
  /// As --variations: "positions", "moves", "uci" and "fen" cover the whole tree.
  bool variations = false;
  /// If true, the formats "moves", "uci", "fen", "positions" and "csv" also report the loss of
  /// things that they always drop, such as comments.
  bool all_losses = false;
  /// The output's name, whose extension chooses the format if no other option does.
  std::string file_name{};
  /// Whoever reads the output knows the start position already, so the format "moves" need not
  /// repeat it.
  bool start_is_known = false;
  /// The paths that the games come from. `FileLayout::kFewest` names its file after them.
  std::vector<std::string> inputs{};
};

/// Where an `Exporter` sends its files, one after another.
class FileSink {
 public:
  FileSink() = default;
  FileSink(const FileSink&) = delete;
  FileSink& operator=(const FileSink&) = delete;
  virtual ~FileSink() = default;

  /// Starts a file that is named after an input. For the input "a/b.pgn" and the extension ".xqf",
  /// game 1 gets "a/b.xqf" and game 2 gets "a/b-2.xqf". If that name is taken, "~2", "~3" and so on
  /// go before the game's number. Returns false if the sink refuses the file.
  bool begin_file(std::string_view input_path, std::uint64_t game, std::string_view extension);
  /// Appends to the file that was begun last, or to the one stream.
  virtual void write(std::string_view bytes) = 0;

 protected:
  enum class Opened : std::uint8_t { kYes, kNameIsTaken, kRefused };
  /// Ends the previous file, and starts one under this relative path. A stream has no files.
  virtual Opened open(const std::string& /*path*/) { return Opened::kRefused; }

 private:
  // For each name that was wanted more than once, the last N that was tried as "~N". The key is the
  // hash of the name.
  std::unordered_map<std::size_t, std::uint64_t> last_copies_;
};

struct NamedFile {
  std::string name;
  std::string bytes;
};

/// A sink that keeps its files in memory. Their names are portable, and differ in more than case.
class MemoryFiles final : public FileSink {
 public:
  void write(std::string_view bytes) override;
  /// Returns what was written since the last call, and forgets it. Bytes that continue an earlier
  /// file, or that belong to a stream, come first and have no name.
  [[nodiscard]] std::vector<NamedFile> take() { return std::exchange(files_, {}); }

 private:
  Opened open(const std::string& path) override;

  std::vector<NamedFile> files_;
  std::set<std::string> folded_names_;
};

/// How an `Exporter` shares games out to files.
enum class FileLayout : std::uint8_t {
  kOneStream,  ///< All games go to `FileSink::write`, and no file is begun.
  kLikeInput,  ///< A file for each input file, or for each game if a file holds only one.
  kFewest,     ///< One file named by `output_stem`, or a file for each game if it holds only one.
};

/// One game in the output's format. `Exporter::encode` fills it on any thread, and `send` takes it
/// in output order.
struct EncodedGame {
  NumberedText bytes;
  std::vector<Message> lost;  ///< What the format or the encoding could not hold.
  bool cut = false;           ///< The game, or one of its variations, was cut at a bad move.
  Message refusal;            ///< Why the game is left out; empty if it is not.

  /// Empties the object, so that it can be reused for another game.
  void clear();
};

/// What an `Exporter` has written so far.
struct ExportTotals {
  std::uint64_t written = 0;
  std::uint64_t cut = 0;  ///< How many of the written games were cut at a bad move.
  /// Each thing that was lost, in words, and how many games lost it; in order of first occurrence.
  std::vector<std::pair<std::string, std::uint64_t>> lost;
  /// Several games share a file, although the chosen program reads only the first.
  bool hides_games = false;
};

/// Turns games into files. A simple caller gives each game to `add`, and then calls `finish`. A
/// `GameJob` takes the steps apart: `make_writable` and `encode` on any thread, and `send` in
/// order.
class Exporter {
 public:
  /// The sink must outlive the exporter. `make_store` makes the store for games that cannot be
  /// written at once: the games of a CBL library, and the games given to `hold`.
  Exporter(const WriteOptions& options, FileSink& sink, FileLayout layout = FileLayout::kOneStream,
           StoreMaker make_store = memory_store);
  Exporter(const Exporter&) = delete;
  Exporter& operator=(const Exporter&) = delete;
  ~Exporter();

  /// The format that the options lead to. Its `one_game` also holds for the chosen program.
  [[nodiscard]] const WritableFormat& format() const;
  [[nodiscard]] const ExportTotals& totals() const;
  /// True if the one stream has a game and its format cannot hold a second. `send` then throws
  /// `std::invalid_argument`.
  [[nodiscard]] bool is_full() const;

  /// Calls `make_writable`, `encode` and `send`. The result says what became of the game, and is
  /// valid until the next call.
  const EncodedGame& add(const Game& game);
  /// Ends the last file. A further game begins a new file.
  void finish();

  /// Treats a broken game as `WriteOptions::on_error` says. Returns false if it is left out.
  bool make_writable(Game& game, EncodedGame& encoded) const;
  /// Writes a game that `make_writable` has accepted into `encoded`. Returns false if the format
  /// cannot hold the game at all.
  bool encode(const Game& game, EncodedGame& encoded) const;
  /// Writes an encoded game to the sink. Returns false if the sink refuses its file.
  bool send(const InputFile& file, std::uint64_t number, EncodedGame& encoded);
  /// Likewise, under the file and the number that the game itself gives.
  bool send(const Game& game, EncodedGame& encoded);

  /// For a job that changes the order of games: stores what `send` needs, and counts the game's
  /// losses. Returns the place for `recall`. Places rise from one call to the next.
  [[nodiscard]] std::uint64_t hold(const InputFile& file, std::uint64_t number,
                                   EncodedGame& encoded);
  /// Loads what `hold` stored at this place, ready for `send`.
  void recall(std::uint64_t place, InputFile& file, std::uint64_t& number, EncodedGame& encoded);
  /// Adds a loss to the totals that the caller itself caused, and not the format.
  void count_loss(const std::string& what);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Thrown for a game that is broken, or that the format cannot hold at all.
class UnwritableGame : public std::invalid_argument {
 public:
  explicit UnwritableGame(Message reason)
      : std::invalid_argument(reason.text()), reason_(std::move(reason)) {}
  /// The text of `what`, as a message for any language.
  [[nodiscard]] const Message& reason() const { return reason_; }

 private:
  Message reason_;
};

/// What one game adds to a file.
struct WrittenPart {
  /// The bytes may begin with the file's heading. They are empty for a CBL library: its index comes
  /// first, so all its games are held until the end.
  std::string bytes;
  std::vector<Message> lost;  ///< What the format or the encoding could not hold.
  bool cut = false;           ///< The game, or one of its variations, was cut at a bad move.
};

/// Writes many games as one file, which is the bytes of each `add` and then those of `finish`.
class GameWriter {
 public:
  explicit GameWriter(const WriteOptions& options = {}) : exporter_(options, file_) {}

  /// Throws `UnwritableGame` for a game that is left out, and a plain `std::invalid_argument` for
  /// a second game in a format that holds one. The file can go on after either.
  [[nodiscard]] WrittenPart add(const Game& game);
  /// Returns the rest of the file. A further `add` begins a new file.
  [[nodiscard]] std::string finish();
  [[nodiscard]] const ExportTotals& totals() const { return exporter_.totals(); }

 private:
  std::string take_bytes();

  MemoryFiles file_;
  Exporter exporter_;
};

struct WrittenGame {
  std::string bytes;              ///< A whole file; text is UTF-8 unless the options say otherwise.
  std::vector<std::string> lost;  ///< What the format could not hold.
  bool cut = false;               ///< The game, or one of its variations, was cut at a bad move.
};

/// Makes the file that `GameWriter` would make of this one game, and throws what it would throw.
[[nodiscard]] WrittenGame convert_game(const Game& game, const WriteOptions& options);
/// `convert_game` with only the two commonest options.
[[nodiscard]] inline WrittenGame write_game(const Game& game, std::string_view format = "pgn",
                                            std::optional<Notation> notation = {}) {
  return convert_game(game, {std::string(format), notation});
}

}  // namespace xiangqi
