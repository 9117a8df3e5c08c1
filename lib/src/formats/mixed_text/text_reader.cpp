#include "formats/mixed_text/text_reader.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include <fmt/format.h>

#include "formats/ccbridge/cbf.hpp"
#include "formats/common/tokens.hpp"
#include "formats/common/unread.hpp"
#include "formats/csv/reader.hpp"
#include "formats/dhtmlxq/board.hpp"
#include "formats/dhtmlxq/reader.hpp"
#include "formats/format.hpp"
#include "formats/jsonl/bounds.hpp"
#include "formats/jsonl/reader.hpp"
#include "formats/loose_text/layout.hpp"
#include "formats/loose_text/reader.hpp"
#include "formats/mixed_text/decoded_text.hpp"
#include "formats/mixed_text/foreign.hpp"
#include "formats/mixed_text/text_scan.hpp"
#include "formats/mixed_text/web_page.hpp"
#include "formats/pfc/pfc.hpp"
#include "formats/pgn/tag_text.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

struct TextFormat {
  TextKind kind;
  std::string_view name;  // As reported.
  bool (*begins)(std::string_view text, std::size_t offset);
  TextPart (*read)(TextScan& scan, Record& record);
};

// In the order of TextKind, which is also the order in which they are tried.
constexpr auto kTextFormats = std::to_array<TextFormat>({
    {TextKind::kJson, "jsonl", jsonl::begins, jsonl::read},
    {TextKind::kDhtmlxq, "dhtmlxq", dhtmlxq::begins, dhtmlxq::read},
    {TextKind::kCbf, "cbf", ccbridge::cbf_begins, ccbridge::read_cbf},
    {TextKind::kPfc, "pfc", pfc::begins, pfc::read},
    {TextKind::kPage, "pgn", page_begins, read_page},
    {TextKind::kForeignJson, "", jsonl::any_json_begins, read_foreign_json},
    {TextKind::kForeignXml, "", foreign_xml_begins, read_foreign_xml},
    {TextKind::kCsv, "csv", csv::begins, csv::read},
    {TextKind::kLoose, "pgn", nullptr, loose_text::read},
});

const TextFormat& format_of(TextKind kind) {
  const TextFormat& format = kTextFormats[static_cast<std::size_t>(kind)];
  assert(format.kind == kind);
  return format;
}

/// The first kind from `first` to `last` that begins here.
std::optional<TextKind> kind_at(std::string_view text, std::size_t offset, TextKind first,
                                TextKind last) {
  for (const TextFormat& format : kTextFormats) {
    if (format.kind >= first && format.kind <= last && format.begins(text, offset))
      return format.kind;
  }
  return std::nullopt;
}

bool may_open_record(char c) { return c == '[' || c == '{' || c == '<'; }

class TextReader {
 public:
  explicit TextReader(TextScan scan) : scan_(std::move(scan)) {}

  [[nodiscard]] const TextScan& scan() const { return scan_; }

  /// Reads the next game, or else text that holds none; nothing at the end.
  std::optional<TextPart> next(Record& record) {
    record.text = scan_.text;
    if (std::exchange(scan_.state.after_result, false))
      return loose_text::read_late_footer(scan_, record);
    const std::size_t begin = scan_.at = skip_blank(scan_.text, scan_.at);
    const bool owes_bracket = scan_.state.in_json_array && scan_.ends_text;
    if (at_end() && !owes_bracket) return std::nullopt;

    TextPart part = read(record);
    if (is_prose(part, record)) part = read_after_prose(begin, part, record);
    if (record.span.size == 0) record.span = Span::between(begin, scan_.at);
    scan_.state.first_game = scan_.state.first_game && !part.is_game;
    return part;
  }

 private:
  [[nodiscard]] bool at_end() const { return scan_.at == scan_.text.size(); }

  [[nodiscard]] TextKind choose() {
    const std::string_view text = scan_.text;
    const std::size_t at = scan_.at;
    const TextState& state = scan_.state;
    if (state.in_json_array) return TextKind::kJson;
    if (pgn::opens_tags(text, at)) return TextKind::kLoose;
    if (const auto kind = kind_at(text, at, TextKind::kJson, TextKind::kPfc)) return *kind;
    if (state.last == TextKind::kJson && jsonl::is_bad_line(scan_)) return TextKind::kJson;
    if (state.csv_columns && csv::goes_on(*state.csv_columns, text, at)) return TextKind::kCsv;
    if (state.only == TextKind::kLoose || state.lines_are_forced) return TextKind::kLoose;
    const bool is_xml = state.only == TextKind::kCbf || state.only == TextKind::kPfc;
    if (is_xml && state.first_game) return *state.only;
    const TextKind kind =
        kind_at(text, at, TextKind::kPage, TextKind::kCsv).value_or(TextKind::kLoose);
    return kind == TextKind::kPage && page_holds_board(scan_) ? TextKind::kDhtmlxq : kind;
  }

