#include "formats/decode/decoded_text.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Whether UTF-8's byte order mark occurs anywhere in the bytes, and not only at the start.
bool has_byte_order_mark(std::string_view bytes) {
  // Search for the last byte of EF BB BF, because its first byte is common: every full-width digit
  // begins with EF.
  for (std::size_t at = bytes.find('\xBF', 2); at != kNotFound; at = bytes.find('\xBF', at + 1)) {
    if (bytes[at - 1] == '\xBB' && bytes[at - 2] == '\xEF') return true;
  }
  return false;
}

/// Skips consecutive lines of the form [...], such as PGN tags, and returns the start of the line
/// that it reached. It may stop early, even at `line` itself. It tests 16 bytes at a time, which is
/// faster than finding the end of each short line.
std::size_t skip_bracketed_lines(std::string_view bytes, std::size_t line) {
  if (!bytes.substr(line).starts_with('[')) return line;
  for (std::size_t at = line + 1; at + SimdBlock::kSize + 1 < bytes.size();
       at += SimdBlock::kSize) {
    const SimdBlock before(bytes.data() + at - 1);
    const SimdBlock here(bytes.data() + at);
    const SimdBlock after(bytes.data() + at + 1);
    const ByteMask closed = before.equal(']');
    const ByteMask next_lines = here.equal('\n') & (closed | before.equal('\r')) & after.equal('[');
    const ByteMask others =
        (here.equal('\n') & ~next_lines) | (here.equal('\r') & ~(closed & after.equal('\n')));
    const ByteMask passed = next_lines & (others - 1) & ~others;
    line = passed != 0 ? at + static_cast<std::size_t>(std::bit_width(passed)) : line;
    if (others != 0) break;
  }
  return line;
}

/// Where the tags of the game after the one at the offset begin, or the size of the bytes. A good
/// guess is enough, as the answer only decides where the encoding may change.
std::size_t next_tag_section(std::string_view bytes, std::size_t offset) {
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
    if (!tag_starts_at(bytes, at) && !bytes.substr(at).starts_with("[DhtmlXQ]")) continue;
    const std::string_view before = trim_colour_codes_at_end(bytes.substr(offset, at - offset));
    const std::size_t start =
        offset + before.size() - (before.ends_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
    if (at > first) return start > first ? start : at;  // Never return an empty range.
  }
  return bytes.size();
}

/// Where the next game begins in text without PGN tags, or the size of the bytes.
std::size_t next_untagged_game(std::string_view bytes, std::size_t offset) {
  for (std::size_t next = next_line(bytes, offset); next < bytes.size();
       offset = std::exchange(next, next_line(bytes, next))) {
    const std::string_view line = trim_ascii(line_at(bytes, offset));
    if (ends_with_result(line) || line.ends_with("]}") || line.ends_with("}END") ||
        line == "[/DhtmlXQ]" || bytes.substr(next).starts_with(kByteOrderMark) ||
        bytes.substr(next).starts_with("{\"") || bytes.substr(next).starts_with("<?xml"))
      return next;
  }
  return bytes.size();
}

}  // namespace

bool tag_starts_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || text[offset] != '[') return false;
  // After ESC, the bracket opens a colour code such as ESC[1m, which a quote may happen to follow.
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

