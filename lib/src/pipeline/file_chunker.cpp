#include "pipeline/file_chunker.hpp"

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

/// For a file that no format has claimed: why it cannot be read as text.
std::optional<Message> refusal_as_text(const SourceFile& file, Extension extension,
                                       std::string_view head) {
  if (is_own_page(head)) return msg::kOwnPage();
  if (is_ecco_text(head)) return msg::kEccoAsInput();
  if (extension == Extension::kUnsupported)
    return msg::kUnsupportedExtension(extension_of(file.relative_path));
  if (extension == Extension::kShared && !opens_with_game(head))
    return msg::kUnknownKindOfFile(extension_of(file.relative_path));
  return std::nullopt;
}

/// Names a kind of file that may hold games for a person to read, but that we do not read.
Message name_other_kind(const SourceFile& file, std::string_view head) {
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

SourceFile named_file(const std::string& path) {
  SourceFile file;
  file.name = decode_name(path);
  file.relative_path = path == "-" ? "stdin" : path.substr(path.rfind('/') + 1);
  file.is_named = true;
  return file;
}

bool give_failure(InputStep& step, std::shared_ptr<const SourceFile> file,
                  const ReadFailure& failure, bool ends_archive) {
  if (!failure.damaged) {
    step.message = failure.message;
    return give(step, InputStep::Kind::kUnreadable, std::move(file));
  }
  Message what = failure.message;
  if (failure.gave_doubtful_bytes) what = msg::kDamageSpoilsGames(what);
  if (ends_archive) what = msg::kDamageEndsArchive(what);
  give_fault(step, std::move(file),
             failure.code == Code::kDamagedFile
                 ? damage_at(failure.offset, what)
                 : make_diagnostic(Severity::kError, failure.code, failure.message));
  step.is_failure = true;
  return true;
}

FileChunker::FileChunker(Input& input, const std::shared_ptr<SourceFile>& file,
                         const ReadSettings& settings, const Surroundings& surroundings)
    : input_(input), file_(file) {
  if (input.buffered().empty() && input.failure()) {
    failure_at_start_ = input.failure();
    return;
  }
  const Format& format =
      settings.format != nullptr ? *settings.format : detect_format(input, file->relative_path);
  if (format.is_catch_all) {
    const std::optional<ReadFailure> failure =
        surroundings.follows_archive
            ? failure_of_rest(input)
            : failure_of_start(file->relative_path, input, surroundings.is_last_volume);
    if (failure) {
      // Bytes that look cut short because the input failed are put down to that.
      failure_at_start_ = input.failure().value_or(*failure);
      return;
    }
  }
  const bool unclaimed = &format == &any_text();
  const Extension extension = classify_extension(file->relative_path);
  if (const std::optional<Message> why =
          unclaimed ? refusal_as_text(*file, extension, input.buffered()) : std::nullopt) {
    refusal_ = make_diagnostic(file->must_hold_game ? Severity::kError : Severity::kWarning,
                               Code::kUnsupportedFormat, *why);
    return;
  }
  file->must_hold_game = file->must_hold_game || extension == Extension::kRecord;
  if (unclaimed) file->why_unread = name_other_kind(*file, input.buffered());
  if (!file->why_unread.empty() && file->must_hold_game) {
    refusal_ = make_diagnostic(Severity::kError, Code::kUnsupportedFormat, file->why_unread);
    return;
  }
  is_skipped_ = unclaimed && !file->must_hold_game &&
                (!file->why_unread.empty() || looks_binary(input.buffered()));
  if (is_skipped_) return;
  file->format = &format;
  if (settings.game) file->has_served = std::make_shared<std::atomic<bool>>(false);
  if (format.library && settings.keep_originals &&
      input.source().size().value_or(0) <= kMostLibraryBytes)
    file->whole = input.fill(kMostLibraryBytes);
  splitter_ =
      file_splitter(format, {settings.encoding, settings.format != nullptr, file->must_hold_game});
}

bool FileChunker::next(InputStep& step) {
  if (refusal_) return give_fault(step, file_, *std::exchange(refusal_, std::nullopt));
  if (std::exchange(is_skipped_, false)) return give(step, InputStep::Kind::kSkipped, file_);
  if (file_->has_served && *file_->has_served) return false;
  if (!splitter_ || !splitter_->next(input_, step.chunk)) return false;
  has_text_ = has_text_ || step.chunk.fault || !is_blank_file(step.chunk.bytes);
  return give(step, InputStep::Kind::kChunk, file_);
}

bool FileChunker::end(InputStep& step) const {
  // Empty standard input is no games, and no fault.
  if (!splitter_ || (file_->name == "-" && !has_text_)) return false;
  return give(step, InputStep::Kind::kFileEnd, file_);
}

}  // namespace xiangqi
