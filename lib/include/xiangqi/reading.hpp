// Reading and checking whole games.
//
// A program that links only `xiangqi::core` has no files, archives or threads. It lacks `read_path`
// and `GameReader::from_path`, and gets an "unsupported-format" error for the bytes of an archive.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/notation.hpp"
#include "xiangqi/referee.hpp"

namespace xiangqi {

/// The names that `ReadOptions::format` takes, such as "pgn". The views never expire.
[[nodiscard]] std::vector<std::string_view> readable_formats();
/// The names that `ReadOptions::encoding` takes. It also takes their usual aliases.
[[nodiscard]] std::vector<std::string_view> readable_encodings();

/// The standard name of an encoding, such as "gbk" for "cp936"; empty if the name is not known.
[[nodiscard]] std::string_view standard_encoding_name(std::string_view name);

/// Whether a code may be listed in `ReadOptions::deny`. That is true of the codes that can be
/// warnings.
[[nodiscard]] constexpr bool can_deny(Code code) {
  return code >= Code::kResultMissing || code == Code::kAmbiguousMove ||
         code == Code::kImpossiblePosition;
}
/// Whether a code may be listed in `ReadOptions::allow`.
[[nodiscard]] constexpr bool can_allow(Code code) {
  return can_deny(code) || code == Code::kUnreachablePosition || code == Code::kResultMismatch;
}

/// Which mistakes in a record are repaired as it is read.
enum class RepairMode : std::uint8_t {
  kNone,
  kSure,  ///< As `xiangqi repair`: the mistakes that have only one explanation.
  /// As `--guess`: also the likeliest of several explanations, and a result that contradicts a
  /// mate.
  kGuess,
};

struct SkippedFile {
  std::string file;  ///< As `Game::file`.
  /// What kind of file it is, if that is known. Otherwise the file just holds no game.
  Message why;
};

/// How games are read. Formats and encodings have the same names as on the command line. An unknown
/// name, or any other wrong option, throws `std::invalid_argument` before anything is read.
struct ReadOptions {
  std::string format{};                ///< Empty to detect the format from the content.
  std::string encoding{};              ///< Empty to detect the encoding from the content.
  std::optional<Notation> notation{};  ///< If set, only moves in this notation are accepted.
  /// The referee's settings. Fewer than 2 repetitions count as 2, and a negative move limit counts
  /// as no limit.
  RefereeSettings referee{};

  /// A file name for bytes or a stream. Its extension is a hint to the format, and the name becomes
  /// `Game::file`. An empty name stands for "-".
  std::string name{};

  /// As `--allow`: faults with these codes are not reported, even if the codes are denied too. Only
  /// codes that can be warnings, `kUnreachablePosition` and `kResultMismatch` can be allowed.
  std::vector<Code> allow{};
  /// As `--deny`: faults with these codes are errors. Only codes that can be warnings can be
  /// denied.
  std::vector<Code> deny{};
  /// As `--strict`: every warning is an error, and so is playing on after a ruling that is certain.
  bool strict = false;

  /// How many threads read and check; 0 for one on each core. The games and their order are the
  /// same for any number, and a handler is always called on the caller's own thread. With more than
  /// one, a stream is read ahead by other threads, one at a time. `xiangqi::core` ignores this.
  int threads = 1;
  /// If set, this is called on the caller's thread before each game. Returning false ends the read.
  std::function<bool()> keep_going{};

  /// The language of `Diagnostic::message`, `Ruling::why`, the comments of repairs, and the error
  /// for a file that cannot be read.
  Language language = Language::kEnglish;

  /// Which mistakes to repair. A repaired game is checked again. It lists the changes in
  /// `Game::repairs`, gets the tag Repaired, and keeps the original text in a comment.
  RepairMode repair = RepairMode::kNone;

  /// If set, this is called on the caller's thread now and then while no game arrives, as in a
  /// large folder of other files. An exception from it passes through unchanged, and a `GameReader`
  /// can still be used afterwards.
  std::function<void()> while_waiting{};

  /// The ids of `Candidate`s from an earlier read. Each of these moves is put into its line before
  /// other repairs, whatever `repair` says. Copies of a game with the same tags and moves are
  /// repaired alike.
  std::vector<std::string> chosen{};

  /// If set, this is called on the caller's thread for each file in a folder or an archive that is
  /// skipped. These are the files that `--list-skipped` names.
  std::function<void(const SkippedFile& skipped)> on_skipped{};
};

/// Gets each game in order. A fault of a whole file, such as "no-game", arrives as a game without
/// moves whose `number` is 0 and whose diagnostics say what is wrong.
using GameHandler = std::function<void(const Game& game)>;

// In the next three functions, an exception from the handler or the stream ends the read, and
// passes through unchanged.

/// Reads a file, a folder or an archive. Throws `std::runtime_error` if a file cannot be read.
void read_path(const std::string& path, const GameHandler& handler,
               const ReadOptions& options = {});
/// Reads a stream to its end. Throws `std::runtime_error` if the stream fails.
void read_stream(std::istream& stream, const GameHandler& handler, const ReadOptions& options = {});
/// Reads all games from bytes in memory, in any format and encoding.
[[nodiscard]] std::vector<Game> read_games(std::string_view bytes, const ReadOptions& options = {});

/// Gives the same games as `read_path`, `read_stream` and `read_games`, but one game at each call.
/// It reads only a little ahead, so its memory does not grow with the input, and a caller may stop
/// at any game:
///
///     GameReader reader = GameReader::from_path("games.zip");
///     while (const std::optional<Game> game = reader.next()) ...
class GameReader {
 public:
  /// Reads bytes in memory, which the reader owns.
  [[nodiscard]] static GameReader from_bytes(std::string bytes, const ReadOptions& options = {});
  /// Reads a stream. The stream must outlive the reader, and nothing else may use it while the
  /// reader exists.
  [[nodiscard]] static GameReader from_stream(std::istream& stream,
                                              const ReadOptions& options = {});
  /// Reads a file, a folder or an archive. If the path cannot be opened, the first call of `next`
  /// throws.
  [[nodiscard]] static GameReader from_path(const std::string& path,
                                            const ReadOptions& options = {});

  /// A reader that was moved from has no more games.
  GameReader(GameReader&& other) noexcept;
  GameReader& operator=(GameReader&& other) noexcept;
  /// Ends the read, and waits for its threads.
  ~GameReader();

  /// The next game or fault of a file; nothing at the end. For a file that cannot be read it throws
  /// `std::runtime_error`, and the next call goes on after that file. What a stream throws comes
  /// out unchanged, and ends the read.
  [[nodiscard]] std::optional<Game> next();

  // Any thread may call `stop` and `bytes_read`, even while another thread is in `next`.
  /// From now on `next` gives nothing. A `next` that is waiting for a pipe gives up; nothing can
  /// cut short a call to a `std::istream`.
  void stop();
  /// How much of the input has been read, before any unpacking. It is a little ahead of the games.
  [[nodiscard]] std::uint64_t bytes_read() const;

 private:
  struct State;
  explicit GameReader(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace xiangqi
