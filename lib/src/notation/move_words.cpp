#include "notation/move_words.hpp"

#include <algorithm>
#include <cassert>

#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The most bytes that a move's text may have and still be cached.
constexpr std::size_t kLongestWord = MoveWords::kLookupBytes - 1;

/// Whether the word means the same whatever text follows it. A general's short move (将进一) does
/// not, as it may begin a sentence. Nor does spelled-out Vietnamese, which has spaces inside it.
bool is_context_free(std::string_view word, const MovePattern& pattern) {
  if ((pattern.traits & trait::kChinese) != 0)
    return word.size() <= kLongestWord && pattern.tandem != Tandem::kSole;
  return word.size() >= 3 && word.size() <= kLongestWord && is_ascii(word) &&
         std::none_of(word.begin(), word.end(), [](char c) { return c <= ' '; });
}

}  // namespace

MoveWords::Finder::Finder() : size_(0), padding_{~std::uint64_t{0}, ~std::uint64_t{0}} {
  static constexpr std::array<std::uint16_t, kSlots> kNoSlots{};
  static constexpr Word kNoWord{};
  slots_ = kNoSlots.data();
  words_ = &kNoWord;
}

MoveWords::Finder::Finder(const MoveWords& table, std::size_t size)
    : slots_(table.slots_.data()), words_(table.words_.data()), size_(size) {
  assert(size > 0 && size <= kLongestWord);
  const auto padding_after = [](std::size_t count) {
    return count >= 8 ? 0 : ~std::uint64_t{0} << 8 * count;
  };
  padding_ = {padding_after(size), padding_after(size - std::min<std::size_t>(size, 8))};
}

MoveWords::MoveWords() : words_(1) {}

void MoveWords::clear() {
  slots_.fill(kEmptySlot);
  words_.resize(1);
}

void MoveWords::learn(std::string_view text, std::size_t size, const MovePattern& pattern) {
  if (text.size() < kLookupBytes || !is_context_free(text.substr(0, size), pattern) ||
      byte_at(text, size) > ' ')
    return;
  finder_ = Finder(*this, size);
  if (finder_.find(text.data()) != nullptr) return;
  if (words_.size() > kMaxWords) clear();
  const Key key = finder_.key_of(text.data());
  std::size_t slot = slot_of(key);
  while (slots_[slot] != kEmptySlot) slot = (slot + 1) % kSlots;
  slots_[slot] = static_cast<std::uint16_t>(words_.size());
  words_.push_back({key, pattern});
  finder_ = Finder(*this, size);
}

}  // namespace xiangqi
