#include "formats/mixed_text/text_reader.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "formats/assemble/reader.hpp"
#include "formats/common/unclaimed_text.hpp"
#include "formats/decode/decoded_text.hpp"
#include "formats/dhtmlxq/reader.hpp"
#include "formats/format.hpp"
#include "formats/mixed_text/other_documents.hpp"
#include "formats/text_scan.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

constexpr const TextSyntax* kLooseText = &loose_text::kSyntax;

/// Every syntax that has a `begins` function, in the order in which they are tried.
std::span<const TextSyntax* const> all_syntaxes() {
  static const std::vector<const TextSyntax*> syntaxes = [] {
    // These three are no formats, so the table of formats lacks them. A web page may look like XML,
    // so it is tried first.
    std::vector all{&kWebPage, &kUnknownJson, &kUnknownXml};
    for (const Format& format : formats()) {
      if (format.syntax != nullptr && format.syntax->begins != nullptr)
        all.push_back(format.syntax);
    }
    return all;
  }();
  return syntaxes;
}

/// Chooses a syntax for each game in turn, and lets its reader take that game.
class TextReader {
 public:
  explicit TextReader(TextScan scan) : scan_(std::move(scan)) {}

  [[nodiscard]] const TextScan& scan() const { return scan_; }

  /// Reads the next game, or the next text that holds no game. Returns nothing at the end of the
  /// chunk.
  std::optional<TextPart> next(Record& record) {
    record.text = scan_.text;
    if (std::exchange(scan_.state.after_result, false))
      return loose_text::read_remaining_footer(scan_, record);
    const std::size_t begin = scan_.at = skip_blank(scan_.text, scan_.at);
    const bool lacks_closing_bracket = needs_closing(scan_.state) && scan_.ends_text;
    if (at_end() && !lacks_closing_bracket) return std::nullopt;

    TextPart part = read(record);
    if (is_prose(part, record)) part = read_after_prose(begin, part, record);
    if (record.span.size == 0) record.span = Span::between(begin, scan_.at);
    scan_.state.first_game = scan_.state.first_game && !part.is_game;
    return part;
  }

 private:
  [[nodiscard]] bool at_end() const { return scan_.at == scan_.text.size(); }

  /// The syntax of the text at `scan_.at`. PGN is tested first, because most text is PGN.
  [[nodiscard]] const TextSyntax* choose() {
    const std::string_view text = scan_.text;
    const std::size_t at = scan_.at;
    const TextState& state = scan_.state;
    if (needs_closing(state)) return state.last;
    if (pgn::opens_tags(text, at)) return kLooseText;
    if (const TextSyntax* const record = syntax_at(scan_, at, true)) return record;
    if (state.last != nullptr && state.last->continues_syntax != nullptr &&
        state.last->continues_syntax(scan_))
      return state.last;
    if (state.only == kLooseText || state.only == &loose_text::kGameList) return state.only;
    if (state.only != nullptr && state.only->reads_damaged_start && state.first_game)
      return state.only;
    const TextSyntax* const document = syntax_at(scan_, at, false);
    if (document == &kWebPage && page_holds_board(scan_)) return &dhtmlxq::kSyntax;
    return document != nullptr ? document : kLooseText;
  }

  /// Chooses the syntax at `scan_.at`, and lets that syntax's reader take one game or one stretch
  /// of other text.
  TextPart read(Record& record) {
    [[maybe_unused]] const std::size_t begin = scan_.at;
    const TextSyntax* const syntax = choose();
    assert(syntax != nullptr);
    TextState& state = scan_.state;
    [[maybe_unused]] const bool was_open = needs_closing(state);
    if (std::exchange(state.last, syntax) != syntax) {
      state.carried.reset();
      scan_.reader_cache.reset();
    }
    record.format = syntax->name;
    const TextPart part = syntax->read(scan_, record);
    // Every reader must advance, or reading would never end. The exception is reporting a JSON
    // array that was never closed, which takes no text.
    assert(scan_.at > begin || was_open);
    scan_.at = skip_blank(scan_.text, scan_.at);
    if (part.is_game && state.only != nullptr && state.only->name != syntax->name)
      refuse_other_format(record);
    return part;
  }

