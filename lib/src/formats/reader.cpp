#include "formats/reader.hpp"

#include <algorithm>
#include <cassert>

#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {

Diagnostic make_diagnostic(Severity severity, Code code, Message message) {
  Diagnostic diagnostic;
  diagnostic.severity = severity;
  diagnostic.code = code;
  diagnostic.data = std::move(message);
  return diagnostic;
}

Diagnostic damage_at(std::uint64_t offset, const Message& what) {
  Diagnostic diagnostic =
      make_diagnostic(Severity::kError, Code::kDamagedFile, msg::kDamagedAt(offset, what));
  diagnostic.offset = offset;
  return diagnostic;
}

void report_damage(Record& record, std::size_t text_offset, Message what) {
  text_offset = character_start_from(record.text, text_offset);
  report(record, Severity::kError, Code::kDamagedFile, std::move(what),
         Span::between(text_offset, text_offset));
  record.abandoned = record.abandoned || record.nodes.size() == 1;
}

void refuse_large_game(Chunk& chunk) {
  chunk.bytes.clear();
  chunk.fault = make_diagnostic(Severity::kError, Code::kLimitExceeded,
                                msg::kGameTooLarge(kMaxGameBytes >> 20U));
  chunk.fault_is_a_game = true;
}

void abandon_for_too_many_tags(Record& record, Span span) {
  abandon(record, Code::kLimitExceeded, msg::kTooManyTags(kMaxTags), span);
}

void RecordSink::read(const Chunk& chunk, std::string_view format,
                      void (*reader)(const Chunk&, RecordSink&), const Receiver& receiver) {
  chunk_ = &chunk;
  format_ = format;
  receiver_ = &receiver;
  text_ = {};
  if (!chunk.fault) {
    assert(reader != nullptr);
    reader(chunk, *this);
    return;
  }
  begin().findings.push_back({*chunk.fault, {}});
  record_.abandoned = true;
  checker_.publish_findings(record_, locator_);
  deliver(chunk.fault_is_a_game);
}

std::string_view RecordSink::original() const {
  if (text_.empty()) return chunk_->bytes;
  const std::size_t first =
      record_.span.offset == 0 ? 0 : decoded_.byte_offset(record_.span.offset);
  const std::size_t last = decoded_.byte_offset(end_of(record_.span));
  return std::string_view(chunk_->bytes).substr(first, last - first);
}

std::string_view RecordSink::decode() {
  decoded_.decode(chunk_->bytes, chunk_->hints);
  text_ = decoded_.text();
  // The cache of scanned move words costs more to build than it saves on a small input.
  constexpr std::size_t kBytesBeforeWordCache = 8192;
  bytes_decoded_ += text_.size();
  if (!words_ && remembers_words_ && bytes_decoded_ > kBytesBeforeWordCache)
    words_ = std::make_unique<MoveWords>();
  record_.words = words_.get();
  locator_ = Locator(text_, chunk_->place);
  return text_;
}

Record& RecordSink::begin() {
  reset(record_);
  record_.format = format_;
  record_.text = text_;
  return record_;
}

/// Sets the record's encoding. Reports bytes that are invalid in that encoding, or else warns if
/// another encoding is plausible too.
void RecordSink::check_encoding(std::size_t checked_end) {
  const std::size_t begin = record_.span.offset;
  const Detection detection = decoded_.encoding_of(begin, end_of(record_.span));
  // In UTF-16, check beyond `checked_end` too, because bad bytes after the game may be a whole file
  // that was appended.
  const std::size_t end =
      std::min(is_utf16(detection.encoding) ? kNotFound : checked_end, end_of(record_.span));
  record_.encoding = name(detection.encoding);
  if (const std::optional<std::size_t> bad = decoded_.first_bad(begin, end)) {
    report(record_, Severity::kError, Code::kBadEncoding,
           msg::kBytesNotInEncoding(record_.encoding),
           Span::between(*bad, *bad + character_at(text_, *bad).size));
  } else if (detection.rival) {
    const auto* const first = std::find_if(text_.data() + begin, text_.data() + end, [](char c) {
      return static_cast<unsigned char>(c) >= 0x80;
    });
    const auto offset = static_cast<std::size_t>(first - text_.data());
    if (offset == end) return;
    report(record_, Severity::kWarning, Code::kUncertainReading,
           msg::kEncodingUncertain(record_.encoding, name(*detection.rival)),
           Span::between(offset, offset + character_at(text_, offset).size));
  }
}

/// Adds the byte offset in the file to each report of damage that lacks it. A reader of text knows
/// only the offset in the decoded text.
void RecordSink::add_damage_offsets() {
  for (auto& [diagnostic, span, is_never_error] : record_.findings) {
    if (diagnostic.code == Code::kDamagedFile && !diagnostic.offset)
      diagnostic = damage_at(chunk_->offset + decoded_.byte_offset(span.offset), diagnostic.data);
  }
}

void RecordSink::finish(std::size_t checked_end) {
  assert(record_.written.size() == record_.nodes.size());
  if (!text_.empty()) check_encoding(checked_end);
  add_damage_offsets();
  record_.tags.insert(record_.tags.end(), chunk_->tags.begin(), chunk_->tags.end());
  checker_.check(record_, locator_);
  deliver(true);
}

void RecordSink::finish_without_game() {
  add_damage_offsets();
  checker_.publish_findings(record_, locator_);
  record_.abandoned = true;
  if (!record_.diagnostics.empty()) deliver(false);
}

void RecordSink::deliver(bool is_game) {
  complete_game(record_, language_);
  (*receiver_)(record_, is_game);
}

}  // namespace xiangqi
