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

  // The next three functions work on the text alone, and do not look at the disk.
  /// "a/b" for "a/b/c.pgn"; empty for "c.pgn".
  [[nodiscard]] Path parent() const;
  /// "c.pgn" for "a/b/c.pgn".
  [[nodiscard]] std::string name() const;
  /// Appends `inner` to this path. The result is just `inner` if `inner` is absolute, or if this
  /// path is empty.
  [[nodiscard]] Path operator/(const Path& inner) const;

 private:
  std::string text_;
};

/// A relative path that this system allows: `portable_path` on Windows, and unchanged elsewhere.
[[nodiscard]] std::string with_allowed_names(std::string_view relative);
/// A key for comparing file names: two names have the same key if this system takes them for the
/// same name. Windows disregards case.
[[nodiscard]] std::string comparable_name(std::string_view name);

enum class FileKind : std::uint8_t { kRegular, kFolder, kLinkToFolder, kDevice, kOther };

struct FileStatus {
  FileKind kind = FileKind::kOther;
  FileId id;
  std::uint64_t size = 0;
};

enum class Stream : std::uint8_t { kInput, kOutput, kError };

/// The kind, identity and size of a file, after following links; nothing if the file cannot be
/// examined.
[[nodiscard]] std::optional<FileStatus> status_of(const Path& path);
[[nodiscard]] std::optional<FileStatus> status_of(Stream stream);
/// The path that a chain of symbolic links ends at. On POSIX this works even if no file is there
/// yet.
[[nodiscard]] Path followed(Path path);

struct FolderEntry {
  std::string name;
  /// A broken link counts as a regular file, so that it is reported.
  FileKind kind = FileKind::kOther;
};
/// The folder's entries, sorted by name and without hidden entries. Throws `std::system_error`.
[[nodiscard]] std::vector<FolderEntry> list_folder(const Path& path);
/// Whether the folder has no entries, not even hidden ones. It is false if the folder cannot be
/// listed.
[[nodiscard]] bool is_empty_folder(const Path& path);
/// Makes a folder, and any missing folders above it. Throws `std::system_error`, whose text names
/// the folder.
void make_folder(const Path& path);
/// The paths that a program's inputs stand for. Windows' shell leaves `*` and `?` to the program,
/// so there they are expanded, and `\` becomes `/`. A pattern that matches nothing stays.
[[nodiscard]] std::vector<std::string> input_paths(std::vector<std::string> arguments);

/// How many bytes a job with these paths will read; nothing if one of the inputs is a pipe.
[[nodiscard]] std::optional<std::uint64_t> total_bytes(const std::vector<std::string>& paths);
/// Reads a whole file, or standard input for "-". Returns nothing if there are more than
/// `most_bytes`. Throws `std::runtime_error`, whose text names the file.
[[nodiscard]] std::optional<std::string> read_small_file(const std::string& path,
                                                         std::size_t most_bytes);

/// "games.pgn" for "games.pgn.gz". A name that asks for no compression is returned whole.
[[nodiscard]] std::string_view without_compression(std::string_view path);

/// Buffered output that never replaces an existing file with a half-written file. Every function
/// throws `std::system_error`, whose text names the file.
class OutputFile {
 public:
  explicit OutputFile(Stream stream);
  /// Writes to a temporary file beside the path until `commit`. A device or a pipe is written to
  /// directly.
  explicit OutputFile(const Path& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// If the output was not committed, an existing file stays as it was.
  ~OutputFile();

  /// Compresses all later output if the file's name ends in ".gz", ".xz", ".zst" or ".bz2".
  void compress_as_named();
  void write(std::string_view bytes);
  void flush();
  /// Writes out the last bytes. Nothing may be added afterwards.
  void finish();
  /// Finishes the file and puts it at its path, in place of any file that is there.
  void commit();
  /// Commits the file unless that would replace another file, even a file that appears at this very
  /// moment. Returns whether it did.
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
  /// The game's number, from 1. It is 0 for a part of the file that cannot be read, as in a
  /// truncated file.
  std::uint64_t number = 0;
  std::string name{};  ///< The game's players, or else its title or event. It may be empty.
};

/// The file's first game of at least `least_plies`. A broken game counts, whatever its length.
[[nodiscard]] std::optional<LostGame> first_game_in(const std::string& path, int least_plies = 0);
/// The first game of the old file whose start position and main line are not in the new file.
/// `new_format` names the new file's format, and is empty for a report or a picture.
[[nodiscard]] std::optional<LostGame> first_lost_game(const std::string& old_path,
                                                      const std::string& new_path,
                                                      std::string_view new_format, int threads);

}  // namespace xiangqi
