// Files and folders, for a front end that must behave alike on POSIX and Windows. This header is in
// xiangqi::xiangqi, and not in xiangqi::core. xiangqi.hpp does not include it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "xiangqi/pipeline.hpp"

namespace xiangqi {

/// The name of a file or folder. It is UTF-8 on every system, and is turned into the system's own
/// form only for a system call. On POSIX a name may be any bytes, which pass through unchanged.
class Path {
 public:
  Path() = default;
  // NOLINTBEGIN(google-explicit-constructor): any text is a path.
  Path(std::string text) : text_(std::move(text)) {}
  Path(const char* text) : text_(text) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] const std::string& text() const { return text_; }

  // These go by the spelling alone, and do not look at the disk.
  /// "a/b" for "a/b/c.pgn"; empty for "c.pgn".
  [[nodiscard]] Path parent() const;
  /// "c.pgn" for "a/b/c.pgn".
  [[nodiscard]] std::string name() const;
  /// `inner` as seen from this folder: just `inner` if that is absolute, or if this is empty.
  [[nodiscard]] Path operator/(const Path& inner) const;

 private:
  std::string text_;
};

/// A relative path that this system allows: `portable_path` on Windows, and unchanged elsewhere.
[[nodiscard]] std::string with_allowed_names(std::string_view relative);
/// A form that is equal for names which this system takes for one. Windows disregards case.
[[nodiscard]] std::string comparable_name(std::string_view name);

enum class FileKind : std::uint8_t { kRegular, kFolder, kLinkToFolder, kDevice, kOther };

struct FileStatus {
  FileKind kind = FileKind::kOther;
  FileId id;
  std::uint64_t size = 0;
};

enum class Stream : std::uint8_t { kInput, kOutput, kError };

/// Follows links.
[[nodiscard]] std::optional<FileStatus> status_of(const Path& path);
[[nodiscard]] std::optional<FileStatus> status_of(Stream stream);
/// Where a link leads in the end, on POSIX even if nothing is there yet.
[[nodiscard]] Path followed(Path path);

struct FolderEntry {
  std::string name;
  /// A broken link counts as a regular file, so that it is reported.
  FileKind kind = FileKind::kOther;
};
/// Sorted by name, without hidden entries. Throws `std::system_error`.
[[nodiscard]] std::vector<FolderEntry> list_folder(const Path& path);
/// Hidden entries count too. False if it cannot be listed.
[[nodiscard]] bool is_empty_folder(const Path& path);
/// With the folders above it. Throws `std::system_error`, whose text names the folder.
void make_folder(const Path& path);
/// The paths that a program's inputs stand for. Windows' shell leaves `*` and `?` to the program,
/// so there they are expanded, and `\` becomes `/`. A pattern that matches nothing stays.
[[nodiscard]] std::vector<std::string> input_paths(std::vector<std::string> arguments);

/// How many bytes a job with these paths will read; nothing if one of the inputs is a pipe.
[[nodiscard]] std::optional<std::uint64_t> total_bytes(const std::vector<std::string>& paths);
/// A whole file, or standard input for "-"; nothing if it has more than `most_bytes`. Throws
/// `std::runtime_error`, whose text names the file.
[[nodiscard]] std::optional<std::string> read_small_file(const std::string& path,
                                                         std::size_t most_bytes);

/// "games.pgn" for "games.pgn.gz". A name that asks for no compression is returned whole.
[[nodiscard]] std::string_view without_compression(std::string_view path);

/// Buffered output that never leaves half a file in place of a whole one. Every function throws
/// `std::system_error`, whose text names the file.
class OutputFile {
 public:
  explicit OutputFile(Stream stream);
  /// Writes to a temporary file beside the path until `commit`. A device or a pipe is written to
  /// directly.
  explicit OutputFile(const Path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Without a commit, an old file stays as it was.
  ~OutputFile();

  /// Compresses all that follows, if the file's name asks for that.
  void compress_as_named();
  void write(std::string_view bytes);
  void flush();
  /// Writes out the last bytes. Nothing may be added afterwards.
  void finish();
  /// Finishes the file and puts it at its path, in place of any file that is there.
  void commit();
  /// Commits the file unless that would replace another, even one that appears at this moment.
  [[nodiscard]] bool commit_if_new();
  /// Commits the file under a free name beside its own, such as all.new.pgn, and returns that path.
  [[nodiscard]] std::string keep_beside();

  /// The path as it was given; empty for a stream.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_empty() const { return is_empty_; }
  /// Whether `commit` will replace a file.
  [[nodiscard]] bool replaces() const;
  /// The temporary file that holds the bytes until `commit`; empty if they are written directly.
  [[nodiscard]] const std::string& unfinished_path() const;

 private:
  struct Target;
  void write_unbuffered(std::string_view bytes);

  std::string name_;
  std::unique_ptr<Target> target_;
  bool is_empty_ = true;
  std::string buffer_;
};

/// A game that would disappear if its file were replaced.
struct LostGame {
  std::uint64_t number = 0;  ///< From 1. 0 stands for a part that cannot be read, as in a cut file.
  std::string name{};        ///< Its players, or else its title or event; it may be empty.
};

/// The file's first game of at least `least_plies`. A broken game counts, whatever its length.
[[nodiscard]] std::optional<LostGame> first_game_in(const std::string& path, int least_plies = 0);
/// The first game of the old file whose start position and main line are not in the new file.
/// `new_format` names the new file's format, and is empty for a report or a picture.
[[nodiscard]] std::optional<LostGame> first_lost_game(const std::string& old_path,
                                                      const std::string& new_path,
                                                      std::string_view new_format, int threads);

}  // namespace xiangqi
