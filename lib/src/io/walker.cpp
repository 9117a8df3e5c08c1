#include "io/walker.hpp"

#include <algorithm>
#include <limits>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "collection/keys.hpp"
#include "io/read_ahead.hpp"
#include "messages/catalogue/archives.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"
#include "pipeline/chunk_producer.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

// Nesting is limited because a crafted archive can contain a copy of itself.
constexpr std::ptrdiff_t kMaxArchiveNesting = 2;
constexpr std::ptrdiff_t kMaxCompressionNesting = 4;

std::string join_input_path(std::string_view folder, std::string_view name) {
  return std::string(folder)
      .append(folder.empty() || folder.ends_with('/') ? "" : "/")
      .append(name);
}

/// The name of an archive's member, made safe to use as a path.
struct MemberPath {
  std::string relative;    // Has no ".." and no leading slash, so it cannot lead out of a folder.
  bool is_hidden = false;  // Some part of the path begins with a dot, or is macOS's "__MACOSX".
};

MemberPath sanitise_member_path(std::string_view name) {
  MemberPath path;
  while (!name.empty()) {
    const std::string_view part = name.substr(0, name.find_first_of("/\\"));
    name.remove_prefix(std::min(name.size(), part.size() + 1));
    if (part.empty() || part == "." || part == "..") continue;
    path.is_hidden = path.is_hidden || part.front() == '.' || part == "__MACOSX";
    path.relative = join_input_path(path.relative, part);
  }
  return path;
}

/// A Word document is a zip. Returns whether a member holds the document's styles, settings or the
/// like, and not its text.
bool is_word_metadata(std::string_view path) {
  const bool is_part =
      path.starts_with("word/") || path.starts_with("docProps/") || path.starts_with("customXml/");
  return path == "[Content_Types].xml" ||
         (is_part && (path.ends_with(".xml") || path.ends_with(".rels")));
}

/// Consumes the padding and white space that may follow an archive. Returns whether anything else
/// follows.
bool skip_padding(Input& input) {
  for (std::string_view bytes = input.fill(1); !bytes.empty(); bytes = input.fill(1)) {
    const std::size_t padding = bytes.find_first_not_of(std::string_view("\0 \t\r\n\x1A", 6));
    input.consume(std::min(padding, bytes.size()));
    if (padding != kNotFound) return true;
  }
  return false;
}

/// Sorts a folder's entries as `sort` does text, so that 第10局 comes before 第100局. Names that
/// compare equal keep the order of their bytes.
std::vector<FolderEntry> in_natural_order(std::vector<FolderEntry> entries) {
  std::vector<std::pair<std::string, std::size_t>> keys;
  keys.reserve(entries.size());
  for (const FolderEntry& entry : entries)
    keys.emplace_back(file_name_sort_key(decode_name(entry.name)), keys.size());
  std::sort(keys.begin(), keys.end());
  std::vector<FolderEntry> sorted;
  sorted.reserve(entries.size());
  for (const auto& key : keys) sorted.push_back(std::move(entries[key.second]));
  return sorted;
}

}  // namespace

/// One level of the walk: an open folder, archive or file of games.
struct Walker::Level {
  std::shared_ptr<const SourceFile> file;
  bool is_named_by_user = false;  // False if the walk found it inside a folder or an archive.
  bool is_exhausted = false;      // All content has been given out, and the level is to be closed.

  // These members are for a folder.
  bool is_folder = false;
  std::string path;
  std::vector<FolderEntry> entries;
  std::size_t next_entry = 0;
  ReadAhead read_ahead;

  // These members are for an archive or a file of games.
  std::unique_ptr<FileSource> source;  // Null for an archive's member and for the caller's source.
  Input input;
  bool is_input_failure_reported = false;
  // Other files may be appended to an archive, as by `cat a.zip b.pgn`. The level then reads each
  // in turn: `file` is the current file, which begins at `content_offset` in the stream.
  std::uint64_t content_offset = 0;
  /// The file at the start of the stream, after which any appended files are named.
  std::shared_ptr<const SourceFile> first_file;

  ArchiveKind archive_kind = ArchiveKind::kNone;
  std::unique_ptr<ArchiveReader> archive;  // Set for an archive.
  std::optional<FileChunker> chunker;      // Set for a file of games.
};

