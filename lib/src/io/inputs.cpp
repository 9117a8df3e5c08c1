#include "io/inputs.hpp"

#include <system_error>
#include <utility>

namespace xiangqi {

std::optional<std::uint64_t> total_bytes(const std::vector<std::string>& paths) {
  std::uint64_t total = 0;
  std::vector<std::string> waiting = paths.empty() ? std::vector<std::string>{"-"} : paths;
  while (!waiting.empty()) {
    const std::string path = waiting.back();
    waiting.pop_back();
    const std::optional<FileStatus> status =
        path == "-" ? status_of(Stream::kInput) : status_of(path);
    if (!status) continue;
    if (status->kind == FileKind::kRegular) {
      total += status->size;
      continue;
    }
    if (status->kind != FileKind::kFolder) return std::nullopt;
    try {
      for (const FolderEntry& entry : list_folder(path)) {
        if (entry.kind == FileKind::kRegular || entry.kind == FileKind::kFolder)
          waiting.push_back((Path(path) / entry.name).text());
      }
    } catch (const std::system_error&) {
      return std::nullopt;
    }
  }
  return total;
}

}  // namespace xiangqi
