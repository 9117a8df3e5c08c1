// Implements `NumberedText` and `memory_store`, the two buffers of xiangqi/pipeline.hpp that need
// no system calls.
#include <algorithm>
#include <cassert>

#include "text/packed_values.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {
namespace {

/// A `ByteStore` that keeps all its entries in one string in memory.
class MemoryStore final : public ByteStore {
 public:
  [[nodiscard]] std::uint64_t add(std::string_view bytes) override {
    const std::uint64_t place = all_.size();
    pack_text(all_, bytes);
    return place;
  }
  void read(std::uint64_t place, std::string& bytes) const override {
    bytes = PackedValues(std::string_view(all_).substr(static_cast<std::size_t>(place))).text();
  }

 private:
  /// Every entry, one after another, each preceded by its length.
  std::string all_;
};

}  // namespace

std::unique_ptr<ByteStore> memory_store() { return std::make_unique<MemoryStore>(); }

void NumberedText::clear() {
  constexpr std::size_t kLargestKeptText = std::size_t{32} << 10U;
  if (text_.capacity() > kLargestKeptText) std::string().swap(text_);
  text_.clear();
  gaps_.clear();
}

std::string& NumberedText::fill(std::uint64_t in_file, std::uint64_t in_output) {
  if (gaps_.empty()) return text_;
  const std::string file_number = std::to_string(in_file);
  const std::string output_number = std::to_string(in_output);
  const auto number_for = [&](Gap gap) -> const std::string& {
    return gap.number == Number::kInFile ? file_number : output_number;
  };
  // Insert the numbers in place, working from the back, so that the buffer can be reused for the
  // next game.
  std::size_t unmoved = text_.size();
  std::size_t size = unmoved;
  for (const Gap gap : gaps_) size += number_for(gap).size();
  text_.resize(size);
  char* filled = text_.data() + size;
  for (auto gap = gaps_.rbegin(); gap != gaps_.rend(); unmoved = gap->offset, ++gap) {
    assert(gap->offset <= unmoved);
    filled = std::copy_backward(text_.data() + gap->offset, text_.data() + unmoved, filled);
    const std::string& number = number_for(*gap);
    for (auto digit = number.rbegin(); digit != number.rend(); ++digit) *--filled = *digit;
  }
  gaps_.clear();
  return text_;
}

}  // namespace xiangqi
