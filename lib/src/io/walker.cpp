#include "io/walker.hpp"

#include <algorithm>
#include <limits>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "io/archives/readers.hpp"
#include "io/read_ahead.hpp"
#include "messages/catalogue/archives.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"
#include "pipeline/file_chunker.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// An archive can hold itself.
constexpr std::ptrdiff_t kDeepestArchive = 2;
constexpr std::ptrdiff_t kDeepestCompression = 4;

std::string joined(std::string_view folder, std::string_view name) {
  return std::string(folder)
      .append(folder.empty() || folder.ends_with('/') ? "" : "/")
      .append(name);
}

/// What a member's name, which may be anything, is taken for.
struct MemberPath {
  std::string safe;  // With nothing that could lead out of a folder.
  bool hidden = false;
};

MemberPath member_path(std::string_view name) {
  MemberPath path;
  while (!name.empty()) {
    const std::string_view part = name.substr(0, name.find_first_of("/\\"));
    name.remove_prefix(std::min(name.size(), part.size() + 1));
    if (part.empty() || part == "." || part == "..") continue;
    path.hidden = path.hidden || part.front() == '.' || part == "__MACOSX";
    path.safe = joined(path.safe, part);
  }
  return path;
}

/// Whether a member is one of a Word document's parts that hold its styles, settings and the like.
bool is_setting_of_word(std::string_view path) {
  const bool is_part =
      path.starts_with("word/") || path.starts_with("docProps/") || path.starts_with("customXml/");
  return path == "[Content_Types].xml" ||
         (is_part && (path.ends_with(".xml") || path.ends_with(".rels")));
}

/// Consumes the padding and white space that may follow an archive; false if there is no more.
bool skip_padding(Input& input) {
  for (std::string_view bytes = input.fill(1); !bytes.empty(); bytes = input.fill(1)) {
    const std::size_t padding = bytes.find_first_not_of(std::string_view("\0 \t\r\n\x1A", 6));
    input.consume(std::min(padding, bytes.size()));
    if (padding != kNotFound) return true;
  }
  return false;
}

}  // namespace

/// A folder, an archive or a file of games that is being read.
struct Walker::Level {
  std::shared_ptr<const SourceFile> file;
  bool named = false;   // The user named it.
  bool ending = false;  // Only its end is left to announce.

  bool is_folder = false;
  std::string path;
  std::vector<FolderEntry> entries;
  std::size_t next_entry = 0;
  ReadAhead ahead;

  std::unique_ptr<FileSource> source;  // Null for a member, and for the caller's source.
  Input input;
  bool failure_told = false;  // That of the input.
  // Files may be joined after an archive. `input` and `file` are then those of the present one.
  std::uint64_t start = 0;
  std::shared_ptr<const SourceFile> first_file;

  ArchiveKind packing = ArchiveKind::kNone;
  std::unique_ptr<ArchiveReader> archive;
  std::optional<FileChunker> chunker;  // For a file that is no archive.
};

Walker::Walker(InputOptions options, const std::atomic<bool>& cancelled)
    : options_(std::move(options)), cancelled_(cancelled) {}

Walker::~Walker() {
  while (depth_ > 0) pop();
}

Walker::Level& Walker::push() {
  if (depth_ == levels_.size()) levels_.push_back(std::make_unique<Level>());
  Level& level = *levels_[depth_++];
  level.named = depth_ == 1;
  level.ending = level.is_folder = level.failure_told = false;
  level.start = 0;
  level.packing = ArchiveKind::kNone;
  return level;
}

void Walker::pop() {
  Level& level = *levels_[--depth_];
  bytes_of_closed_files_ += bytes_read_by(level);
  level.chunker.reset();
  level.archive.reset();
  level.source.reset();
  level.file.reset();
  level.first_file.reset();
}

bool Walker::may_wait() const {
  return depth_ == 0 || (levels_.front()->source && !levels_.front()->source->can_seek());
}

std::function<void()> Walker::errand() {
  for (std::size_t i = depth_; i-- > 0;) {
    Level& level = *levels_[i];
    if (!level.is_folder) continue;
    return level.ahead.errand(level.next_entry, level.entries.size(), [&](std::size_t index) {
      const FolderEntry& entry = level.entries[index];
      return entry.kind == FileKind::kRegular ? std::optional(joined(level.path, entry.name))
                                              : std::nullopt;
    });
  }
  return nullptr;
}

std::uint64_t Walker::bytes_read_by(const Level& level) const {
  if (level.source) return level.source->bytes_read();
  // The bytes of a member are counted with its archive.
  const bool is_callers = options_.source != nullptr && &level == levels_.front().get();
  return is_callers ? level.start + level.input.offset() + level.input.buffered().size() : 0;
}

std::uint64_t Walker::bytes_read() const {
  std::uint64_t total = bytes_of_closed_files_;
  for (std::size_t i = 0; i < depth_; ++i) total += bytes_read_by(*levels_[i]);
  return total;
}