Walker::Walker(InputOptions options, const std::atomic<bool>& cancelled)
    : options_(std::move(options)), cancelled_(cancelled) {}

Walker::~Walker() {
  while (depth_ > 0) pop_level();
}

Walker::Level& Walker::push_level() {
  if (depth_ == levels_.size()) levels_.push_back(std::make_unique<Level>());
  Level& level = *levels_[depth_++];
  level.is_named_by_user = depth_ == 1;
  level.is_exhausted = level.is_folder = level.is_input_failure_reported = false;
  level.content_offset = 0;
  level.archive_kind = ArchiveKind::kNone;
  return level;
}

void Walker::pop_level() {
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

std::function<void()> Walker::prefetch_task() {
  for (std::size_t i = depth_; i-- > 0;) {
    Level& level = *levels_[i];
    if (!level.is_folder) continue;
    return level.read_ahead.make_task(
        level.next_entry, level.entries.size(), [&](std::size_t index) {
          const FolderEntry& entry = level.entries[index];
          return entry.kind == FileKind::kRegular
                     ? std::optional(join_input_path(level.path, entry.name))
                     : std::nullopt;
        });
  }
  return nullptr;
}

std::uint64_t Walker::bytes_read_by(const Level& level) const {
  if (level.source) return level.source->bytes_read();
  // A level without a file of its own is either the caller's source or an archive's member. A
  // member counts as 0, because its packed bytes are counted with the archive.
  const bool is_callers_source = options_.source != nullptr && &level == levels_.front().get();
  return is_callers_source
             ? level.content_offset + level.input.offset() + level.input.buffered().size()
             : 0;
}

std::uint64_t Walker::bytes_read() const {
  std::uint64_t total = bytes_of_closed_files_;
  for (std::size_t i = 0; i < depth_; ++i) total += bytes_read_by(*levels_[i]);
  return total;
}

bool Walker::next(InputEvent& event) {
  const std::size_t paths = options_.paths.empty() ? 1 : options_.paths.size();
  while (!cancelled_ && (depth_ > 0 || next_path_ < paths)) {
    if (depth_ == 0) {
      if (open_next_path(event)) return true;
      continue;
    }
    Level& level = *levels_[depth_ - 1];
    if (level.is_exhausted ? close_level(level, event) : advance(level, event)) return true;
  }
  return false;
}

bool Walker::close_level(Level& level, InputEvent& event) {
  if (!level.is_folder && level.input.failure() && !level.is_input_failure_reported)
    return report_failure(level, *level.input.failure(), event);
  const bool filled_event = level.chunker
                                ? level.chunker->emit_file_end(event)
                                : level.is_named_by_user && (level.is_folder || level.archive) &&
                                      emit_event(event, InputEvent::Kind::kGroupEnd, level.file);
  pop_level();
  return filled_event;
}

bool Walker::advance(Level& level, InputEvent& event) {
  if (level.is_folder) return next_in_folder(level, event);
  return level.archive ? next_in_archive(level, event) : next_in_file(level, event);
}

bool Walker::open_next_path(InputEvent& event) {
  const std::string path = options_.paths.empty() ? "-" : options_.paths[next_path_];
  SourceFile file = source_file_for_path(path);
  file.input_index = next_path_++;
  if (options_.fen || options_.moves) {
    file.name = "(command line)";
    file.relative_path = "game";
    file.format = &given_game_format();
    file.usual_extension = file.format->extension;
    event.chunk.bytes = given_game_bytes(options_.fen, options_.moves.value_or(""));
    return emit_event(event, InputEvent::Kind::kChunk,
                      std::make_shared<SourceFile>(std::move(file)));
  }
  if (options_.source != nullptr)
    return open_stream(std::move(file), nullptr, *options_.source, event);
  const bool folder =
      path != "-" && status_of(path).value_or(FileStatus()).kind == FileKind::kFolder;
  if (folder) file.relative_path.clear();
  return open_path(path, std::move(file), folder ? FileKind::kFolder : FileKind::kRegular, event);
}

bool Walker::open_path(const std::string& path, SourceFile file, FileKind kind, InputEvent& event,
                       std::optional<PreloadedFile> preloaded) {
  const auto is_passed_over = [&](FileId id) {
    return depth_ > 0 && std::find(options_.passed_over.begin(), options_.passed_over.end(), id) !=
                             options_.passed_over.end();
  };
  try {
    if (kind != FileKind::kFolder) {
      auto source = preloaded ? std::make_unique<FileSource>(std::move(*preloaded), cancelled_)
                              : std::make_unique<FileSource>(path, cancelled_);
      if (is_passed_over(source->status().id)) return false;
      file.id = std::make_shared<FileId>(source->status().id);
      FileSource& bytes = *source;
      return open_stream(std::move(file), std::move(source), bytes, event);
    }
    if (is_passed_over(status_of(path).value_or(FileStatus()).id)) return false;
    std::vector<FolderEntry> entries = in_natural_order(list_folder(path));
    Level& level = push_level();
    level.file = std::make_shared<SourceFile>(std::move(file));
    level.is_folder = true;
    level.path = path;
    level.entries = std::move(entries);
    level.next_entry = 0;
    level.read_ahead = {};
    return false;
  } catch (const std::system_error& error) {
    event.message = explain_error(error.code());
    SourceFile unreadable;
    unreadable.name = decode_name(path);
    unreadable.input_index = next_path_ - 1;
    return emit_event(event, InputEvent::Kind::kUnreadable,
                      std::make_shared<SourceFile>(std::move(unreadable)));
  }
}

bool Walker::open_stream(SourceFile file, std::unique_ptr<FileSource> owned, ByteSource& source,
                         InputEvent& event) {
  Level& level = push_level();
  level.source = std::move(owned);
  level.input.open(source);
  const auto shared = std::make_shared<SourceFile>(std::move(file));
  level.first_file = shared;
  return begin_content(level, shared, event);
}

bool Walker::begin_content(Level& level, const std::shared_ptr<SourceFile>& file,
                           InputEvent& event) {
  file->serial = ++files_opened_;
  level.file = file;
  level.is_named_by_user = file->is_top_level;
  const ArchiveKind kind = detect_archive(level.input);
  level.is_exhausted = false;
  if (kind != ArchiveKind::kNone) return begin_archive(level, kind, *file, event);
  if (level.source && level.content_offset == 0 && has_archive_extension(file->relative_path) &&
      is_last_zip_volume(*level.source)) {
    level.is_exhausted = true;
    return report_failure(level, unsupported_archive(msg::kArchiveInVolumes), event);
  }
  const std::optional<ReadFailure>& failure =
      level.chunker.emplace(level.input, file, options_, level.content_offset > 0)
          .failure_at_start();
  return failure && report_failure(level, *failure, event);
}

bool Walker::begin_archive(Level& level, ArchiveKind kind, SourceFile& file, InputEvent& event) {
  const bool compression = is_compression(kind);
  const std::ptrdiff_t limit = compression ? kMaxCompressionNesting : kMaxArchiveNesting;
  const auto counts_towards_limit = [&](const std::unique_ptr<Level>& outer) {
    return outer->archive && is_compression(outer->archive_kind) == compression;
  };
  if (std::count_if(levels_.begin(), levels_.end(), counts_towards_limit) >= limit) {
    level.is_exhausted = true;
    return emit_fault(event, level.file,
                      make_diagnostic(Severity::kError, Code::kLimitExceeded,
                                      compression ? msg::kCompressionTooDeep(limit)
                                                  : msg::kArchivesTooDeep(limit)));
  }
  // In a mirrored tree, the members of games.tar.gz go under "games.tar.gz", not "games.tar".
  if (depth_ > 1 && is_compression(levels_[depth_ - 2]->archive_kind))
    file.relative_path = levels_[depth_ - 2]->file->relative_path;
  level.archive_kind = kind;
  level.archive =
      open_archive(kind, level.input, level.content_offset == 0 ? level.source.get() : nullptr);
  return false;
}

bool Walker::next_in_folder(Level& level, InputEvent& event) {
  level.is_exhausted = level.next_entry == level.entries.size();
  if (level.is_exhausted) return false;
  const FolderEntry& entry = level.entries[level.next_entry++];
  SourceFile file;
  file.name = join_input_path(level.file->name, decode_name(entry.name));
  file.relative_path = join_input_path(level.file->relative_path, entry.name);
  file.must_hold_game = false;
  file.input_index = level.file->input_index;
  if (entry.kind == FileKind::kRegular || entry.kind == FileKind::kFolder) {
    return open_path(join_input_path(level.path, entry.name), std::move(file), entry.kind, event,
                     level.read_ahead.take(level.next_entry - 1));
  }
  return emit_event(event, InputEvent::Kind::kSkipped,
                    std::make_shared<SourceFile>(std::move(file)));
}

bool Walker::next_in_archive(Level& level, InputEvent& event) {
  std::optional<ReadFailure> failure;
  const std::optional<ArchiveReader::Member> member = level.archive->next_member(failure);
  level.is_exhausted = !member;
  if (failure) return report_failure(level, *failure, event);
  if (!member) return !level.archive->is_aborted() && begin_appended_file(level, event);
  const std::string& outer = level.file->relative_path;
  SourceFile file;
  file.input_index = level.file->input_index;
  const bool is_word_text = member->name == "word/document.xml";
  if (member->name.empty() || is_word_text) {
    // To the user, games.pgn.gz or games.docx is a single file. So its content takes over the
    // name of the outer file, and the duty to hold a game.
    file.name = level.file->name;
    file.relative_path =
        outer.substr(0, outer.size() - extension_of(outer).size()) + (is_word_text ? ".txt" : "");
    file.is_top_level = std::exchange(level.is_named_by_user, false);
    file.must_hold_game = level.file->must_hold_game;
  } else {
    const MemberPath path = sanitise_member_path(member->name);
    if (path.is_hidden || is_word_metadata(path.relative)) return false;
    file.name = join_input_path(
        level.file->name, member->name.starts_with("./") ? member->name.substr(2) : member->name);
    file.relative_path = join_input_path(level.is_named_by_user ? "" : outer,
                                         path.relative.empty() ? "unnamed" : path.relative);
    file.must_hold_game = false;
  }
  if (!member->has_content)
    return emit_event(event, InputEvent::Kind::kSkipped,
                      std::make_shared<SourceFile>(std::move(file)));
  return open_stream(std::move(file), nullptr, *level.archive, event);
}

bool Walker::begin_appended_file(Level& level, InputEvent& event) {
  if (!skip_padding(level.input)) return false;
  level.content_offset += level.input.offset();
  level.input.reset_offset();
  level.archive.reset();
  level.archive_kind = ArchiveKind::kNone;
  const auto file = std::make_shared<SourceFile>(*level.first_file);
  file->name += fmt::format("@{}", level.content_offset);
  file->must_hold_game = true;
  return begin_content(level, file, event);
}

bool Walker::next_in_file(Level& level, InputEvent& event) const {
  if (level.chunker->next(event)) return true;
  level.is_exhausted = true;
  // Splitting may stop before the end of the file, but two kinds of input must still be read to
  // the end: an archive's member, whose checksum comes after its last byte, and a pipe, whose
  // writer would fail if we closed the pipe early.
  const bool must_drain =
      level.source ? !level.source->can_seek() && level.file->wanted_game_found : depth_ > 1;
  if (must_drain && level.file->format != nullptr)
    level.input.skip(std::numeric_limits<std::uint64_t>::max());
  return false;
}

bool Walker::report_failure(Level& level, const ReadFailure& failure, InputEvent& event) {
  // When an archive fails, the input of every level inside it fails in the same way. Mark all those
  // levels, so that the failure is reported only once.
  for (std::size_t i = 0; i < depth_; ++i) {
    const std::optional<ReadFailure>& level_failure = levels_[i]->input.failure();
    if (level_failure && level_failure->message == failure.message &&
        level_failure->offset == failure.offset)
      levels_[i]->is_input_failure_reported = true;
  }
  const Level* const outer = depth_ > 1 ? levels_[depth_ - 2].get() : nullptr;
  const bool ends_archive = outer != nullptr && outer->archive &&
                            !is_compression(outer->archive_kind) && outer->archive->is_aborted();
  return emit_failure(event, level.file, failure, ends_archive);
}

}  // namespace xiangqi
