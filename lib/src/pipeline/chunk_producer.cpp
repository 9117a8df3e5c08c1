#include "pipeline/chunk_producer.hpp"

#include <optional>
#include <utility>

#include "formats/joined.hpp"
#include "formats/own_page.hpp"
#include "messages/catalogue/archives.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/catalogue/openings.hpp"
#include "openings/table_text.hpp"
#include "pipeline/archive_kind.hpp"
#include "text/detect.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// A file that matches no format is normally read as loose text. Returns the reason if this file
/// must not be, for example because it is a web page that we wrote ourselves.
std::optional<Message> reason_not_to_read_as_text(const SourceFile& file, Extension extension,
                                                  std::string_view head) {
  if (is_own_page(head)) return msg::kOwnPage();
  if (is_ecco_text(head)) return msg::kEccoAsInput();
  if (extension == Extension::kUnsupported)
    return msg::kUnsupportedExtension(extension_of(file.relative_path));
  if (extension == Extension::kShared && !opens_with_game(head))
    return msg::kUnknownKindOfFile(extension_of(file.relative_path));
  return std::nullopt;
}

/// Recognises types of file that may show games but that we do not read, such as a PDF or a
/// picture. Returns a message that names the type, or an empty message for any other file.
Message describe_unreadable_type(const SourceFile& file, std::string_view head) {
  using namespace std::string_view_literals;
  const std::string extension = extension_of(file.relative_path);
  if (head.starts_with("%PDF-")) return msg::kPdfFile();
  if (head.starts_with("{\\rtf")) return msg::kRtfFile();
  if (head.starts_with("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")) return msg::kOldOfficeFile();
  if (head.starts_with("SQLite format 3\0"sv) ||
      ((extension == ".obk" || extension == ".xqb") && !may_be_text(head)))
    return msg::kOpeningBook();
  const bool is_picture = head.starts_with("\x89PNG\r\n") || head.starts_with("\xFF\xD8\xFF") ||
                          head.starts_with("GIF87a") || head.starts_with("GIF89a");
  return is_picture ? msg::kPictureFile() : Message();
}

}  // namespace

SourceFile source_file_for_path(const std::string& path) {
  SourceFile file;
  file.name = decode_name(path);
  file.relative_path = path == "-" ? "stdin" : path.substr(path.rfind('/') + 1);
  file.is_top_level = true;
  return file;
}

bool emit_failure(InputEvent& event, std::shared_ptr<const SourceFile> file,
                  const ReadFailure& failure, bool ends_archive) {
  if (!failure.damaged) {
    event.message = failure.message;
    return emit_event(event, InputEvent::Kind::kUnreadable, std::move(file));
  }
  Message what = failure.message;
  if (failure.gave_doubtful_bytes) what = msg::kDamageSpoilsGames(what);
  if (ends_archive) what = msg::kDamageEndsArchive(what);
  emit_fault(event, std::move(file),
             failure.code == Code::kDamagedFile
                 ? damage_at(failure.offset, what)
                 : make_diagnostic(Severity::kError, failure.code, failure.message));
  event.is_read_failure = true;
  return true;
}

FileChunker::FileChunker(Input& input, const std::shared_ptr<SourceFile>& file,
                         const ReadSettings& settings, bool follows_archive)
    : input_(input), file_(file) {
  if (input.buffered().empty() && input.failure()) {
    failure_at_start_ = input.failure();
    return;
  }
  const Format& format =
      settings.format != nullptr ? *settings.format : detect_format(input, file->relative_path);
  if (format.is_catch_all) {
    const std::optional<ReadFailure> failure =
        check_for_broken_archive(file->relative_path, input.buffered(), follows_archive);
    if (failure) {
      // If the input itself failed, that failure is the real cause of the odd bytes.
      failure_at_start_ = input.failure().value_or(*failure);
      return;
    }
  }
  const bool is_unknown_type = &format == &any_text();
  const Extension extension = classify_extension(file->relative_path);
  if (const std::optional<Message> why =
          is_unknown_type ? reason_not_to_read_as_text(*file, extension, input.buffered())
                          : std::nullopt) {
    refusal_ = make_diagnostic(file->must_hold_game ? Severity::kError : Severity::kWarning,
                               Code::kUnsupportedFormat, *why);
    return;
  }
  // The first few bytes of an archive can pass for text. So a file that is named as an archive must
  // hold a game too, or a failed download in a folder would be skipped without an error.
  file->must_hold_game = file->must_hold_game || extension == Extension::kRecord ||
                         has_archive_extension(file->relative_path);
  if (is_unknown_type) file->why_skipped = describe_unreadable_type(*file, input.buffered());
  if (!file->why_skipped.empty() && file->must_hold_game) {
    refusal_ = make_diagnostic(Severity::kError, Code::kUnsupportedFormat, file->why_skipped);
    return;
  }
  is_skipped_ = is_unknown_type && !file->must_hold_game &&
                (!file->why_skipped.empty() || looks_binary(input.buffered()));
  if (is_skipped_) return;
  file->format = &format;
  file->usual_extension = format.extension;
  if (settings.games) file->wanted_game_found = std::make_shared<std::atomic<bool>>(false);
  if (format.library && settings.keep_originals &&
      input.source().size().value_or(0) <= kMaxLibraryBytes)
    file->library_bytes = input.fill(kMaxLibraryBytes);
  splitter_ =
      file_splitter(format, {settings.encoding, settings.format != nullptr, file->must_hold_game});
}

bool FileChunker::next(InputEvent& event) {
  if (refusal_) return emit_fault(event, file_, *std::exchange(refusal_, std::nullopt));
  if (std::exchange(is_skipped_, false))
    return emit_event(event, InputEvent::Kind::kSkipped, file_);
  if (file_->wanted_game_found && *file_->wanted_game_found) return false;
  if (!splitter_ || !splitter_->next(input_, event.chunk)) return false;
  has_content_ = has_content_ || event.chunk.fault || !is_blank_file(event.chunk.bytes);
  return emit_event(event, InputEvent::Kind::kChunk, file_);
}

bool FileChunker::emit_file_end(InputEvent& event) const {
  // Empty standard input is not an error. Reporting its end would raise the error "no game".
  if (!splitter_ || (file_->name == "-" && !has_content_)) return false;
  return emit_event(event, InputEvent::Kind::kFileEnd, file_);
}

StreamProducer::StreamProducer(ByteSource& source, const std::string& name, ReadSettings settings)
    : settings_(std::move(settings)),
      file_(std::make_shared<SourceFile>(source_file_for_path(name))) {
  input_.open(source);
}

bool StreamProducer::next(InputEvent& event) {
  if (stage_ == Stage::kDetectFormat) {
    stage_ = Stage::kDone;
    if (detect_archive(input_) != ArchiveKind::kNone) {
      return emit_failure(
          event, file_,
          {.damaged = true, .message = msg::kArchiveNotLinked(), .code = Code::kUnsupportedFormat});
    }
    chunker_ = std::make_unique<FileChunker>(input_, file_, settings_);
    if (const std::optional<ReadFailure>& failure = chunker_->failure_at_start())
      return emit_failure(event, file_, *failure);
    stage_ = Stage::kEmitChunks;
  }
  if (stage_ == Stage::kEmitChunks) {
    if (chunker_->next(event)) return true;
    stage_ = Stage::kEmitFileEnd;
    if (const std::optional<ReadFailure>& failure = input_.failure())
      return emit_failure(event, file_, *failure);
  }
  return std::exchange(stage_, Stage::kDone) == Stage::kEmitFileEnd &&
         chunker_->emit_file_end(event);
}

}  // namespace xiangqi
