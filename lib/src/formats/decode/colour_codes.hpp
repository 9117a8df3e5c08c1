// The colour codes that text keeps when it is copied from a terminal, or piped from grep or jq.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace xiangqi {

inline constexpr char kEscape = '\x1B';

// These two are safe on bytes of any encoding but UTF-16.
[[nodiscard]] std::string_view trim_colour_codes(std::string_view text);
[[nodiscard]] std::string_view trim_colour_codes_at_end(std::string_view text);

/// Takes colour codes and byte order marks out of UTF-8 text, and maps places between the two
/// texts.
class ColourCodes {
 public:
  /// Returns the text without them, which lasts until the next call. A game keeps its codes if
  /// all stand inside braces or quotes, as they are then part of what it says. `starts` are the
  /// places where a game may begin, in rising order.
  std::string_view drop(std::string_view text, const std::vector<std::size_t>& starts);
  void clear() { cuts_.clear(); }

  /// A place of the plain text in the coloured one, before any codes that stood there.
  [[nodiscard]] std::size_t coloured_offset(std::size_t plain) const;
  [[nodiscard]] std::size_t plain_offset(std::size_t coloured) const;

 private:
  struct Cut {
    std::size_t plain = 0;
    std::size_t coloured_end = 0;
  };

  void copy_between(std::string_view text, std::size_t begin, std::size_t end, bool drops_codes);

  std::string plain_;
  std::vector<Cut> cuts_;
};

}  // namespace xiangqi
