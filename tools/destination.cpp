#include "destination.hpp"

#include <filesystem>
#include <system_error>

#include <fmt/format.h>

namespace xiangqi::cli {
namespace {

void make_folder(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw std::system_error(error, "cannot make the folder " + path.string());
}

}  // namespace

void declare_folder_options(Options& options, FolderOptions& folder) {
  options.path("out-dir", "DIR", folder.path, "Write a tree of files that mirrors the input");
  options.flag("force", folder.force, "Replace files that are already in the folders written to");
}

OutputTree::OutputTree(std::string root, bool force, InputOptions& input)
    : root_(std::move(root)), force_(force) {
  make_folder(root_);
  if (const std::optional<FileStatus> status = status_of(root_))
    input.passed_over.push_back(status->id);
}

std::optional<std::string> OutputTree::open(const SourceFile& source, std::string_view ending) {
  finish();
  source_ = source.serial;
  const std::string& relative = source.relative_path;
  const std::string stem =
      root_ + '/' + relative.substr(0, relative.size() - extension_of(relative).size());
  // a.xqf and a.cbr would both become a.pgn, and --force must not let one run replace its own work.
  std::string path = stem + std::string(ending);
  for (int copy = 2; !paths_written_.insert(hash_of(path)); ++copy)
    path = fmt::format("{}~{}{}", stem, copy, ending);
  if (const std::optional<FileStatus> old = status_of(path)) {
    if (old->id == source.id) return fmt::format("{} is an input, and is never replaced", path);
    if (!force_) return fmt::format("{} exists already; --force replaces it", path);
  }
  try {
    make_folder(std::filesystem::path(path).parent_path());
    file_ = std::make_unique<OutputFile>(path);
  } catch (const std::system_error& error) {
    return error.what();
  }
  return std::nullopt;
}

void OutputTree::finish() {
  if (file_) file_->commit();
  file_.reset();
}

Destination::Destination(const Format& format, Encoding encoding, const FolderOptions& folder,
                         CommonOptions& common, OutputFile& stream)
    : format_(format), encoding_(encoding), one_game_(format.one_game), stream_(stream) {
  if (folder.path && common.output) throw UsageError("give either -o or --out-dir, not both");
  if (folder.path) tree_.emplace(*folder.path, folder.force, common.input);
}

void Destination::begin_file(OutputFile& file) {
  file_ = &file;
  games_in_file_ = 0;
  std::string front;
  if (is_utf16(encoding_)) encode(kByteOrderMark, encoding_, front);
  encode(format_.heading, encoding_, front);
  file.write(front);
  if (format_.binder == nullptr) return;
  binder_ = format_.binder();
  spool_ = std::make_unique<OutputFile>(OutputFile::Scratch());
}

void Destination::end_file() {
  if (file_ != nullptr && binder_) {
    file_->write(binder_->front());
    spool_->copy_to(*file_);
  }
  file_ = nullptr;
}

Destination::Receipt Destination::write(const SourceFile& source, std::uint64_t number,
                                        std::string& bytes) {
  if (tree_ && (one_game_ || !tree_->is_for(source))) {
    end_file();
    const std::string ending = fmt::format(
        "{}{}", one_game_ && number > 1 ? fmt::format("-{}", number) : "", format_.extension);
    if (std::optional<std::string> refusal = tree_->open(source, ending))
      return {false, std::move(refusal)};
    begin_file(*tree_->file());
  } else if (!tree_ && file_ == nullptr) {
    begin_file(stream_);
  } else if (one_game_) {
    throw UsageError(
        fmt::format("such a {} file holds one game, and there is a second; use --out-dir for a "
                    "file each, or --game N",
                    format_.name));
  }
  if (file_ == nullptr) return {};
  if (binder_) binder_->add(bytes);
  (binder_ ? *spool_ : *file_).write(bytes);
  ++games_in_file_;
  return {true, {}};
}

void Destination::finish() {
  if (!tree_ && file_ == nullptr && !one_game_) begin_file(stream_);
  end_file();
  if (tree_) tree_->finish();
}

}  // namespace xiangqi::cli