bool Walker::next(InputStep& step) {
  const std::size_t paths = options_.paths.empty() ? 1 : options_.paths.size();
  while (!cancelled_ && (depth_ > 0 || next_path_ < paths)) {
    if (depth_ == 0) {
      if (next_named(step)) return true;
      continue;
    }
    Level& level = *levels_[depth_ - 1];
    if (level.ending ? end(level, step) : advance(level, step)) return true;
  }
  return false;
}

bool Walker::end(Level& level, InputStep& step) {
  if (!level.is_folder && level.input.failure() && !level.failure_told)
    return fail(level, *level.input.failure(), step);
  const bool announced = level.chunker ? level.chunker->end(step)
                                       : level.named && (level.is_folder || level.archive) &&
                                             give(step, InputStep::Kind::kGroupEnd, level.file);
  pop();
  return announced;
}

bool Walker::advance(Level& level, InputStep& step) {
  if (level.is_folder) return next_in_folder(level, step);
  return level.archive ? next_in_archive(level, step) : next_in_file(level, step);
}

bool Walker::next_named(InputStep& step) {
  const std::string path = options_.paths.empty() ? "-" : options_.paths[next_path_];
  SourceFile file = named_file(path);
  file.input = next_path_++;
  if (options_.fen || options_.moves) {
    file.name = "(command line)";
    file.relative_path = "game";
    file.format = &given_game_format();
    step.chunk.bytes = given_game_bytes(options_.fen, options_.moves.value_or(""));
    return give(step, InputStep::Kind::kChunk, std::make_shared<SourceFile>(std::move(file)));
  }
  if (options_.source != nullptr)
    return open_stream(std::move(file), nullptr, *options_.source, step);
  const bool folder =
      path != "-" && status_of(path).value_or(FileStatus()).kind == FileKind::kFolder;
  if (folder) file.relative_path.clear();
  return open_path(path, std::move(file), folder ? FileKind::kFolder : FileKind::kRegular, step);
}

bool Walker::open_path(const std::string& path, SourceFile file, FileKind kind, InputStep& step,
                       std::optional<WholeFile> whole) {
  const auto is_passed_over = [&](FileId id) {
    return depth_ > 0 && std::find(options_.passed_over.begin(), options_.passed_over.end(), id) !=
                             options_.passed_over.end();
  };
  try {
    if (kind != FileKind::kFolder) {
      auto source = whole ? std::make_unique<FileSource>(std::move(*whole), cancelled_)
                          : std::make_unique<FileSource>(path, cancelled_);
      if (is_passed_over(source->status().id)) return false;
      file.id = std::make_shared<FileId>(source->status().id);
      FileSource& bytes = *source;
      return open_stream(std::move(file), std::move(source), bytes, step);
    }
    if (is_passed_over(status_of(path).value_or(FileStatus()).id)) return false;
    std::vector<FolderEntry> entries = list_folder(path);
    Level& level = push();
    level.file = std::make_shared<SourceFile>(std::move(file));
    level.is_folder = true;
    level.path = path;
    level.entries = std::move(entries);
    level.next_entry = 0;
    level.ahead = {};
    return false;
  } catch (const std::system_error& error) {
    step.message = explain_error(error.code());
    SourceFile unreadable;
    unreadable.name = decode_name(path);
    unreadable.input = next_path_ - 1;
    return give(step, InputStep::Kind::kUnreadable,
                std::make_shared<SourceFile>(std::move(unreadable)));
  }
}

bool Walker::open_stream(SourceFile file, std::unique_ptr<FileSource> owned, ByteSource& source,
                         InputStep& step) {
  Level& level = push();
  level.source = std::move(owned);
  level.input.open(source);
  const auto shared = std::make_shared<SourceFile>(std::move(file));
  level.first_file = shared;
  return begin(level, shared, step);
}

bool Walker::begin(Level& level, const std::shared_ptr<SourceFile>& file, InputStep& step) {
  file->serial = ++files_opened_;
  level.file = file;
  level.named = file->is_named;
  const ArchiveKind packing = detect_archive(level.input);
  level.ending = false;
  return packing == ArchiveKind::kNone ? begin_games(level, file, step)
                                       : begin_archive(level, packing, *file, step);
}

bool Walker::begin_archive(Level& level, ArchiveKind packing, SourceFile& file, InputStep& step) {
  const bool compression = is_compression(packing);
  const std::ptrdiff_t limit = compression ? kDeepestCompression : kDeepestArchive;
  const auto is_alike = [&](const std::unique_ptr<Level>& outer) {
    return outer->archive && is_compression(outer->packing) == compression;
  };
  if (std::count_if(levels_.begin(), levels_.end(), is_alike) >= limit) {
    level.ending = true;
    return give_fault(step, level.file,
                      make_diagnostic(Severity::kError, Code::kLimitExceeded,
                                      compression ? msg::kCompressionTooDeep(limit)
                                                  : msg::kArchivesTooDeep(limit)));
  }
  // The members of games.tar.gz belong under that name, not under games.tar.
  if (depth_ > 1 && is_compression(levels_[depth_ - 2]->packing))
    file.relative_path = levels_[depth_ - 2]->file->relative_path;
  level.packing = packing;
  level.archive = open_archive(packing, file.relative_path, level.input,
                               level.start == 0 ? level.source.get() : nullptr);
  return false;
}

