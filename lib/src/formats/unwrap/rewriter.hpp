// Shortening text in place while every word keeps its offset, so that an offset in the result still
// points to the same word in the source.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <string_view>

#include "text/strings.hpp"

namespace xiangqi {

/// Goes through text from left to right, keeping, replacing or blanking each part. When a part of a
/// word shrinks, the rest of the word moves left and spaces fill the gap after it: "h2**e2 x"
/// becomes "h2e2" and three spaces before the x. The text from `at()` on is not yet changed.
class InPlaceRewriter {
 public:
  InPlaceRewriter(char* text, std::size_t offset) : text_(text), read_(offset), write_(offset) {}
  InPlaceRewriter(const InPlaceRewriter&) = delete;
  InPlaceRewriter& operator=(const InPlaceRewriter&) = delete;
  ~InPlaceRewriter() { end_word(); }

  /// The offset of the next byte to be read.
  [[nodiscard]] std::size_t at() const { return read_; }

  /// Passes over the next `size` bytes without changing them.
  void keep(std::size_t size) {
    if (is_space(text_[read_])) end_word();
    for (; size > 0; --size) text_[write_++] = text_[read_++];
  }
  /// Replaces the next `size` bytes. The replacement must not be longer than that.
  void replace(std::size_t size, std::string_view replacement) {
    assert(replacement.size() <= size);
    write_ += replacement.copy(text_ + write_, replacement.size());
    read_ += size;
  }
  /// Turns the next bytes into spaces.
  void blank(std::size_t size) {
    read_ += size;
    end_word();
  }

 private:
  /// Fills the gap that shorter replacements have left with spaces, so that later text keeps its
  /// offsets.
  void end_word() {
    std::fill(text_ + write_, text_ + read_, ' ');
    write_ = read_;
  }

  char* text_;
  std::size_t read_;
  std::size_t write_;
};

}  // namespace xiangqi
