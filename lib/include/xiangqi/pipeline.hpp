// Doing some work for every game on many threads, with the results in the order of the input. Every
// command of the program is such a job. `run_job`, `parallel_for` and `scratch_store` are in
// xiangqi::xiangqi, and not in xiangqi::core.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {

/// Identifies a file on a disk. Every path or link that leads to one file gives the same id.
struct FileId {
  std::uint64_t device = 0;
  std::uint64_t number = 0;
  friend bool operator==(const FileId&, const FileId&) = default;
};

/// A file, a stream or a member of an archive that a job reads.
struct InputFile {
  std::string name;  ///< As in `Game::file`.
  /// The file's path within the folder or archive that was named, which never leads outside it. A
  /// tree of output files that mirrors the input uses this path.
  std::string relative_path{};
  std::uint64_t serial = 0;     ///< A number that no other file of the same run has.
  std::size_t input_index = 0;  ///< The index in `JobOptions::paths` of the path that led here.
  std::shared_ptr<const FileId> id{};  ///< Null unless the input is a file of its own on a disk.
  /// The extension of the format in which the file is read, such as ".pgn".
  std::string_view usual_extension{};
  /// With `JobOptions::keep_originals`, all the bytes of a CBL library, whose games have no bytes
  /// of their own. It is empty for any other file.
  std::string library_bytes{};
  /// For a skipped file, what kind of file it is; empty if it merely holds no game.
  Message why_skipped{};
};

/// Text with gaps for a game's number. Threads read a file's games out of order, so a game's number
/// is known only when `GameJob::take` gets the game.
class NumberedText {
 public:
  /// Whether a gap is for the game's number in its input file, or among all the games written.
  enum class Number : std::uint8_t { kInFile, kInOutput };
  struct Gap {
    std::size_t offset;
    Number number;
  };

  [[nodiscard]] std::string& text() { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
  /// How much memory the text holds.
  [[nodiscard]] std::size_t bytes() const {
    return text_.capacity() + gaps_.capacity() * sizeof(Gap);
  }
  /// Leaves a gap at the end of the text, or `ahead` bytes into what is appended next.
  void leave_gap(Number number, std::size_t ahead = 0) {
    gaps_.push_back({text_.size() + ahead, number});
  }
  /// Empties the text. Its memory is kept for the next game, unless it is unusually large.
  void clear();
  /// Fills the gaps and returns the whole text.
  std::string& fill(std::uint64_t in_file, std::uint64_t in_output = 0);

 private:
  std::string text_;
  std::vector<Gap> gaps_;
};

/// A game that has been read and checked. It is lent for one call of `GameJob::prepare`.
class JobInput {
 public:
  /// The value of `Game::number` during `prepare`, when the real number is not yet known. A fault
  /// of a whole file has 0 instead.
  static constexpr std::uint64_t kUnnumbered = ~std::uint64_t{0};

  JobInput(Game& lent_game, const InputFile& its_file) : game(lent_game), file(its_file) {}
  JobInput(const JobInput&) = delete;
  JobInput& operator=(const JobInput&) = delete;
  virtual ~JobInput() = default;

  /// False for a fault of a whole file.
  [[nodiscard]] bool is_game() const { return game.number != 0; }
  /// The bytes that the game was read from, in the file's own encoding.
  [[nodiscard]] virtual std::string_view original_bytes() const = 0;

  /// The job may change the game. The library does not check this game again, so change its start
  /// and its moves only through the library's functions.
  Game& game;
  const InputFile& file;
};

/// What a job makes of one game in `prepare`, and keeps until `take`. Each output object is reused
/// for many games.
class JobOutput {
 public:
  JobOutput() = default;
  JobOutput(const JobOutput&) = delete;
  JobOutput& operator=(const JobOutput&) = delete;
  virtual ~JobOutput() = default;

  /// How much memory the output holds. The pipeline uses this to limit how many outputs wait for
  /// `take`.
  [[nodiscard]] virtual std::size_t bytes() const { return 0; }
};

/// The work that is done for each game: a slow step on any thread, and a quick step in order.
class GameJob {
 public:
  GameJob() = default;
  GameJob(const GameJob&) = delete;
  GameJob& operator=(const GameJob&) = delete;
  virtual ~GameJob() = default;

