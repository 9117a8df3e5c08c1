// The name of a file or folder, as the operating system is asked for it.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace xiangqi {

/// It is UTF-8 on every system, and only platform/ turns it into the system's own form. On POSIX a
/// name may be any bytes, and those pass through unchanged.
class Path {
 public:
  Path() = default;
  // NOLINTBEGIN(google-explicit-constructor): any text is a path.
  Path(std::string text) : text_(std::move(text)) {}
  Path(const char* text) : text_(text) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] const std::string& text() const { return text_; }

  // These go by the spelling alone, and do not look at the disk.
  /// "a/b" for "a/b/c.pgn"; empty for "c.pgn".
  [[nodiscard]] Path parent() const;
  /// "c.pgn" for "a/b/c.pgn".
  [[nodiscard]] std::string name() const;
  /// `inner` as seen from this folder: just `inner` if that is absolute, or if this is empty.
  [[nodiscard]] Path operator/(const Path& inner) const;

 private:
  std::string text_;
};

/// A relative path with "/", changed where the system forbids a name. On Windows "CON" becomes
/// "_CON", "a:b" becomes "a_b", and a dot or space at the end becomes "_".
[[nodiscard]] std::string with_allowed_names(std::string_view relative);
/// The same for names that the system takes for one: Windows disregards case.
[[nodiscard]] std::string comparable_name(std::string_view name);

}  // namespace xiangqi
