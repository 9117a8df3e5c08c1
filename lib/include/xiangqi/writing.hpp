// Writing games, as `xiangqi convert` does.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/message.hpp"
#include "xiangqi/notation.hpp"

namespace xiangqi {

/// Its text is valid for ever.
struct WritableFormat {
  std::string_view name;       ///< Such as "pgn".
  std::string_view extension;  ///< With its dot.
  bool one_game = false;       ///< A file holds no more than one.
  bool any_encoding = false;   ///< It is text whose encoding may be chosen.
};

/// In the order of the program's help.
[[nodiscard]] std::vector<WritableFormat> writable_formats();

/// What becomes of a game whose main line has an error. A bad variation is always cut, and a game
/// with no position to start from is always refused. What is cut is quoted in a comment.
enum class BrokenGame : std::uint8_t {
  kRefuse,
  kTruncate,  ///< It ends before the bad move, without a result.
};

/// Names are those of the command line, and an empty one leaves the choice open. An unknown name,
/// or choices that do not go together, throw `std::invalid_argument`.
struct WriteOptions {
  std::string format{};  ///< As --to. By default "pgn", or what the program needs.
  std::optional<Notation> notation{};
  /// As --output-encoding: "utf-8", "utf-16le", "utf-16be", "gb18030", "gbk" or "big5".
  std::string encoding{};
  /// As --for: "xqwizard", "ccbridge", "xboard", "pychess" or "excel". The first two read only the
  /// first game of a file.
  std::string program{};
  BrokenGame on_error = BrokenGame::kRefuse;
  /// Of `WrittenGame::lost`, and of the comment that quotes what was cut.
  Language language = Language::kEnglish;
  /// As --variations: "positions", "moves", "uci" and "fen" cover the whole tree.
  bool variations = false;
  /// "moves", "uci", "fen", "positions" and "csv" also report what they are not meant to hold.
  bool all_losses = false;
};

/// Thrown for a game that is broken, or that the format cannot hold at all.
class UnwritableGame : public std::invalid_argument {
 public:
  explicit UnwritableGame(Message reason)
      : std::invalid_argument(reason.text()), reason_(std::move(reason)) {}
  /// What `what` says.
  [[nodiscard]] const Message& reason() const { return reason_; }

 private:
  Message reason_;
};

struct WrittenGame {
  std::string bytes;              ///< A whole file; text is UTF-8 unless the options say otherwise.
  std::vector<std::string> lost;  ///< What the format could not hold.
};

/// It cuts nothing, and names no file and game in a CSV row.
/// Throws `std::invalid_argument` for an unknown format, for a game with a bad move or start
/// position, and for one that the format cannot hold at all.
[[nodiscard]] WrittenGame write_game(const Game& game, std::string_view format = "pgn",
                                     std::optional<Notation> notation = {});

/// Makes the file that `GameWriter` would for this one game, and throws what it would.
[[nodiscard]] WrittenGame convert_game(const Game& game, const WriteOptions& options);

/// What one game adds to a file.
struct WrittenPart {
  /// They may begin with the file's heading. They are empty for a CBL library, whose index comes
  /// first, so that all of it is held until the end.
  std::string bytes;
  std::vector<Message> lost;  ///< What the format or the encoding could not hold.
  bool cut = false;           ///< It ends early, or a variation does.
};

/// Writes many games as one file, which is the bytes of each `add` and then those of `finish`.
class GameWriter {
 public:
  explicit GameWriter(const WriteOptions& options = {});
  GameWriter(const GameWriter&) = delete;
  GameWriter& operator=(const GameWriter&) = delete;
  ~GameWriter();

  /// Throws `UnwritableGame` for a game that is left out, and a plain `std::invalid_argument` for
  /// a malformed one or for a second in a format that holds one. The file can go on after either.
  [[nodiscard]] WrittenPart add(const Game& game);
  /// The rest of the file. A further `add` begins another.
  [[nodiscard]] std::string finish();

 private:
  class File;
  std::unique_ptr<File> file_;
};

}  // namespace xiangqi
