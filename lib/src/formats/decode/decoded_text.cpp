#include "formats/decode/decoded_text.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr char32_t kMark = 0xFEFF;

bool has_mark(std::string_view bytes) {
  // Full-width digits share the mark's first byte, so its last is the one to look for.
  for (std::size_t at = bytes.find('\xBF', 2); at != kNotFound; at = bytes.find('\xBF', at + 1)) {
    if (bytes[at - 1] == '\xBB' && bytes[at - 2] == '\xEF') return true;
  }
  return false;
}

/// The start of a later line, if all lines from this one up to that are plainly in brackets. It
/// goes by blocks, and so does not stumble at each line's end.
std::size_t skip_bracketed_lines(std::string_view bytes, std::size_t line) {
  if (!bytes.substr(line).starts_with('[')) return line;
  for (std::size_t at = line + 1; at + Block::kSize + 1 < bytes.size(); at += Block::kSize) {
    const Block before(bytes.data() + at - 1);
    const Block here(bytes.data() + at);
    const Block after(bytes.data() + at + 1);
    const Marks closed = before.equal(']');
    const Marks next_lines = here.equal('\n') & (closed | before.equal('\r')) & after.equal('[');
    const Marks others =
        (here.equal('\n') & ~next_lines) | (here.equal('\r') & ~(closed & after.equal('\n')));
    const Marks passed = next_lines & (others - 1) & ~others;
    line = passed != 0 ? at + static_cast<std::size_t>(std::bit_width(passed)) : line;
    if (others != 0) break;
  }
  return line;
}

/// Where the tags of the next game begin, or the size. It need not be right, only likely.
std::size_t next_tags(std::string_view bytes, std::size_t offset) {
  const std::size_t first = offset;
  if (bytes.substr(offset).starts_with(kByteOrderMark)) offset += kByteOrderMark.size();
  offset = skip_bracketed_lines(bytes, offset);
  while (offset < bytes.size()) {
    const std::string_view whole_line = line_at(bytes, offset);
    std::string_view line = trim_ascii(whole_line);
    if (!line.empty() && (line.front() != '[' || line.back() != ']'))
      line = trim_colour_codes(line);
    if (!line.empty() && line.front() != '[') break;
    offset = next_line(bytes, offset + whole_line.size());
    if (!line.empty() && line.back() != ']') break;
  }
  for (std::size_t at = bytes.find('[', offset); at != kNotFound; at = bytes.find('[', at + 1)) {
    if (!tag_starts_at(bytes, at)) continue;
    const std::string_view before = trim_colour_codes_at_end(bytes.substr(offset, at - offset));
    const std::size_t start =
        offset + before.size() - (before.ends_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    // Every run must hold something.
    return start > first ? start : at;
  }
  return bytes.size();
}

/// Where a UTF-16 file was appended to other text, or the size.
std::size_t next_utf16(std::string_view bytes, std::size_t offset) {
  // No other encoding has the byte FF.
  for (std::size_t at = bytes.find('\xFF', offset + 1); at != kNotFound;
       at = bytes.find('\xFF', at + 1)) {
    const bool little = at + 1 < bytes.size() && bytes[at + 1] == '\xFE';
    if (!little && bytes[at - 1] != '\xFE') continue;
    if (bytes.substr(at, 200).find('\0') != kNotFound) return little ? at : at - 1;
  }
  return bytes.size();
}

/// Whether another file was appended to UTF-16 text here.
bool leaves_utf16(std::string_view rest) {
  constexpr std::size_t kPrintableRun = 12;
  rest = rest.substr(0, 64);
  rest = rest.substr(0, std::min(rest.find("\xFF\xFE"), rest.find("\xFE\xFF")));
  if (rest.starts_with(kByteOrderMark) || tag_starts_at(rest, 0)) return true;
  if (rest.find('\0') != kNotFound) return false;
  const std::string_view start = rest.substr(0, kPrintableRun);
  const bool ascii =
      start.size() == kPrintableRun && is_ascii(start) && contains(start, " ") &&
      std::all_of(start.begin(), start.end(), [](char c) { return c >= ' ' || is_space(c); });
  return ascii || spells_a_move(rest);
}

}  // namespace

bool tag_starts_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || text[offset] != '[') return false;
  // The colour code before a quote.
  if (offset > 0 && text[offset - 1] == kEscape) return false;
  const auto skip_blanks = [&] {
    while (offset < text.size() && (text[offset] == ' ' || text[offset] == '\t')) ++offset;
  };
  ++offset;
  skip_blanks();
  const std::size_t name = offset;
  while (offset < text.size() &&
         (is_letter(text[offset]) || is_digit(text[offset]) || text[offset] == '_'))
    ++offset;
  if (offset == name) return false;
  skip_blanks();
  return offset < text.size() && text[offset] == '"';
}

