#include "cli/output/path_register.hpp"

#include <algorithm>
#include <cassert>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "cli/language.hpp"
#include "cli/options.hpp"

namespace xiangqi::cli {
namespace {

std::optional<FileId> regular_file(const std::optional<FileStatus>& status) {
  return status && status->kind == FileKind::kRegular ? std::optional(status->id) : std::nullopt;
}

/// A folder that cannot be listed is reported when the reading comes to it.
std::vector<FolderEntry> entries_or_none(const std::string& folder) {
  try {
    return list_folder(folder);
  } catch (const std::system_error&) {
    return {};
  }
}

std::string only_copy_in(std::string_view path, std::uint64_t number) {
  if (number == 0)
    return tr(
        "{file} lies in an input folder and cannot all be read, so it may hold the only copy of a "
        "game",
        path);
  return tr(
      "{file} lies in an input folder, and its game {number} is in neither the other inputs nor "
      "the new output",
      path, number);
}

}  // namespace

PathRegister::PathRegister(InputOptions& input, std::optional<Notation> input_notation, bool force,
                           int threads)
    : input_(input), force_(force) {
  search_.input_notation = input_notation;
  search_.threads = threads;
  search_.inputs.format = input.format;
  search_.inputs.encoding = input.encoding;
  if (input.fen || input.moves) return;
  for (const std::string& path :
       input.paths.empty() ? std::vector<std::string>{"-"} : input.paths) {
    const std::optional<FileStatus> status =
        path == "-" ? status_of(Stream::kInput) : status_of(path);
    const std::optional<FileId> file = regular_file(status);
    const bool folder = path != "-" && status && status->kind == FileKind::kFolder;
    if (file) named_files_.emplace(*file, path);
    if (folder) input_folders_.push_back(path);
    if (folder || (file && path != "-")) search_.inputs.paths.push_back(path);
  }
}

void PathRegister::claim_output(const std::optional<std::string>& path) {
  output_ = path;
  if (path) static_cast<void>(take_name(*path));
  const std::optional<FileId> old =
      regular_file(path ? status_of(*path) : status_of(Stream::kOutput));
  if (!old) return;
  if (const auto named = named_files_.find(*old); named != named_files_.end()) {
    throw UsageError(
        tr("the output would replace the input {file}; write to another file", named->second));
  }
  input_.passed_over.push_back(*old);
  own_files_.insert(*old);
}

void PathRegister::claim_side_file(std::string_view option, const std::string& path) {
  const std::optional<FileId> old = regular_file(status_of(path));
  if (!take_name(path) || (old && own_files_.contains(*old)))
    throw UsageError(tr("{option} and the output are both {file}; name two files", option, path));
  if (!old) return;
  if (named_files_.contains(*old) || (is_in_input_folder(*old) && may_hold_games(path)))
    throw UsageError(tr("{file} is an input, and is never replaced", path));
  input_.passed_over.push_back(*old);
  own_files_.insert(*old);
}

void PathRegister::add_side_input(const std::string& path) {
  const std::optional<FileId> id =
      regular_file(path == "-" ? status_of(Stream::kInput) : status_of(path));
  if (!id) return;
  if (own_files_.contains(*id))
    throw UsageError(tr("the output would replace the input {file}; write to another file", path));
  named_files_.emplace(*id, path);
  input_.passed_over.push_back(*id);
}

void PathRegister::claim_folder(std::string_view option, const std::string& path) {
  assert(!surveyed_);
  make_folder(path);
  const FileId id = status_of(path).value_or(FileStatus()).id;
  for (const Folder& other : folders_) {
    if (other.id != id) continue;
    throw UsageError(
        tr("{first} and {second} are both the folder {folder}; give each a folder of its own",
           other.option, option, path));
  }
  folders_.push_back({option, path, id, !is_empty_folder(path)});
  input_.passed_over.push_back(id);
}

void PathRegister::survey() {
  if (std::exchange(surveyed_, true)) return;
  search_.inputs.passed_over = input_.passed_over;
  for (const std::string& folder : input_folders_) survey_folder(folder);
  std::erase_if(unread_files_, [&](const auto& file) {
    return walked_files_.contains(file.first) || named_files_.contains(file.first);
  });
}

void PathRegister::survey_folder(const std::string& root) {
  std::vector<Unread> waiting{{root}};
  while (!waiting.empty()) {
    const Unread folder = std::move(waiting.back());
    waiting.pop_back();
    for (const FolderEntry& entry : entries_or_none(folder.path)) {
      Unread found{(Path(folder.path) / entry.name).text(), folder.folder};
      const std::optional<FileStatus> status = status_of(found.path);
      if (status && entry.kind == FileKind::kFolder) {
        for (const Folder& claimed : folders_) {
          if (claimed.id == status->id) found.folder = &claimed;
        }
        waiting.push_back(std::move(found));
      } else if (const std::optional<FileId> id = regular_file(status);
                 id && found.folder != nullptr) {
        unread_files_.emplace(*id, std::move(found));
      } else if (id) {
        walked_files_.insert(*id);
      }
    }
  }
}

std::set<std::string> PathRegister::unread_folders() {
  const auto had_entries = [](const Folder& folder) { return folder.had_entries; };
  if (std::any_of(folders_.begin(), folders_.end(), had_entries)) survey();
  std::set<std::string> paths;
  for (const auto& [id, file] : unread_files_) paths.insert(file.folder->path);
  return paths;
}

bool PathRegister::is_in_input_folder(FileId id) {
  survey();
  return walked_files_.contains(id) || unread_files_.contains(id);
}

bool PathRegister::take_name(const std::string& path) {
  const Path target = followed(path);
  const std::optional<FileStatus> folder = status_of(target.parent() / ".");
  if (!folder) return names_.insert(hash_of(target.text()));
  return names_.insert(hash_of(fmt::format("{}/{}/{}", folder->id.device, folder->id.number,
                                           comparable_name(target.name()))));
}

PathRegister::Claim PathRegister::claim_file(const std::string& stem, std::string_view ending) {
  Claim claim{stem + std::string(ending), {}};
  make_folder(Path(claim.path).parent());
  const std::uint64_t wanted = hash_of(claim.path).low;
  // a.xqf and a.cbr would both become a.pgn, and --force must not let one run replace its own work.
  for (;;) {
    const std::optional<FileStatus> old = status_of(claim.path);
    if (take_name(claim.path) && !(old && own_files_.contains(old->id))) {
      if (old) claim.refusal = refusal_to_replace(claim.path, old->id);
      return claim;
    }
    const std::uint64_t copy = ++last_copies_.try_emplace(wanted, 1).first->second;
    claim.path = fmt::format("{}~{}{}", stem, copy, ending);
  }
}

void PathRegister::judge_unread_files() {
  if (std::exchange(unread_judged_, true)) return;
  std::vector<std::string> paths;
  paths.reserve(unread_files_.size());
  for (const auto& [id, file] : unread_files_) paths.push_back(file.path);
  // --force has been given, so an earlier version of a game may go; a game of its own may not.
  CopySearch search = search_;
  search.details = false;
  const std::vector<std::optional<std::uint64_t>> numbers = find_only_copies(paths, search);
  std::size_t i = 0;
  for (auto& [id, file] : unread_files_) file.only_copy = numbers[i++];
}

std::optional<std::string> PathRegister::refusal_to_replace(const std::string& path, FileId id) {
  survey();
  const bool walked = walked_files_.contains(id);
  if (named_files_.contains(id) || (walked && may_hold_games(path)))
    return tr("{file} is an input, and is never replaced", path);
  if (!force_) return tr("{file} exists already; --force replaces it", path);
  if (const auto unread = unread_files_.find(id); unread != unread_files_.end()) {
    judge_unread_files();
    if (const std::optional<std::uint64_t> number = unread->second.only_copy)
      return tr("{why}; move or delete it, or write to another folder",
                only_copy_in(path, *number));
  }
  if (walked) replaced_files_.insert(id);
  return std::nullopt;
}

void PathRegister::add_own_file(const OutputFile& file) {
  if (const std::optional<FileId> id = regular_file(status_of(file.unfinished_path())))
    own_files_.insert(*id);
}

bool PathRegister::is_own_file(const SourceFile& file) const {
  return file.id && (own_files_.contains(*file.id) || replaced_files_.contains(*file.id));
}

std::optional<std::string> PathRegister::refusal_to_commit(const OutputFile& output) {
  if (force_ || !output_ || output.unfinished_path().empty()) return std::nullopt;
  const std::optional<FileId> old = regular_file(status_of(*output_));
  if (!old || !is_in_input_folder(*old) || have_same_bytes(*output_, output.unfinished_path()))
    return std::nullopt;
  CopySearch search = search_;
  search.new_output = output.unfinished_path();
  const std::optional<std::uint64_t> number = find_only_copies({*output_}, search).front();
  if (!number) return std::nullopt;
  return tr("{why}; write to another file, or give --force to replace it",
            only_copy_in(*output_, *number));
}

}  // namespace xiangqi::cli
