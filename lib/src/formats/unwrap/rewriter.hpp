// The second stage of reading text takes it out of its container. It does that in place, and leaves
// every word at its offset, so that an offset in the result is also the way to the source.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <string_view>

#include "text/strings.hpp"

namespace xiangqi {

/// Goes through text and shortens parts of it. The rest of a word closes up, and the bytes that
/// were saved become spaces after the word. The text from `at()` on is still as it was.
class Rewriter {
 public:
  Rewriter(char* text, std::size_t offset) : text_(text), read_(offset), write_(offset) {}
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;
  ~Rewriter() { end_word(); }

  [[nodiscard]] std::size_t at() const { return read_; }

  void keep(std::size_t size) {
    if (is_space(text_[read_])) end_word();
    for (; size > 0; --size) text_[write_++] = text_[read_++];
  }
  /// The replacement must be no longer than what it replaces.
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
  void end_word() {
    std::fill(text_ + write_, text_ + read_, ' ');
    write_ = read_;
  }

  char* text_;
  std::size_t read_;
  std::size_t write_;
};

}  // namespace xiangqi
