#include "formats/input.hpp"

#include <algorithm>
#include <cstring>

namespace xiangqi {
namespace {

constexpr std::size_t kReadSize = std::size_t{64} << 10U;

}  // namespace

void Input::open(ByteSource& source, std::uint64_t offset) {
  source_ = &source;
  begin_ = end_ = 0;
  offset_ = offset;
  ended_ = false;
  failure_.reset();
}

void Input::read_more() {
  const std::size_t size = end_ - begin_;
  // Move the unconsumed bytes to the front when room runs out, or earlier if they are so few that
  // moving them is cheap.
  if (capacity_ - end_ < kReadSize || size < begin_ / 8) {
    if (size + kReadSize > capacity_ * 2 / 3) {
      capacity_ = std::max(4 * kReadSize, (size + kReadSize) * 3 / 2 + kReadSize);
      decltype(buffer_) larger(new char[capacity_]);
      std::copy_n(buffer_.get() + begin_, size, larger.get());
      buffer_ = std::move(larger);
    } else {
      std::memmove(buffer_.get(), buffer_.get() + begin_, size);
    }
    begin_ = 0;
    end_ = size;
  }
  const std::size_t count = source_->read(buffer_.get() + end_, kReadSize, failure_);
  end_ += count;
  ended_ = count == 0;
}

std::string_view Input::fill(std::size_t size) {
  while (!ended_ && end_ - begin_ < size) read_more();
  return buffered();
}

std::string_view Input::fill_until_idle(std::size_t size, std::size_t seen) {
  while (!ended_ && end_ - begin_ < size && (end_ - begin_ <= seen || !source_->idle()))
    read_more();
  return buffered();
}

void Input::consume(std::size_t size) {
  begin_ += size;
  offset_ += size;
}

bool Input::skip(std::uint64_t size) {
  while (size > 0 && !fill(1).empty()) {
    const auto step = static_cast<std::size_t>(std::min<std::uint64_t>(size, end_ - begin_));
    consume(step);
    size -= step;
  }
  return size == 0;
}

}  // namespace xiangqi
