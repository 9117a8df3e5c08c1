#include <filesystem>

#include "xiangqi/files.hpp"

namespace xiangqi {

Path Path::parent() const { return std::filesystem::path(text_).parent_path().string(); }

std::string Path::name() const { return std::filesystem::path(text_).filename().string(); }

Path Path::operator/(const Path& inner) const {
  return (std::filesystem::path(text_) / inner.text_).string();
}

std::string with_allowed_names(std::string_view relative) { return std::string(relative); }

std::string comparable_name(std::string_view name) { return std::string(name); }

}  // namespace xiangqi