std::optional<Encoding> utf16_of_file(std::string_view head) {
  constexpr std::size_t kLook = 6;
  // A UTF-16 file may have been appended to a very short one.
  std::string_view start = head.substr(0, kLook + 1);
  start = start.substr(0, std::min({kLook, start.find("\xFF\xFE"), start.find("\xFE\xFF")}));
  const bool opens_as_ascii =
      start == "FORMAT" ||
      (start.find_first_of("[{<") == 0 && is_ascii(start) && start.find('\0') == kNotFound);
  return opens_as_ascii ? std::nullopt : detect_utf16(head);
}

void DecodedText::decode(std::string_view bytes, const EncodingHints& hints) {
  bytes_ = bytes;
  hints_ = hints;
  size_ = 0;
  cursor_ = {};
  runs_.clear();
  bad_.clear();
  std::optional<Encoding> utf16 = hints.utf16;
  for (std::size_t offset = 0; offset < bytes.size();) {
    if (utf16) {
      offset = add_utf16(offset, *utf16);
    } else {
      const std::size_t end = hints.forced ? bytes.size() : next_utf16(bytes, offset);
      add_games(offset, end);
      offset = end;
    }
    const std::string_view mark = bytes.substr(offset, 2);
    utf16 = mark == "\xFF\xFE" || mark == "\xFE\xFF" ? detect_utf16(mark) : std::nullopt;
  }
  text_ = std::string_view(buffer_).substr(0, size_);
  hints_.previous = hints.previous;
  colour_codes_.clear();
  if (bytes.find(kEscape) != kNotFound) drop_colour_codes();
}

void DecodedText::drop_colour_codes() {
  std::vector<std::size_t> starts;
  starts.reserve(runs_.size());
  for (const Run& run : runs_) starts.push_back(run.begin.text);
  text_ = colour_codes_.drop(text_, starts);
  for (std::size_t& bad : bad_) bad = colour_codes_.plain_offset(bad);
}

char* DecodedText::room(std::size_t size) {
  if (buffer_.size() < size_ + size)
    buffer_.resize(std::max(size_ + size, buffer_.size() + buffer_.size() / 2));
  return buffer_.data() + size_;
}

void DecodedText::begin_run(std::size_t begin, Detection detection) {
  runs_.push_back({{size_, begin}, detection});
  if (is_double_byte(detection.encoding) && !detection.rival) hints_.previous = detection.encoding;
}

void DecodedText::add_character(Character character) {
  if (character.code == kMark) return;
  if (!character.valid) bad_.push_back(size_);
  if (character.code < 0x80) {
    *room(1) = static_cast<char>(character.code);
    ++size_;
    return;
  }
  std::string text;
  append_utf8(text, character.code);
  std::memcpy(room(4), text.data(), text.size());
  size_ += text.size();
}

std::size_t DecodedText::add_utf16(std::size_t begin, Encoding encoding) {
  begin_run(begin, {encoding, {}});
  char32_t previous = kMark;
  for (std::size_t offset = begin; offset < bytes_.size();) {
    const Character character = character_at(bytes_, offset, encoding);
    const bool may_change = offset > begin && !hints_.forced;
    if (may_change && character.code == 0xFFFE) return offset;
    if (may_change && previous < 0x80 && character.code >= 0x80 &&
        leaves_utf16(bytes_.substr(offset)))
      return offset;
    const bool padding =
        offset + 1 == bytes_.size() && (bytes_.back() == '\0' || bytes_.back() == '\x1A');
    if (!padding) add_character(character);
    previous = character.code;
    offset += character.size;
  }
  return bytes_.size();
}

void DecodedText::add_games(std::size_t begin, std::size_t end) {
  const std::string_view bytes = bytes_.substr(0, end);
  while (begin < end) {
    const std::size_t next = next_tags(bytes, begin);
    assert(next > begin);
    add_game(begin, next);
    begin = next;
  }
}