  /// Replaces the record's findings with the error that the game is not in the expected format.
  static void refuse_other_format(Record& record) {
    record.findings.clear();
    record.abandoned = false;
    abandon(record, Code::kUnsupportedFormat, msg::kGameInOtherFormat(record.format));
  }

  /// Whether the part that was just read is loose text with no game and no diagnostic.
  [[nodiscard]] bool is_prose(const TextPart& part, const Record& record) const {
    return !part.is_game && scan_.state.last == kLooseText && record.findings.empty();
  }

  /// Reads on after text that held no game. That text becomes the heading of the game that follows,
  /// or is reported if no game does.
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
      (scan_.state.last->is_embedded_in_posts ? check_surrounding_post : keep_heading)(record,
                                                                                       prose);
      return part;
    }
    // If the whole file has no game, the caller reports that, and a warning about skipped text
    // would add nothing.
    const bool needs_no_warning =
        scan_.state.first_game && (at_end() ? scan_.ends_text : !scan_.must_hold_game);
    if (!needs_no_warning && record.findings.empty()) report_skipped_text(record, prose);
    if (needs_no_warning && scan_.must_hold_game && record.findings.empty())
      report_link_without_game(record, prose);
    return part;
  }

  /// For a file with only a link and a few words, reports that the game is on a server and not in
  /// the link.
  static void report_link_without_game(Record& record, Span prose) {
    constexpr std::size_t kFewWords = 1024;
    const std::string_view text = text_of(record, prose);
    const std::size_t link =
        std::min({text.find("http://"), text.find("https://"), text.find("www.")});
    if (link == kNotFound || text.size() > kFewWords) return;
    std::string_view rest = text.substr(link);
    report(record, Severity::kError, Code::kNoGame, msg::kLinkNeedsServer(),
           Span::between(prose.offset + link, prose.offset + link + take_word(rest).size()));
  }

  TextScan scan_;
};

}  // namespace

void read_text(const Chunk& chunk, RecordSink& sink) {
  TextReader reader(
      {sink.decode(), 0, all_syntaxes(), chunk.state, chunk.ends_text, chunk.must_hold_game});
  while (const std::optional<TextPart> part = reader.next(sink.begin())) {
    if (part->is_game) {
      sink.finish(part->end);
    } else {
      sink.finish_without_game();
    }
  }
}

void read_given_game(const Chunk& chunk, RecordSink& sink) {
  TextScan scan{sink.decode(), 0, all_syntaxes(), {}};
  if (!loose_text::read_fen_and_moves(scan, sink.begin())) return read_text(chunk, sink);
  sink.finish();
}

bool text_opens_with_game(std::string_view bytes) {
  DecodedText decoded;
  decoded.decode(bytes, {detect_utf16(bytes), {}});
  TextReader reader({decoded.text(), 0, all_syntaxes(), {}, false});
  Record record;
  const std::optional<TextPart> part = reader.next(record);
  // Binary data can spell a short move by chance, but then nearly always has a control character
  // before it.
  const std::size_t first_move = record.nodes.size() > 1 ? record.written[1].span.offset : 0;
  return part && part->is_game && !holds_binary_bytes(decoded.text().substr(0, first_move));
}

std::size_t find_cut_by_reading(std::string_view text, TextState& state, bool eager) {
  TextReader reader({text, 0, all_syntaxes(), state, false});
  const TextScan& scan = reader.scan();
  Record record;
  for (std::size_t cut = 0;; reset(record)) {
    const std::size_t begin = scan.at;
    const bool in_page = begin < scan.page_end;
    const TextState before = scan.state;
    const std::optional<TextPart> part = reader.next(record);
    if (!part) return cut;
    const bool is_other_document =
        !part->is_game && scan.state.last != nullptr && scan.state.last != kLooseText;
    // A web page's markup is blanked as a whole, so no chunk may begin inside one.
    if (begin > 0 && !in_page && (is_other_document || (part->is_game && !before.first_game))) {
      cut = begin;
      state = before;
    }
    if (part->may_grow) return cut;
    if (scan.at < text.size()) continue;
    if (!eager || !part->is_whole || scan.page_end == text.size()) return cut;
    state = scan.state;
    state.after_result = state.last->has_footer;
    return text.size();
  }
}

}  // namespace xiangqi
