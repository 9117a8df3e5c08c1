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

/// The names that `ReadOptions::format` takes, such as "pgn". They are valid for ever.
[[nodiscard]] std::vector<std::string_view> readable_formats();
/// Likewise for `ReadOptions::encoding`, which also takes their usual other names.
[[nodiscard]] std::vector<std::string_view> readable_encodings();

/// The standard name of an encoding, such as "gbk" for "cp936"; empty if the name is not known.
[[nodiscard]] std::string_view standard_encoding_name(std::string_view name);

/// Whether a code may be listed in `ReadOptions::deny`, which holds for those that can be warnings.
[[nodiscard]] constexpr bool can_deny(Code code) {
  return code >= Code::kResultMissing || code == Code::kAmbiguousMove ||
         code == Code::kImpossiblePosition;
}
/// Whether a code may be listed in `ReadOptions::allow`.
[[nodiscard]] constexpr bool can_allow(Code code) {
  return can_deny(code) || code == Code::kUnreachablePosition || code == Code::kResultMismatch;
}

/// Which slips are mended as a game is read.
enum class RepairMode : std::uint8_t {
  kNone,
  kSure,   ///< As `xiangqi repair`: those that have one explanation.
  kGuess,  ///< As `--guess`: also the likeliest of several, and a result that contradicts a mate.
};

struct SkippedFile {
  std::string file;  ///< As `Game::file`.
  Message why;       ///< What kind of file it is, if that is known; else it just holds no game.
};

/// Names are those of the command line. An unknown one, or any other wrong option, throws
/// `std::invalid_argument` before anything is read.
struct ReadOptions {
  std::string format{};                ///< Empty to find it from the content.
  std::string encoding{};              ///< Likewise.
  std::optional<Notation> notation{};  ///< The only one to accept.
  RefereeSettings
      referee{};  ///< Fewer than 2 repetitions count as 2, and a negative limit as none.

  /// For bytes and streams: they are read as a file of this name would be, so its extension is a
  /// hint to the format, and it becomes `Game::file`. Empty for "-".
  std::string name{};

  /// As `--allow`: these are accepted without a word, even if they are denied too. Only codes that
  /// can be warnings, `kUnreachablePosition` and `kResultMismatch` can be allowed.
  std::vector<Code> allow{};
  /// As `--deny`: these are errors. Only codes that can be warnings can be denied.
  std::vector<Code> deny{};
  /// As `--strict`: every warning is an error, and the first ruling binds.
  bool strict = false;

  /// How many threads read and check; 0 for one on each core. The games and their order are the
  /// same for any number, and a handler is always called on the caller's own thread. With more than
  /// one, a stream is read ahead by other threads, one at a time. `xiangqi::core` ignores this.
  int threads = 1;
  /// If set, it is asked on the caller's thread before each game, and false ends the read.
  std::function<bool()> keep_going{};

  /// Of `Diagnostic::message`, `Ruling::why`, the comments of repairs, and the error for a file
  /// that cannot be read.
  Language language = Language::kEnglish;

  /// A mended game is checked afresh. It lists the changes in `Game::repairs`, and has the tag
  /// Repaired and the original text in a comment.
  RepairMode repair = RepairMode::kNone;

  /// If set, it is called on the caller's thread now and then while no game comes, as in a large
  /// folder of other files. What it throws comes out unchanged, and a `GameReader` can go on.
  std::function<void()> while_waiting{};

  /// Ids of `Candidate`s from an earlier read. Each is put into its line in any mode of `repair`,
  /// and ahead of other repairs. Copies of a game with the same tags and moves are mended alike.
  std::vector<std::string> chosen{};

  /// If set, it is called on the caller's thread for each file in a folder or an archive that is
  /// passed over, as `--list-skipped` names them.
  std::function<void(const SkippedFile& skipped)> on_skipped{};
};

/// Gets each game in order. A fault of a whole file, such as "no-game", arrives as a game without
/// moves whose `number` is 0 and whose diagnostics say what is wrong.
using GameHandler = std::function<void(const Game& game)>;

// What a handler or a stream throws ends the read, and comes out of these unchanged.

/// Reads a file, a folder or an archive. Throws `std::runtime_error` if one cannot be read.
void read_path(const std::string& path, const GameHandler& handler,
               const ReadOptions& options = {});
/// Throws `std::runtime_error` if the stream fails.
void read_stream(std::istream& stream, const GameHandler& handler, const ReadOptions& options = {});
/// For bytes of any format and encoding.
[[nodiscard]] std::vector<Game> read_games(std::string_view bytes, const ReadOptions& options = {});

/// Gives the same games as those functions, one at each call. It reads only a little ahead, so its
/// memory does not grow with the input, and a caller may leave off at any game:
///
///     GameReader reader = GameReader::from_path("games.zip");
///     while (const std::optional<Game> game = reader.next()) ...
class GameReader {
 public:
  /// The reader keeps the bytes.
  [[nodiscard]] static GameReader from_bytes(std::string bytes, const ReadOptions& options = {});
  /// The stream must outlive the reader, and is the reader's alone until then.
  [[nodiscard]] static GameReader from_stream(std::istream& stream,
                                              const ReadOptions& options = {});
  /// For a file, a folder or an archive. If it cannot be opened, the first `next` says so.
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

  // Any thread may call these two, even during `next`.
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
