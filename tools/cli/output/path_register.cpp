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

/// Lists a folder, or returns nothing if that fails. The reader reports the failure when it gets
/// there.
std::vector<FolderEntry> entries_or_none(const std::string& folder) {
  try {
    return list_folder(folder);
  } catch (const std::system_error&) {
    return {};
  }
}

}  // namespace

PathRegister::PathRegister(JobOptions& input, bool force) : input_(input), force_(force) {
  if (input.fen || input.moves) return;
  for (const std::string& path :
       input.paths.empty() ? std::vector<std::string>{"-"} : input.paths) {
    const std::optional<FileStatus> status =
        path == "-" ? status_of(Stream::kInput) : status_of(path);
    const std::optional<FileId> file = regular_file(status);
    const bool folder = path != "-" && status && status->kind == FileKind::kFolder;
    if (file) named_files_.emplace(*file, path);
    if (folder) input_folders_.push_back(path);
  }
}

void PathRegister::claim_output(const std::optional<std::string>& path) {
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
  if (named_files_.contains(*old) || (is_in_input_folder(*old) && first_game_in(path)))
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
  assert(!scanned_);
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

void PathRegister::scan_input_folders() {
  if (std::exchange(scanned_, true)) return;
  for (const std::string& folder : input_folders_) scan_folder(folder);
  std::erase_if(unread_files_, [&](const auto& file) {
    return walked_files_.contains(file.first) || named_files_.contains(file.first);
  });
}

void PathRegister::scan_folder(const std::string& root) {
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
  if (std::any_of(folders_.begin(), folders_.end(), had_entries)) scan_input_folders();
  std::set<std::string> paths;
  for (const auto& [id, file] : unread_files_) paths.insert(file.folder->path);
  return paths;
}

bool PathRegister::is_in_input_folder(FileId id) {
  scan_input_folders();
  return walked_files_.contains(id) || unread_files_.contains(id);
}

bool PathRegister::take_name(const std::string& path) {
  const Path target = followed(path);
  const std::optional<FileStatus> folder = status_of(target.parent() / ".");
  const std::string identity = folder
                                   ? fmt::format("{}/{}/{}", folder->id.device, folder->id.number,
                                                 comparable_name(target.name()))
                                   : target.text();
  return names_.insert(std::hash<std::string>()(identity)).second;
}

PathRegister::Claim PathRegister::claim_file(const std::string& path) {
  make_folder(Path(path).parent());
  const std::optional<FileStatus> old = status_of(path);
  // Not even --force lets one run replace its own work.
  if (!take_name(path) || (old && own_files_.contains(old->id))) return {true, {}};
  return {false, old ? refusal_to_replace(path, old->id) : std::nullopt};
}

std::optional<std::string> PathRegister::refusal_to_replace(const std::string& path, FileId id) {
  scan_input_folders();
  const bool walked = walked_files_.contains(id);
  if (named_files_.contains(id) || (walked && first_game_in(path)))
    return tr("{file} is an input, and is never replaced", path);
  if (!force_) return tr("{file} exists already; --force replaces it", path);
  if (walked) replaced_files_.insert(id);
  return std::nullopt;
}

void PathRegister::add_own_file(const OutputFile& file) {
  if (const std::optional<FileId> id = regular_file(status_of(file.unfinished_path())))
    own_files_.insert(*id);
}

bool PathRegister::is_own_file(const InputFile& file) const {
  return file.id && (own_files_.contains(*file.id) || replaced_files_.contains(*file.id));
}

std::vector<std::string> PathRegister::older_files(const std::string& folder) const {
  std::vector<std::string> files;
  for (std::vector<Path> waiting(1); !waiting.empty();) {
    const Path inner = std::move(waiting.back());
    waiting.pop_back();
    for (const FolderEntry& entry : entries_or_none((Path(folder) / inner).text())) {
      const Path path = inner / entry.name;
      if (entry.kind == FileKind::kFolder) waiting.push_back(path);
      const std::optional<FileId> id = regular_file(status_of(Path(folder) / path));
      if (id && !own_files_.contains(*id) && !named_files_.contains(*id))
        files.push_back(path.text());
    }
  }
  std::sort(files.begin(), files.end());
  return files;
}

}  // namespace xiangqi::cli
