#include "cli/output/sinks.hpp"

#include <system_error>
#include <utility>

#include "cli/language.hpp"
#include "cli/output/replacing.hpp"

namespace xiangqi::cli {

void declare_out_dir(Options& options, std::optional<std::string>& folder) {
  options.path("out-dir", "DIR", folder,
               tr("Write a file for each input into this folder, keeping the subfolders"));
}

void refuse_second_game(std::string_view format) {
  throw UsageError(
      tr("each {format} file holds only one game, and there is a second; use --out-dir for a "
         "file each, or give one input file and --game N",
         format));
}

void refuse_binary_on_terminal(std::string_view format) {
  throw UsageError(
      tr("{format} is a binary format; name a file with -o or a folder with --out-dir", format));
}

FolderSink::FolderSink(std::string_view option, std::string root, PathRegister& paths,
                       FailureHandler fail)
    : root_(std::move(root)), paths_(paths), fail_(std::move(fail)) {
  paths_.claim_folder(option, root_);
}

FileSink::Opened FolderSink::open(const std::string& path) {
  finish();
  const std::string full_path = root_ + '/' + with_allowed_names(path);
  try {
    const PathRegister::Claim claim = paths_.claim_file(full_path);
    if (claim.name_is_taken) return Opened::kNameIsTaken;
    if (claim.refusal) {
      fail_(*claim.refusal);
      return Opened::kRefused;
    }
    file_ = std::make_unique<OutputFile>(full_path);
  } catch (const std::system_error& error) {
    fail_(error_text(error, program_language()));
    return Opened::kRefused;
  }
  paths_.add_own_file(*file_);
  return Opened::kYes;
}

void FolderSink::finish() {
  if (!file_) return;
  const CommitOptions how{paths_.is_forced() ? MayReplace::kAnything : MayReplace::kNothing};
  if (const std::optional<std::string> refusal = commit_or_keep_beside(*file_, how))
    fail_(*refusal);
  file_.reset();
}

}  // namespace xiangqi::cli