  // Many threads call these two functions at once.
  [[nodiscard]] virtual std::unique_ptr<JobOutput> make_output() const = 0;
  virtual void prepare(const JobInput& input, JobOutput& output) const = 0;

  // These functions are called one at a time and in the order of the input, on any thread.
  /// Takes the output of one game. `number` counts a file's games from 1, and is 0 for a fault of
  /// the file. Return false to end the run.
  virtual bool take(const InputFile& file, std::uint64_t number, JobOutput& output) = 0;
  /// Called for a file that cannot be opened or read. `error` names the file and the cause.
  virtual void take_unreadable(const InputFile& file, const Message& error) = 0;
  /// Called for a file in a folder or an archive that is no game record.
  virtual void take_skipped(const InputFile& /*file*/) {}
  /// Called before a group of outputs is taken. The outputs were made from the first `bytes_read`
  /// bytes of the input.
  virtual void resume(std::uint64_t /*bytes_read*/) {}
  /// Called after a group of outputs has been taken. This is the time to flush output and to show
  /// progress.
  virtual void pause(std::uint64_t /*bytes_read*/) {}
};

/// Which games of a file to read, by their numbers.
class GameNumbers {
 public:
  /// Parses a list such as "3", "1-10,15" or "20-". Throws `std::invalid_argument` for other text.
  explicit GameNumbers(std::string_view list);

  [[nodiscard]] bool contains(std::uint64_t number) const;
  /// The highest number, which is the largest possible value if a range has no end.
  [[nodiscard]] std::uint64_t last() const;
  /// The lowest number above `count` that stands alone or begins a range; nothing if there is none.
  /// A file of `count` games lacks that game, whereas a range may simply end with the file.
  [[nodiscard]] std::optional<std::uint64_t> first_beyond(std::uint64_t count) const;

 private:
  struct Range {
    std::uint64_t first;
    std::uint64_t last;
  };
  std::vector<Range> ranges_;  // In the order of their first numbers.
};

/// What a job reads, and its choices beyond `ReadOptions`.
struct JobOptions {
  /// Files, folders and archives. The path "-", or an empty list, means standard input.
  std::vector<std::string> paths{};
  // In place of paths, one game may be given as a start position, as moves, or as both.
  std::optional<std::string> fen{};
  std::optional<std::string> moves{};
  std::optional<GameNumbers> games{};  ///< Read only the games with these numbers in each file.
  /// Files and folders that are left out where a folder holds them, such as the job's own output.
  std::vector<FileId> passed_over{};
  bool keep_originals = false;  ///< Fill in `InputFile::library_bytes`.

  /// The notation of moves in diagnostics, for a record that stores its moves as points.
  std::optional<Notation> shown_notation{};
  /// If false, `Ruling::why` and `Ruling::data` stay empty. Making those explanations takes longer
  /// than all the refereeing.
  bool explain_rulings = true;
  /// Accept a diagram without moves even if its side to move is impossible, so as to draw it.
  bool for_drawing = false;
};

/// Reads every game and gives it to the job, with the same result for any `reading.threads`. Memory
/// does not grow with the input. What the job throws ends the run, and is thrown again here. The
/// callbacks and the `name` of `reading` are not used.
void run_job(GameJob& job, const JobOptions& options, const ReadOptions& reading = {});

/// Calls `work(index)` for each index below `count`, on up to `threads` threads.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

/// Holds pieces of bytes for a job that must see all its input before it writes.
class ByteStore {
 public:
  ByteStore() = default;
  ByteStore(const ByteStore&) = delete;
  ByteStore& operator=(const ByteStore&) = delete;
  virtual ~ByteStore() = default;

  /// Stores a piece of bytes, and returns its place, which is the offset to pass to `read`.
  [[nodiscard]] virtual std::uint64_t add(std::string_view bytes) = 0;
  /// Copies the piece at `place` into `bytes`. Many threads may read at once, as long as no thread
  /// adds.
  virtual void read(std::uint64_t place, std::string& bytes) const = 0;
};

using StoreMaker = std::unique_ptr<ByteStore> (*)();
[[nodiscard]] std::unique_ptr<ByteStore> memory_store();
/// Keeps the latest few MiB in memory, and the rest in a temporary file that has no name, so that
/// nothing is left behind. A full disk throws `std::system_error`.
[[nodiscard]] std::unique_ptr<ByteStore> scratch_store();

}  // namespace xiangqi