  TextPart read(Record& record) {
    [[maybe_unused]] const std::size_t begin = scan_.at;
    const TextFormat& format = format_of(choose());
    TextState& state = scan_.state;
    if (format.kind != TextKind::kCsv) state.csv_columns.reset();
    if (format.kind != TextKind::kLoose) state.one_game_a_line = state.lines_are_forced;
    record.format = format.name;
    const TextPart part = format.read(scan_, record);
    assert(scan_.at > begin || format.kind == TextKind::kJson);
    scan_.at = skip_blank(scan_.text, scan_.at);
    state.last = format.kind == TextKind::kPage ? TextKind::kLoose : format.kind;
    if (part.is_game && state.only && state.only != state.last) refuse_other_format(record);
    return part;
  }

  static void refuse_other_format(Record& record) {
    record.findings.clear();
    record.abandoned = false;
    abandon(record, Code::kUnsupportedFormat,
            fmt::format("this is {}, and not the format that was asked for; leave out --from",
                        record.format));
  }

  [[nodiscard]] bool is_prose(const TextPart& part, const Record& record) const {
    return !part.is_game && scan_.state.last == TextKind::kLoose && record.findings.empty();
  }

  /// Text without a game is the heading of whatever follows it.
  TextPart read_after_prose(std::size_t begin, TextPart part, Record& record) {
    Span prose;
    while (is_prose(part, record)) {
      prose = Span::between(begin, scan_.at);
      if (at_end()) break;
      part = read(record);
    }
    const std::size_t end = record.span.size == 0 ? scan_.at : end_of(record.span);
    record.span = Span::between(begin, end);
    if (part.is_game) {
      (scan_.state.last == TextKind::kDhtmlxq ? account_for_post : keep_heading)(record, prose);
      return part;
    }
    // With no game in the whole file, saying that is enough.
    const bool needs_no_word =
        scan_.state.first_game && (at_end() ? scan_.ends_text : !scan_.must_hold_game);
    if (!needs_no_word && record.findings.empty()) report_unread(record, prose);
    return part;
  }

  TextScan scan_;
};

}  // namespace

char* edit_text(TextScan& scan, Record& record) {
  if (scan.copy.empty()) scan.text = scan.copy = scan.text;
  record.text = scan.text;
  return scan.copy.data();
}

bool record_begins(std::string_view text, std::size_t offset) {
  return offset < text.size() && may_open_record(text[offset]) &&
         kind_at(text, offset, TextKind::kJson, TextKind::kPfc);
}

std::optional<std::size_t> find_record(std::string_view text, std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) {
    if (record_begins(text, at)) return at;
  }
  return std::nullopt;
}

bool document_begins(std::string_view text, std::size_t offset) {
  return kind_at(text, offset, TextKind::kPage, TextKind::kCsv).has_value();
}

void read_text(const Chunk& chunk, RecordSink& sink) {
  TextReader reader({sink.decode(), 0, chunk.state, chunk.ends_text, chunk.must_hold_game});
  while (const std::optional<TextPart> part = reader.next(sink.begin())) {
    if (part->is_game) {
      sink.finish(part->end);
    } else {
      sink.finish_without_game();
    }
  }
}

bool opens_with_game(std::string_view bytes) {
  if (looks_binary(bytes)) return false;
  DecodedText decoded;
  decoded.decode(bytes, {{}, detect_utf16(bytes), {}});
  TextReader reader({decoded.text(), 0, {}, false});
  Record record;
  const std::optional<TextPart> part = reader.next(record);
  // Noise can spell one short move, but hardly without a control character before it.
  const std::size_t first_move = record.nodes.size() > 1 ? record.written[1].span.offset : 0;
  return part && part->is_game && !holds_noise(decoded.text().substr(0, first_move));
}

std::size_t last_cut(std::string_view text, TextState& state, bool eager) {
  TextReader reader({text, 0, state, false});
  const TextScan& scan = reader.scan();
  Record record;
  for (std::size_t cut = 0;; reset(record)) {
    const std::size_t begin = scan.at;
    const bool in_page = begin < scan.page_end;
    const TextState before = scan.state;
    const std::optional<TextPart> part = reader.next(record);
    if (!part) return cut;
    const bool is_foreign = !part->is_game && scan.state.last != TextKind::kLoose;
    if (begin > 0 && !in_page && (is_foreign || (part->is_game && !before.first_game))) {
      cut = begin;
      state = before;
    }
    if (part->may_grow) return cut;
    if (scan.at < text.size()) continue;
    if (!eager || !part->is_whole || scan.page_end == text.size()) return cut;
    state = scan.state;
    state.after_result = state.last <= TextKind::kPfc
                             ? state.last != TextKind::kJson
                             : !state.one_game_a_line && !state.csv_columns;
    return text.size();
  }
}

bool is_convincing(const Record& record) {
  if (record.format != "pgn") return true;
  const auto is_ours = [](const Tag& tag) { return tag.name != "Title" && known_tag(tag.name); };
  if (std::any_of(record.tags.begin(), record.tags.end(), is_ours)) return true;
  if (record.plies > 0 && is_sound(record)) return true;
  if (record.start_span.size != 0 &&
      loose_text::is_certain_start(record.text, line_start(record.text, record.start_span.offset)))
    return true;
  return record.written.size() > 2 &&
         ((record.written[1].pattern.traits | record.written[2].pattern.traits) &
          trait::kUnreadable) == 0;
}

}  // namespace xiangqi