void DecodedText::add_game(std::size_t begin, std::size_t end) {
  const std::string_view bytes = bytes_.substr(begin, end - begin);
  if (hints_.forced) {
    const Detection forced{*hints_.forced == Encoding::kGbk ? Encoding::kGb18030 : *hints_.forced,
                           {}};
    const bool bad = forced.encoding == Encoding::kUtf8 && !is_utf8(bytes);
    if (bad || !add_plain(begin, end, forced)) add_slowly(begin, end, forced);
    return;
  }
  if (is_utf8(bytes)) {
    const Detection detection = detect_in_utf8(bytes);
    if (!add_plain(begin, end, detection)) add_slowly(begin, end, detection);
    return;
  }
  const Detection detection = detect_other_than_utf8(bytes, hints_.previous);
  if (is_double_byte(detection.encoding) && add_plain(begin, end, detection)) return;
  if (detection.encoding == Encoding::kWindows1252) return add_slowly(begin, end, detection);
  std::vector<std::size_t> ends = find_encoding_changes(bytes);
  ends.push_back(bytes.size());
  std::size_t start = 0;
  for (const std::size_t stop : ends) {
    add_slowly(begin + start, begin + stop,
               detect(bytes.substr(start, stop - start), hints_.previous));
    start = stop;
  }
}

bool DecodedText::add_plain(std::size_t begin, std::size_t end, Detection detection) {
  std::string_view bytes = bytes_.substr(begin, end - begin);
  std::size_t size = 0;
  if (detection.encoding == Encoding::kUtf8) {
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    if (has_mark(bytes)) return false;
    size = bytes.copy(room(bytes.size()), bytes.size());
  } else {
    if (!is_double_byte(detection.encoding)) return false;
    char* const out = room(bytes.size() * 3 / 2 + 8);
    const char* const out_end = decode_plain(bytes, detection.encoding, out);
    if (out_end == nullptr) return false;
    size = static_cast<std::size_t>(out_end - out);
  }
  begin_run(begin, detection);
  size_ += size;
  return true;
}

void DecodedText::add_slowly(std::size_t begin, std::size_t end, Detection detection) {
  begin_run(begin, detection);
  // One bad place a line is enough to report, and keeps the list short for a file of noise.
  bool line_is_bad = false;
  while (begin < end) {
    Character character = character_at(bytes_.substr(0, end), begin, detection.encoding);
    const bool bad = !character.valid;
    character.valid = !bad || line_is_bad;
    line_is_bad = (line_is_bad || bad) && !is_line_break(character.code);
    add_character(character);
    begin += character.size;
  }
}

std::vector<DecodedText::Run>::const_iterator DecodedText::run_at(std::size_t text_offset) const {
  assert(!runs_.empty());
  return std::partition_point(runs_.begin() + 1, runs_.end(),
                              [&](const Run& run) { return run.begin.text <= text_offset; }) -
         1;
}

Detection DecodedText::encoding_of(std::size_t begin, std::size_t end) const {
  if (runs_.empty()) return {};
  begin = colour_codes_.coloured_offset(begin);
  end = colour_codes_.coloured_offset(end);
  const std::string_view text(buffer_.data(), size_);
  Detection found;
  for (auto run = run_at(begin); run != runs_.end() && run->begin.text < end; ++run) {
    const Detection& detection = run->detection;
    if (is_utf16(detection.encoding) || hints_.forced) return detection;
    if (detection.encoding == Encoding::kUtf8 && !detection.rival) continue;
    const std::size_t first = std::max(begin, run->begin.text);
    const std::size_t last = run + 1 == runs_.end() ? end : std::min(end, (run + 1)->begin.text);
    if (!found.rival && !is_ascii(text.substr(first, last - first))) found = detection;
  }
  return found;
}

std::optional<std::size_t> DecodedText::first_bad(std::size_t begin, std::size_t end) const {
  const auto found = std::lower_bound(bad_.begin(), bad_.end(), begin);
  return found != bad_.end() && *found < end ? std::optional(*found) : std::nullopt;
}

std::size_t DecodedText::byte_offset(std::size_t text_offset) const {
  if (text_offset >= text_.size()) return bytes_.size();
  text_offset = colour_codes_.coloured_offset(text_offset);
  const Run& run = *run_at(text_offset);
  if (cursor_.text <= run.begin.text || cursor_.text > text_offset) cursor_ = run.begin;
  while (cursor_.text < text_offset) {
    const Character character = character_at(bytes_, cursor_.bytes, run.detection.encoding);
    cursor_.bytes += character.size;
    if (character.code != kMark) cursor_.text += character_at(buffer_, cursor_.text).size;
  }
  return std::min(cursor_.bytes, bytes_.size());
}

EncodingHints DecodedText::hints_at(std::size_t text_offset) const {
  if (runs_.empty()) return hints_;
  EncodingHints hints{hints_.forced, {}, hints_.previous};
  const auto last = run_at(colour_codes_.coloured_offset(text_offset));
  for (auto run = runs_.begin(); run <= last; ++run) {
    if (is_double_byte(run->detection.encoding) && !run->detection.rival)
      hints.previous = run->detection.encoding;
  }
  if (is_utf16(last->detection.encoding)) hints.utf16 = last->detection.encoding;
  return hints;
}

}  // namespace xiangqi