bool ends_with_result(std::string_view line) {
  if (line.empty() || contains("[;%", line.substr(0, 1))) return false;
  const std::string_view word = line.substr(line.find_last_of(" \t") + 1);
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

void DecodedText::decode(std::string_view bytes, const EncodingHints& hints) {
  bytes_ = bytes;
  hints_ = hints;
  last_double_byte_ = hints.previous;
  size_ = 0;
  cursor_ = {};
  has_byte_order_mark_ = false;
  runs_.clear();
  undecodable_.clear();
  if (hints.forced && is_utf16(*hints.forced)) {
    const bool is_padded =
        bytes.size() % 2 == 1 && (bytes.back() == '\0' || bytes.back() == '\x1A');
    add(0, bytes.size() - (is_padded ? 1 : 0), {*hints.forced, {}});
    mark_appended_non_utf16();
  } else {
    for (std::size_t begin = 0, end = 0; begin < bytes.size(); begin = end)
      add_games(begin, end = next_tag_section(bytes, begin));
  }
  text_ = std::string_view(buffer_).substr(0, size_);
  colour_codes_.clear();
  if (bytes.find(kEscape) == kNotFound && !has_byte_order_mark_) return;
  std::vector<std::size_t> starts;
  starts.reserve(runs_.size());
  for (const EncodingRun& run : runs_) starts.push_back(run.begin.text);
  text_ = colour_codes_.drop(text_, starts);
  for (std::size_t& bad : undecodable_) bad = colour_codes_.plain_offset(bad);
}

/// Marks as undecodable the place where a file of another encoding was appended to UTF-16. Almost
/// any bytes decode as UTF-16, so such a file would otherwise be read as a comment.
void DecodedText::mark_appended_non_utf16() {
  std::size_t first = bytes_.size();
  for (const std::string_view sign :
       {"\"]\n[", "\"]\r\n[", "\n1.", "\n2.", "{\"version", "[DhtmlXQ"})
    first = std::min(first, bytes_.find(sign));
  // A byte order mark of the opposite byte order also shows that another file begins.
  const std::string_view other_mark = hints_.forced == Encoding::kUtf16Le ? "\xFE\xFF" : "\xFF\xFE";
  for (std::size_t at = bytes_.find(other_mark); at < first; at = bytes_.find(other_mark, at + 1))
    first = at % 2 == 0 ? at : first;
  if (first == bytes_.size()) return;
  const std::string before =
      xiangqi::decode(bytes_.substr(0, first & ~std::size_t{1}), runs_[0].detection.encoding);
  const std::size_t place = character_start({buffer_.data(), size_}, before.size());
  undecodable_.insert(std::lower_bound(undecodable_.begin(), undecodable_.end(), place), place);
}

char* DecodedText::reserve_tail(std::size_t size) {
  if (buffer_.size() < size_ + size)
    buffer_.resize(std::max(size_ + size, buffer_.size() + buffer_.size() / 2));
  return buffer_.data() + size_;
}

void DecodedText::begin_run(std::size_t begin, Detection detection) {
  runs_.push_back({{size_, begin}, detection});
  if (is_double_byte(detection.encoding) && !detection.rival)
    last_double_byte_ = detection.encoding;
}

/// Decodes the bytes from one tag section to the next: one tagged game, and any number of games
/// without tags.
void DecodedText::add_games(std::size_t begin, std::size_t end) {
  const std::string_view bytes = bytes_.substr(0, end);
  const auto choose = [&](std::string_view part) {
    return is_utf8(part) ? detect_in_utf8(part) : detect(part, last_double_byte_);
  };
  if (const std::optional<Encoding> forced = hints_.forced)
    return add(begin, end, {forced == Encoding::kGbk ? Encoding::kGb18030 : *forced, {}});
  if (is_utf8(bytes.substr(begin)))
    return add(begin, end, detect_in_utf8(bytes.substr(begin)), true);
  if (add_plain_chinese(begin, end)) return;
  // Games without tags get an encoding each only if no single encoding fits them all.
  const Detection whole = choose(bytes.substr(begin));
  if (skip_white(bytes, next_untagged_game(bytes, begin)) == end ||
      (!whole.rival && !contains(xiangqi::decode(bytes.substr(begin), whole.encoding), "\uFFFD")))
    return add(begin, end, whole);
  for (std::size_t next = 0; begin < end; begin = next) {
    next = next_untagged_game(bytes, begin);
    add(begin, next, choose(bytes.substr(begin, next - begin)));
  }
}

/// The fast path for a game in GBK or Big5: if decoding gives a Chinese move, the encoding is
/// right. Returns false, having added nothing, for any other game.
bool DecodedText::add_plain_chinese(std::size_t begin, std::size_t end) {
  const Encoding likely = last_double_byte_.value_or(Encoding::kBig5);
  char* const out = reserve_tail((end - begin) * 3 / 2 + 8);
  const auto add_as = [&](Encoding encoding) {
    const char* const out_end = decode_plain(bytes_.substr(begin, end - begin), encoding, out);
    const std::string_view text(out, out_end != nullptr ? out_end : out);
    if (count_chinese_moves(text, 1) == 0) return false;
    begin_run(begin, {encoding, {}});
    size_ += text.size();
    return true;
  };
  return add_as(likely) || add_as(likely == Encoding::kBig5 ? Encoding::kGb18030 : Encoding::kBig5);
}

void DecodedText::add(std::size_t begin, std::size_t end, Detection detection, bool is_checked) {
  begin_run(begin, detection);
  std::string_view text = bytes_.substr(begin, end - begin);
  std::string decoded;
  if (detection.encoding != Encoding::kUtf8 || (!is_checked && !is_utf8(text))) {
    const std::size_t first = undecodable_.size();
    append_decoded(decoded, text, detection.encoding, &undecodable_);
    for (std::size_t i = first; i < undecodable_.size(); ++i) undecodable_[i] += size_;
    text = decoded;
  }
  has_byte_order_mark_ = has_byte_order_mark_ || has_byte_order_mark(text);
  size_ += text.copy(reserve_tail(text.size()), text.size());
}

std::vector<DecodedText::EncodingRun>::const_iterator DecodedText::run_at(
    std::size_t text_offset) const {
  assert(!runs_.empty());
  return std::partition_point(
             runs_.begin() + 1, runs_.end(),
             [&](const EncodingRun& run) { return run.begin.text <= text_offset; }) -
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
    if (hints_.forced) return detection;
    if (detection.encoding == Encoding::kUtf8 && !detection.rival) continue;
    const std::size_t first = std::max(begin, run->begin.text);
    const std::size_t last = run + 1 == runs_.end() ? end : std::min(end, (run + 1)->begin.text);
    if (!found.rival && !is_ascii(text.substr(first, last - first))) found = detection;
  }
  return found;
}

std::optional<std::size_t> DecodedText::first_bad(std::size_t begin, std::size_t end) const {
  const auto found = std::lower_bound(undecodable_.begin(), undecodable_.end(), begin);
  return found != undecodable_.end() && *found < end ? std::optional(*found) : std::nullopt;
}

std::size_t DecodedText::byte_offset(std::size_t text_offset) const {
  if (text_offset >= text_.size()) return bytes_.size();
  text_offset = colour_codes_.coloured_offset(text_offset);
  const EncodingRun& run = *run_at(text_offset);
  if (cursor_.text <= run.begin.text || cursor_.text > text_offset) cursor_ = run.begin;
  while (cursor_.text < text_offset && cursor_.bytes < bytes_.size()) {
    cursor_.bytes += character_size(bytes_, cursor_.bytes, run.detection.encoding);
    cursor_.text += character_at(buffer_, cursor_.text).size;
  }
  return std::min(cursor_.bytes, bytes_.size());
}

EncodingHints DecodedText::hints_at(std::size_t text_offset) const {
  if (runs_.empty()) return hints_;
  EncodingHints hints = hints_;
  const auto last = run_at(colour_codes_.coloured_offset(text_offset));
  for (auto run = runs_.begin(); run <= last; ++run) {
    if (is_double_byte(run->detection.encoding) && !run->detection.rival)
      hints.previous = run->detection.encoding;
  }
  return hints;
}

}  // namespace xiangqi
