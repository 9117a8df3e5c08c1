#include "io/inputs.hpp"

#include <array>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"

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

std::optional<std::string> read_small_file(const std::string& path, std::size_t most_bytes) try {
  const ReadableFile file(path);
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (bytes.size() <= most_bytes) {
    std::error_code error;
    const std::optional<std::size_t> size = file.read(buffer.data(), buffer.size(), error);
    if (error) throw std::system_error(error);
    if (size == std::size_t{0}) return bytes;
    bytes.append(buffer.data(), size.value_or(0));
  }
  return std::nullopt;
} catch (const std::system_error& error) {
  throw RuntimeFailure(msg::kCannotRead(path, explain_error(error.code())));
}

}  // namespace xiangqi
