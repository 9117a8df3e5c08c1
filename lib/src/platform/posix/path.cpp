#include "platform/path.hpp"

#include <filesystem>

namespace xiangqi {

Path Path::parent() const { return std::filesystem::path(text_).parent_path().string(); }

std::string Path::name() const { return std::filesystem::path(text_).filename().string(); }

Path Path::operator/(const Path& inner) const {
  return (std::filesystem::path(text_) / inner.text_).string();
}

}  // namespace xiangqi