bool Walker::begin_games(Level& level, const std::shared_ptr<SourceFile>& file, InputStep& step) {
  const auto is_last_volume = [&] { return level.source && is_last_zip_volume(*level.source); };
  const FileChunker& chunker = level.chunker.emplace(
      level.input, file, options_, FileChunker::Surroundings{level.start > 0, is_last_volume});
  const std::optional<ReadFailure>& failure = chunker.failure_at_start();
  return failure && fail(level, *failure, step);
}

bool Walker::next_in_folder(Level& level, InputStep& step) {
  level.ending = level.next_entry == level.entries.size();
  if (level.ending) return false;
  const FolderEntry& entry = level.entries[level.next_entry++];
  SourceFile file;
  file.name = joined(level.file->name, decode_name(entry.name));
  file.relative_path = joined(level.file->relative_path, entry.name);
  file.must_hold_game = false;
  file.input = level.file->input;
  if (entry.kind == FileKind::kRegular || entry.kind == FileKind::kFolder) {
    return open_path(joined(level.path, entry.name), std::move(file), entry.kind, step,
                     level.ahead.take(level.next_entry - 1));
  }
  return give(step, InputStep::Kind::kSkipped, std::make_shared<SourceFile>(std::move(file)));
}

bool Walker::next_in_archive(Level& level, InputStep& step) {
  std::optional<ReadFailure> failure;
  const std::optional<ArchiveReader::Member> member = level.archive->next_member(failure);
  level.ending = !member;
  if (failure) return fail(level, *failure, step);
  if (!member) return level.archive->ended_well() && begin_rest(level, step);
  const std::string& outer = level.file->relative_path;
  SourceFile file;
  file.input = level.file->input;
  const bool is_word_text = member->name == "word/document.xml";
  if (member->name.empty() || is_word_text) {
    // games.pgn.gz and games.docx are each one file, and it is that file that must hold a game.
    file.name = level.file->name;
    file.relative_path =
        outer.substr(0, outer.size() - extension_of(outer).size()) + (is_word_text ? ".txt" : "");
    file.is_named = std::exchange(level.named, false);
    file.must_hold_game = level.file->must_hold_game;
  } else {
    const MemberPath path = member_path(member->name);
    if (path.hidden || is_setting_of_word(path.safe)) return false;
    file.name = joined(level.file->name,
                       member->name.starts_with("./") ? member->name.substr(2) : member->name);
    file.relative_path =
        joined(level.named ? "" : outer, path.safe.empty() ? "unnamed" : path.safe);
    file.must_hold_game = false;
  }
  if (!member->has_content)
    return give(step, InputStep::Kind::kSkipped, std::make_shared<SourceFile>(std::move(file)));
  return open_stream(std::move(file), nullptr, *level.archive, step);
}

/// Takes what was appended to an archive for a file of its own, named as "games.zip@1234".
bool Walker::begin_rest(Level& level, InputStep& step) {
  if (!skip_padding(level.input)) return false;
  level.start += level.input.offset();
  level.input.start_anew();
  level.archive.reset();
  level.packing = ArchiveKind::kNone;
  const auto file = std::make_shared<SourceFile>(*level.first_file);
  file->name += fmt::format("@{}", level.start);
  file->must_hold_game = true;
  return begin(level, file, step);
}

bool Walker::next_in_file(Level& level, InputStep& step) const {
  if (level.chunker->next(step)) return true;
  level.ending = true;
  // A member's checksum comes after its last byte, which a splitter may not have needed.
  // And whoever writes to a pipe must not find it closed.
  const bool is_owed =
      level.source ? !level.source->can_seek() && level.file->has_served : depth_ > 1;
  if (is_owed && level.file->format != nullptr)
    level.input.skip(std::numeric_limits<std::uint64_t>::max());
  return false;
}

bool Walker::fail(Level& level, const ReadFailure& failure, InputStep& step) {
  // A failure passes from an archive to all that are inside it, and is told once.
  for (std::size_t i = 0; i < depth_; ++i) {
    const std::optional<ReadFailure>& own = levels_[i]->input.failure();
    if (own && own->message == failure.message && own->offset == failure.offset)
      levels_[i]->failure_told = true;
  }
  const Level* const outer = depth_ > 1 ? levels_[depth_ - 2].get() : nullptr;
  const bool ends_archive = outer != nullptr && outer->archive && !is_compression(outer->packing) &&
                            !outer->archive->ended_well();
  return give_failure(step, level.file, failure, ends_archive);
}

}  // namespace xiangqi
