#include <string_view>

#include "platform/windows/native.hpp"
#include "text/strings.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {
namespace {

bool is_separator(char letter) { return letter == '/' || letter == '\\'; }

/// Returns the length of the drive prefix, such as "C:", or 0 if the path has none.
std::size_t drive_size(std::string_view path) { return path.size() >= 2 && path[1] == ':' ? 2 : 0; }

std::size_t start_of_name(std::string_view path) {
  const std::size_t separator = path.find_last_of("/\\");
  return separator == kNotFound ? drive_size(path) : separator + 1;
}

}  // namespace

Path Path::parent() const {
  const std::size_t drive = drive_size(text_);
  std::size_t end = start_of_name(text_);
  // Drop the trailing separators, except the separator of a root such as "/" or "C:/".
  while (end > drive + 1 && is_separator(text_[end - 1]) && text_[end - 2] != ':') --end;
  return text_.substr(0, end);
}

std::string Path::name() const { return text_.substr(start_of_name(text_)); }

Path Path::operator/(const Path& inner) const {
  const std::string& rest = inner.text_;
  if (drive_size(rest) > 0 || (!rest.empty() && is_separator(rest.front()))) return inner;
  return start_of_name(text_) == text_.size() ? text_ + rest : text_ + '/' + rest;
}

std::string with_allowed_names(std::string_view relative) { return portable_path(relative); }

std::string comparable_name(std::string_view name) {
  std::wstring wide = native::to_utf16(name);
  const int size = static_cast<int>(wide.size());
  LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, wide.data(), size, wide.data(), size,
                nullptr, nullptr, 0);
  return native::to_utf8(wide);
}

}  // namespace xiangqi
