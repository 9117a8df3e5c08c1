#include "cli/output/destination.hpp"

#include <system_error>

#include <fmt/format.h>

#include "cli/language.hpp"
#include "cli/output/replacing.hpp"
#include "formats/write_plan.hpp"
#include "messages/failure.hpp"

namespace xiangqi::cli {

void declare_out_dir(Options& options, std::optional<std::string>& folder) {
  options.path("out-dir", "DIR", folder, tr("Write a tree of files that mirrors the input"));
}

OutputTree::OutputTree(std::string_view option, std::string root, PathRegister& paths,
                       FailureHandler fail)
    : root_(std::move(root)), paths_(paths), fail_(std::move(fail)) {
  paths_.claim_folder(option, root_);
}

void OutputTree::open(const SourceFile& source, std::string_view ending) {
  finish();
  source_ = source.serial;
  const std::string& relative = source.relative_path;
  const std::string stem =
      root_ + '/' +
      with_allowed_names(relative.substr(0, relative.size() - extension_of(relative).size()));
  try {
    const PathRegister::Claim claim = paths_.claim_file(stem, with_allowed_names(ending));
    if (claim.refusal) return fail_(*claim.refusal);
    file_ = std::make_unique<OutputFile>(claim.path);
  } catch (const std::system_error& error) {
    return fail_(words_of(error, program_language()));
  }
  paths_.add_own_file(*file_);
}

void OutputTree::finish() {
  if (!file_) return;
  const Commit how{paths_.is_forced() ? MayReplace::kAnything : MayReplace::kNothing};
  if (const std::optional<std::string> refusal = commit_or_keep_beside(*file_, how))
    fail_(*refusal);
  file_.reset();
}

Destination::Destination(const Format& format, Encoding encoding,
                         const std::optional<std::string>& folder, const CommonOptions& common,
                         PathRegister& paths, OutputFile& stream, FailureHandler fail)
    : format_(format), encoding_(encoding), one_game_(format.one_game), stream_(stream) {
  if (folder && common.output) throw UsageError(tr("give either -o or --out-dir, not both"));
  if (folder) tree_.emplace("--out-dir", *folder, paths, std::move(fail));
}

void Destination::begin_file(OutputFile& file) {
  file_ = &file;
  games_in_file_ = 0;
  file.write(file_opening(format_, encoding_));
  if (format_.index_writer == nullptr) return;
  // The index comes first in the file but depends on every game, so the games wait on disk.
  index_writer_ = format_.index_writer();
  spool_ = std::make_unique<OutputFile>(OutputFile::Scratch());
}

void Destination::end_file() {
  if (file_ != nullptr && index_writer_) {
    file_->write(index_writer_->front());
    spool_->copy_to(*file_);
  }
  file_ = nullptr;
}

bool Destination::write(const SourceFile& source, std::uint64_t number, std::string& bytes) {
  if (tree_ && (one_game_ || !tree_->is_for(source))) {
    end_file();
    const std::string ending = fmt::format(
        "{}{}", one_game_ && number > 1 ? fmt::format("-{}", number) : "", format_.extension);
    tree_->open(source, ending);
    if (tree_->file() == nullptr) return false;
    begin_file(*tree_->file());
  } else if (!tree_ && file_ == nullptr) {
    begin_file(stream_);
  } else if (one_game_) {
    throw UsageError(
        tr("such a {format} file holds one game, and there is a second; use --out-dir for a "
           "file each, or --game N",
           format_.name));
  }
  if (file_ == nullptr) return false;
  if (index_writer_) index_writer_->add(bytes);
  (index_writer_ ? *spool_ : *file_).write(bytes);
  ++games_in_file_;
  return true;
}

void Destination::finish() {
  if (!tree_ && file_ == nullptr && !one_game_) begin_file(stream_);
  end_file();
  if (tree_) tree_->finish();
}

}  // namespace xiangqi::cli
