// Millions of real moves are only some 1,400 different words, so a reader scans each word once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "notation/pattern.hpp"
#include "text/compiler.hpp"
#include "text/strings.hpp"

namespace xiangqi {

/// What `scan_move` made of the words that it has met. It is for one thread.
class MoveWords {
  /// A word's bytes, and then FF, which UTF-8 never has.
  struct Key {
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
  };
  struct alignas(32) Word {
    Key key;
    MovePattern pattern;
  };
  static constexpr unsigned kSlotBits = 14;
  static constexpr std::size_t kSlots = std::size_t{1} << kSlotBits;
  static constexpr std::uint16_t kFree = 0;  // It points to a word that no text is.

  static std::size_t slot_of(Key key) {
    return static_cast<std::size_t>((key.head + key.tail * 9) * 0x9E3779B97F4A7C15 >>
                                    (64U - kSlotBits));
  }

 public:
  /// When there are so many, all are forgotten.
  static constexpr std::size_t kMostWords = 4096;
  /// `find` looks at so many bytes.
  static constexpr std::size_t kLook = 16;

  /// Finds the words of one size in bytes. A file's moves nearly all have the same, so a reader can
  /// guess it, and need not wait for one word's end to go on to the next. It lasts until `learn`.
  class Finder {
   public:
    /// It finds nothing.
    Finder();
    [[nodiscard]] std::size_t size() const { return size_; }

    /// The pattern, if the text begins with a known word of this size and then white space.
    [[nodiscard]] XIANGQI_ALWAYS_INLINE const MovePattern* find(const char* text) const {
      if (static_cast<unsigned char>(text[size_]) > ' ') [[unlikely]]
        return nullptr;
      const Key key = key_of(text);
      for (std::size_t slot = slot_of(key);; slot = (slot + 1) % kSlots) {
        const Word& word = words_[slots_[slot]];
        if (word.key.head == key.head && word.key.tail == key.tail) [[likely]]
          return &word.pattern;
        if (slots_[slot] == kFree) return nullptr;
      }
    }

   private:
    friend MoveWords;
    Finder(const MoveWords& table, std::size_t size);
    [[nodiscard]] Key key_of(const char* text) const {
      return {load<std::uint64_t>(text) | beyond_.head,
              load<std::uint64_t>(text + 8) | beyond_.tail};
    }

    const std::uint16_t* slots_;
    const Word* words_;
    std::size_t size_;
    Key beyond_;
  };

  MoveWords();
  MoveWords(const MoveWords&) = delete;
  MoveWords& operator=(const MoveWords&) = delete;
  ~MoveWords() = default;

  /// For the size of the word that was last given to `learn`.
  [[nodiscard]] const Finder& finder() const { return finder_; }

  /// Takes what `scan_move` gave for the text, if that is a word which `find` can tell.
  void learn(std::string_view text, std::size_t size, const MovePattern& pattern);

 private:
  void forget();

  // Small slots that point to words in the order of their coming, so the common ones share the
  // cache.
  std::array<std::uint16_t, kSlots> slots_{};
  std::vector<Word> words_;
  Finder finder_;
};

}  // namespace xiangqi
