// A cache of scanned moves. Millions of real moves are only some 1,400 different words, so a reader
// scans each word once and then looks it up.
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

/// A hash table from the text of a move to the pattern that `scan_move` gave for it. It is not
/// thread-safe.
class MoveWords {
  /// A word's bytes, padded to sixteen with 0xFF, a byte that never occurs in UTF-8.
  struct Key {
    std::uint64_t head = 0;
    std::uint64_t tail = 0;
  };
  /// One entry of the cache: a move's text and its pattern.
  struct alignas(32) Word {
    Key key;
    MovePattern pattern;
  };
  static constexpr unsigned kSlotBits = 14;
  static constexpr std::size_t kSlots = std::size_t{1} << kSlotBits;
  // An empty slot. It indexes a dummy word that no text matches.
  static constexpr std::uint16_t kEmptySlot = 0;

  static std::size_t slot_of(Key key) {
    return static_cast<std::size_t>((key.head + key.tail * 9) * 0x9E3779B97F4A7C15 >>
                                    (64U - kSlotBits));
  }

 public:
  /// When the cache holds this many words, it is emptied.
  static constexpr std::size_t kMaxWords = 4096;
  /// The number of bytes that `Finder::find` reads, all of which must be readable.
  static constexpr std::size_t kLookupBytes = 16;

  /// Looks up words of one size in bytes. A file's moves nearly all have the same size, so a reader
  /// can assume it instead of searching for each word's end. A finder is valid until the next
  /// `learn`.
  class Finder {
   public:
    /// Makes a finder that finds no word.
    Finder();
    /// The size in bytes of the words that this finder looks up.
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
        if (slots_[slot] == kEmptySlot) return nullptr;
      }
    }

   private:
    friend MoveWords;
    Finder(const MoveWords& table, std::size_t size);
    /// The key of the first `size_` bytes of the text.
    [[nodiscard]] Key key_of(const char* text) const {
      return {load<std::uint64_t>(text) | padding_.head,
              load<std::uint64_t>(text + 8) | padding_.tail};
    }

    const std::uint16_t* slots_;
    const Word* words_;
    std::size_t size_;
    Key padding_;  ///< Has 0xFF in each byte after the word's end, and 0 elsewhere.
  };

  MoveWords();
  MoveWords(const MoveWords&) = delete;
  MoveWords& operator=(const MoveWords&) = delete;
  ~MoveWords() = default;

  /// A finder for words of the same size as the last word that `learn` accepted.
  [[nodiscard]] const Finder& finder() const { return finder_; }

  /// Adds the first `size` bytes of `text`, for which `scan_move` gave `pattern`. The word is
  /// ignored unless white space follows it, and its meaning cannot depend on the text after that.
  void learn(std::string_view text, std::size_t size, const MovePattern& pattern);

 private:
  void clear();

  // Each slot is a small index into `words_`. Words are stored in the order in which they were
  // first met, so the common ones lie close together in the processor's cache.
  std::array<std::uint16_t, kSlots> slots_{};
  std::vector<Word> words_;
  Finder finder_;
};

}  // namespace xiangqi
