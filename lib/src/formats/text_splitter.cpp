#include "formats/text_splitter.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace xiangqi {
namespace {

// Small enough for a chunk and its decoded text to stay in the processor's cache.
constexpr std::size_t kChunkSize = std::size_t{128} << 10U;
constexpr std::size_t kLargestEagerProbe = std::size_t{1} << 20U;

bool may_hold_utf16(std::string_view bytes) {
  return contains(bytes, "\xFF") && bytes.find('\0') != kNotFound;
}

void take(Input& input, std::size_t size, Chunk& chunk) {
  chunk.bytes.assign(input.buffered().substr(0, size));
  input.consume(size);
}

}  // namespace

bool TextSplitter::next(Input& input, Chunk& chunk) {
  if (input.offset() == 0) {
    const bool forced_utf16 = hints_.forced && is_utf16(*hints_.forced);
    if (!hints_.forced || forced_utf16) hints_.utf16 = detect_utf16(input.fill(2));
    if (forced_utf16 && !hints_.utf16) hints_.utf16 = hints_.forced;
  }
  chunk.offset = input.offset();
  chunk.place = place_;
  chunk.hints = hints_;
  chunk.state = state_;
  for (std::size_t wanted = kChunkSize, size = 0;;) {
    size = input.fill_until_idle(wanted, size).size();
    // After a failure the last game may be cut short, and must not pass as whole.
    if (input.ended() && input.failure()) return cut_by_reading(input, chunk, true);
    if (input.ended()) {
      if (size > kMostGameBytes) break;
      take(input, size, chunk);
      return size > 0;
    }
    const bool idle = size < wanted;
    if (idle && size <= kLargestEagerProbe && cut_by_reading(input, chunk, true)) return true;
    if (idle) continue;
    if (cut_quickly(input, chunk) || cut_by_reading(input, chunk, false)) break;
    if (size > kMostGameBytes) break;
    wanted = std::min(size * 4, kMostGameBytes + 1);
  }
  if (chunk.bytes.empty()) {
    refuse_large_game(chunk);
    chunk.fault->line = place_.line;
    chunk.fault->column = place_.column;
    pass_over_game(input);
  }
  return true;
}

bool TextSplitter::cut_quickly(Input& input, Chunk& chunk) {
  const std::string_view bytes = input.buffered();
  if (hints_.utf16 || may_hold_utf16(bytes)) return false;
  const std::size_t cut = finder_.last_certain_cut(bytes, state_);
  if (cut == 0) return false;
  take(input, cut, chunk);
  place_ = {place_.line + count_line_breaks(chunk.bytes), 1};
  // The end of the chunk tells the next one which encoding came before it.
  constexpr std::size_t kTail = 512;
  const std::string_view whole = chunk.bytes;
  probe_.decode(whole.substr(cut > kTail ? next_line(whole, cut - kTail) : 0), hints_);
  hints_.previous = probe_.hints_at(probe_.text().size()).previous;
  return true;
}

bool TextSplitter::cut_by_reading(Input& input, Chunk& chunk, bool eager) {
  probe_.decode(input.buffered(), hints_);
  std::string_view text = probe_.text();
  // Half a line may read as something that the whole line is not; and half of CRLF is no line
  // break.
  if (text.ends_with('\r') && contains(text, "\n")) text.remove_suffix(1);
  const std::size_t whole_lines = line_start(text, text.size());
  if (whole_lines > 0 || eager) text = text.substr(0, whole_lines);
  TextState state = state_;
  const std::size_t cut = finder_.last_cut(text, state, eager);
  if (cut == 0) return false;
  state_ = state;
  place_ = Locator(text, place_).place_of(cut);
  hints_ = probe_.hints_at(cut);
  take(input, probe_.byte_offset(cut), chunk);
  return true;
}

void TextSplitter::pass_over_game(Input& input) {
  constexpr std::size_t kOverlap = 4096;
  state_.after_result = state_.first_game = false;
  for (bool found = false; !found && !input.fill(kChunkSize).empty();) {
    const std::string_view bytes = input.buffered();
    // Without its NULs UTF-16 is near enough to ASCII to find a cut in, and to count lines.
    std::string narrow;
    if (hints_.utf16) {
      const std::size_t low = *hints_.utf16 == Encoding::kUtf16Le ? 0 : 1;
      for (std::size_t i = 0; i + 1 < bytes.size(); i += 2)
        narrow += bytes[i + 1 - low] == '\0' ? bytes[i + low] : '?';
    }
    const std::string_view text = hints_.utf16 ? narrow : bytes;
    std::size_t size = finder_.first_cut(text, state_);
    found = size != 0;
    if (!found) size = input.ended() ? text.size() : text.size() - kOverlap;
    if (!found && !input.ended() && text[size - 1] == '\r') --size;
    place_ = {place_.line + count_line_breaks(text.substr(0, size)), 1};
    if (!found && input.ended()) size = bytes.size();
    input.consume(std::min(bytes.size(), hints_.utf16 ? size * 2 : size));
  }
}

}  // namespace xiangqi
