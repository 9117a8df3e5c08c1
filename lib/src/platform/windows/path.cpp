#include "platform/path.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "platform/windows/native.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

bool is_separator(char letter) { return letter == '/' || letter == '\\'; }

/// Returns the length of the drive prefix, such as "C:", or 0 if the path has none.
std::size_t drive_size(std::string_view path) { return path.size() >= 2 && path[1] == ':' ? 2 : 0; }

std::size_t start_of_name(std::string_view path) {
  const std::size_t separator = path.find_last_of("/\\");
  return separator == kNotFound ? drive_size(path) : separator + 1;
}

/// True for a name that Windows reserves for a device. For example, "con", "CON.pgn" and "con
/// .a.pgn" all open the console.
bool names_a_device(std::string_view name) {
  constexpr auto kDevices =
      std::to_array<std::string_view>({"con", "prn", "aux", "nul", "conin$", "conout$"});
  const std::string_view base = name.substr(0, name.find('.'));
  const std::string word = lower_case(base.substr(0, base.find_last_not_of(' ') + 1));
  if (!word.starts_with("com") && !word.starts_with("lpt"))
    return std::find(kDevices.begin(), kDevices.end(), word) != kDevices.end();
  const std::string port = word.substr(3);
  return (port.size() == 1 && is_digit(port[0])) || port == "¹" || port == "²" || port == "³";
}

std::string allowed_name(std::string name) {
  for (char& letter : name) {
    if (static_cast<unsigned char>(letter) < ' ' ||
        std::string_view(R"(<>:"\|?*)").find(letter) != kNotFound)
      letter = '_';
  }
  if (name.ends_with('.') || name.ends_with(' ')) name.back() = '_';
  return names_a_device(name) ? '_' + name : name;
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

std::string with_allowed_names(std::string_view relative) {
  std::string path;
  for (;;) {
    const std::size_t end = relative.find('/');
    path += allowed_name(std::string(relative.substr(0, end)));
    if (end == kNotFound) return path;
    path += '/';
    relative.remove_prefix(end + 1);
  }
}

std::string comparable_name(std::string_view name) {
  std::wstring wide = native::to_utf16(name);
  const int size = static_cast<int>(wide.size());
  LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, wide.data(), size, wide.data(), size,
                nullptr, nullptr, 0);
  return native::to_utf8(wide);
}

}  // namespace xiangqi
