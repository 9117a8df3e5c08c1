// Turning byte offsets in a text into the lines, columns and excerpts that diagnostics show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "game/record.hpp"

namespace xiangqi {

/// A place in a text. Both numbers count from 1, and columns count characters.
struct LineAndColumn {
  std::uint64_t line = 1;
  std::uint64_t column = 1;
};

/// Finds places in one text. It counts lines only when asked, so that games without faults cost
/// nothing, and it resumes from the offset that it was last asked about.
class Locator {
 public:
  Locator() = default;
  /// `first` is the place in the whole file at which `text` begins.
  Locator(std::string_view text, LineAndColumn first) : text_(text), first_(first), place_(first) {}

  /// The line and column in the whole file of a byte offset in the text.
  [[nodiscard]] LineAndColumn place_of(std::size_t offset);
  /// Sets the diagnostic's line and column, and its excerpt unless the span is empty.
  void locate(Span span, Diagnostic& diagnostic);

 private:
  std::string_view text_;
  /// The place in the whole file at which `text_` begins.
  LineAndColumn first_;
  LineAndColumn place_;     // The place of `offset_`.
  std::size_t offset_ = 0;  // The offset up to which lines have been counted.
};

}  // namespace xiangqi
