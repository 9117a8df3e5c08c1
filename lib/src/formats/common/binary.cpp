#include "formats/common/binary.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/losses.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Whether a tag or a comment has U+FFFD, which replaces bytes that could not be decoded.
bool has_undecodable_text(const Record& record) {
  const auto is_bad = [](const std::string& text) { return contains(text, "\uFFFD"); };
  return std::any_of(record.tags.begin(), record.tags.end(),
                     [&](const Tag& tag) { return is_bad(tag.value); }) ||
         std::any_of(record.notes.begin(), record.notes.end(),
                     [&](const Notes& notes) { return is_bad(notes.comment); });
}

}  // namespace

Encoding legacy_encoding(std::optional<Encoding> forced) {
  return !forced || is_utf16(*forced) || forced == Encoding::kGbk ? Encoding::kGb18030 : *forced;
}

void read_binary_game(const Chunk& chunk, RecordSink& sink, ParseBytes parse) {
  Record& record = sink.begin();
  record.start = {};
  const Encoding encoding = legacy_encoding(chunk.hints.forced);
  record.encoding = name(encoding);
  try {
    parse(chunk.bytes, encoding, record);
  } catch (const Damage& damage) {
    record.findings.push_back({damage_at(chunk.offset + damage.offset, damage.what), {}});
    record.abandoned = record.abandoned || record.nodes.size() == 1;
  }
  // Real GBK files have a bad byte now and then, which is tolerated. Bad bytes in an encoding that
  // the user named suggest that the name is wrong.
  if (encoding != Encoding::kGb18030 && record.encoding == name(encoding) &&
      has_undecodable_text(record)) {
    report(record, Severity::kError, Code::kBadEncoding,
           msg::kOldTextNotInEncoding(record.encoding));
  }
  take_side_from_first_move(record);
  sink.finish();
}

bool is_padding(std::string_view bytes) {
  return bytes.find_first_not_of(std::string_view("\0\x1A\r\n ", 5)) == kNotFound;
}

void refuse_bytes_after_game(std::string_view bytes, std::size_t end, const Record& record) {
  assert(end <= bytes.size());
  if (!record.abandoned && !is_padding(bytes.substr(end)))
    throw Damage{end, msg::kBytesAfterMoves()};
}

std::string_view ByteReader::take(std::size_t size, const Sentence<>& if_short) {
  if (offset_ > bytes_.size() || size > bytes_.size() - offset_) {
    throw Damage{std::min(offset_, bytes_.size()), if_short()};
  }
  offset_ += size;
  return bytes_.substr(offset_ - size, size);
}

std::uint32_t ByteReader::number(std::size_t size, const Sentence<>& if_short) {
  return number_at(take(size, if_short), 0, size);
}

std::uint32_t number_at(std::string_view bytes, std::size_t offset, std::size_t size) {
  assert(size <= 4 && offset + size <= bytes.size());
  std::uint32_t number = 0;
  while (size > 0) number = number << 8U | byte_at(bytes, offset + --size);
  return number;
}

void put_number(std::string& bytes, std::size_t offset, std::size_t size, std::uint64_t number) {
  assert(size <= 8 && offset + size <= bytes.size());
  for (std::size_t i = 0; i < size; ++i) bytes[offset + i] = static_cast<char>(number >> (8 * i));
}

void append_u32(std::string& bytes, std::uint64_t number) {
  bytes.append(4, '\0');
  put_number(bytes, bytes.size() - 4, 4, number);
}

std::string stored_comment(std::string_view comment, Encoding encoding, Output& out) {
  std::string bytes;
  if (comment.empty()) return bytes;
  const std::string text = replaced(comment, "\n", "\r\n");
  // Reading turns undecodable bytes into U+FFFD, which GBK lacks. Write FF FF for it, which is
  // undecodable again.
  constexpr std::string_view kUnreadable = "\uFFFD";
  for (std::string_view rest = text;; bytes += "\xFF\xFF") {
    const std::size_t end = encoding == Encoding::kGbk ? rest.find(kUnreadable) : kNotFound;
    if (!encode(rest.substr(0, end), encoding, bytes)) lose(out, msg::kLostCharactersOfFormat());
    if (end == kNotFound) break;
    rest.remove_prefix(end + kUnreadable.size());
  }
  return bytes;
}

}  // namespace xiangqi
