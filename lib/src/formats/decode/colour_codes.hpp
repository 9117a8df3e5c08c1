// Removing the ANSI colour codes that text keeps when it is copied from a terminal, or piped from
// grep or jq.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace xiangqi {

inline constexpr char kEscape = '\x1B';

// Removes colour codes from both ends of the text. Safe on bytes of any encoding but UTF-16.
[[nodiscard]] std::string_view trim_colour_codes(std::string_view text);
/// Like `trim_colour_codes`, but only at the end of the text.
[[nodiscard]] std::string_view trim_colour_codes_at_end(std::string_view text);

/// Takes colour codes and byte order marks out of UTF-8 text, and converts offsets between the
/// original ("coloured") text and the cleaned ("plain") text.
class ColourCodes {
 public:
  /// Returns the plain text, which is valid until the next call. If all of a game's codes stand
  /// inside braces or quotes, they belong to its comments and tag values and are kept. `starts` are
  /// the offsets where a game may begin, in rising order.
  std::string_view drop(std::string_view text, const std::vector<std::size_t>& starts);
  void clear() { removals_.clear(); }

  /// Converts an offset in the plain text to the coloured text. The result points before any codes
  /// that were removed at that place.
  [[nodiscard]] std::size_t coloured_offset(std::size_t plain) const;
  /// Converts an offset in the coloured text to the plain text.
  [[nodiscard]] std::size_t plain_offset(std::size_t coloured) const;

 private:
  /// One place where codes were removed: its offset in the plain text, and the offset just after
  /// the codes in the coloured text.
  struct Removal {
    std::size_t plain = 0;
    std::size_t coloured_end = 0;
  };

  /// Appends a range of the text to `plain_` without byte order marks, and without colour codes if
  /// `drops_codes` is set.
  void copy_between(std::string_view text, std::size_t begin, std::size_t end, bool drops_codes);

  std::string plain_;
  std::vector<Removal> removals_;
};

}  // namespace xiangqi
