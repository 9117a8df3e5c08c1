#include "formats/dhtmlxq/board.hpp"

#include <algorithm>
#include <cstdint>

#include "formats/assemble/layout.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/unwrap/markup.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"

namespace xiangqi::dhtmlxq {
namespace {

constexpr std::string_view kPrefix = "DhtmlXQ";
constexpr std::string_view kHtmlEnd = "</html>";
/// The most bytes that are scanned for a marker's word, such as "DhtmlXQ_movelist".
constexpr std::size_t kLongestName = 48;

/// An occurrence of the word DhtmlXQ as syntax: an opening [DhtmlXQ...], a closing [/DhtmlXQ...],
/// or a script's strings such as DhtmlXQ_movelist = '...' + '...'.
struct BoardMarker {
  enum class Kind : std::uint8_t { kNone, kOpens, kCloses, kScript };
  Kind kind = Kind::kNone;
  std::size_t begin = 0;
  std::size_t end = 0;  // The offset after the marker; for a script, the offset of its first quote.
  std::string_view name;  // The field's name; empty for the markers around a whole game.
};

bool is_quote(char c) { return c == '\'' || c == '"'; }

/// The marker whose word "DhtmlXQ" stands at the offset `word`; of kind `kNone` if the word is no
/// marker.
BoardMarker marker_for(std::string_view text, std::size_t word) {
  if (word > text.size() || !same_but_for_case(text.substr(word, kPrefix.size()), kPrefix))
    return {};
  std::size_t end = word + kPrefix.size();
  while (end < std::min(text.size(), word + kLongestName) &&
         (is_letter(text[end]) || is_digit(text[end]) || text[end] == '_'))
    ++end;
  std::string_view name = text.substr(word + kPrefix.size(), end - word - kPrefix.size());
  const bool is_field = name.size() > 1 && name.front() == '_';
  const bool is_block =
      name.empty() || same_but_for_case(name, "iFrame") || same_but_for_case(name, "HTML");
  name = is_field ? name.substr(1) : "";
  const std::string_view before = text.substr(0, word);
  const bool bracketed = text.substr(end).starts_with(']') && (is_field || is_block);
  if (bracketed && before.ends_with("[/"))
    return {BoardMarker::Kind::kCloses, word - 2, end + 1, name};
  if (bracketed && before.ends_with('['))
    return {BoardMarker::Kind::kOpens, word - 1, end + 1, name};
  if (word >= 2 && before.ends_with('[') && is_quote(text[word - 2]) && end < text.size() &&
      text[end] == text[word - 2])
    return {BoardMarker::Kind::kScript, word - 2, word - 2, {}};
  const std::size_t sign = skip_white(text, end);
  const std::size_t quote = skip_white(text, sign + 1);
  if (is_field && text.substr(sign).starts_with('=') && quote < text.size() &&
      is_quote(text[quote]))
    return {BoardMarker::Kind::kScript, word, quote, name};
  return {};
}

/// The first marker from the offset on. If there is none, the result has kind `kNone` and begins at
/// the end of the text.
BoardMarker next_marker(std::string_view text, std::size_t offset) {
  for (std::size_t at = find_in_any_case(text, kPrefix, offset); at != kNotFound;
       at = find_in_any_case(text, kPrefix, at + 1)) {
    if (const BoardMarker marker = marker_for(text, at);
        marker.kind != BoardMarker::Kind::kNone && marker.begin >= offset)
      return marker;
  }
  return {BoardMarker::Kind::kNone, text.size(), text.size(), {}};
}

/// Appends the strings of a JavaScript expression such as 'a' + 'b' to `joined`, and returns where
/// it ends. Backslash escapes are undone, except \uXXXX, which `unescaped` handles for all fields.
std::size_t join_strings(std::string_view text, std::size_t at, std::string& joined) {
  for (;;) {
    const char quote = text[at];
    for (++at; at < text.size() && text[at] != quote && !is_line_break(text[at]); ++at) {
      const bool escape = text[at] == '\\' && at + 1 < text.size() && text[at + 1] != 'u';
      if (escape) ++at;
      joined += escape && (text[at] == 'n' || text[at] == 'r') ? '\n' : text[at];
    }
    if (at == text.size() || text[at] != quote) return at;
    const std::size_t plus = skip_white(text, at + 1);
    const std::size_t next = skip_white(text, plus + 1);
    if (next >= text.size() || text[plus] != '+' || !is_quote(text[next])) return at + 1;
    at = next;
  }
}

/// Whether "<html", "<!doctype" or "<?xml" stands at the offset, in any case.
bool new_document_begins(std::string_view text, std::size_t offset) {
  const auto stands = [&](std::string_view word) {
    return same_but_for_case(text.substr(offset, word.size()), word);
  };
  return stands("<html") || stands("<!doctype") || stands("<?xml");
}

/// What reading one board of a page remembers for the next board.
struct PageCache {
  /// The next board follows in the same page.
  bool among_boards = false;
  /// The offset of the next </html>, cached so that a page without one is searched only once.
  std::optional<std::size_t> next_html_end;
};

/// Collects one board by going from marker to marker. It keeps the text between the markers for
/// `report_text_around_board`.
class BoardCollector {
 public:
  BoardCollector(TextScan& scan, Record& record)
      : scan_(scan),
        page_(reader_cache_as<PageCache>(scan)),
        record_(record),
        text_(scan.text),
        at_(scan.at) {}

  BoardFields collect() {
    board_.in_page = std::exchange(page_.among_boards, false) || !begins(text_, at_);
    for (BoardMarker marker = next_marker(text_, at_); pass_gap(marker.begin) && take(marker);)
      marker = next_marker(text_, at_);
    if (!board_.closed) board_.end = at_;
    page_.among_boards = board_.in_page && begins(text_, at_);
    scan_.at = at_;
    return std::move(board_);
  }

 private:
  /// Whether reading is between [DhtmlXQ] and [/DhtmlXQ].
  [[nodiscard]] bool is_inside_board() const { return board_.opened && !board_.closed; }

  /// Records the text up to `end`, the next marker, as being inside or around the board. Returns
  /// false if another game begins before `end`.
  bool pass_gap(std::size_t end) {
    const std::size_t first = skip_blank(text_.substr(0, end), at_);
    std::size_t stop = end;
    if (first < end && has_begun_) {
      const std::string_view line = line_at(text_.substr(0, end), first);
      const std::size_t open = first + std::min(line.find('<'), line.size());
      const bool has_markup =
          open < end && !new_document_begins(text_, open) &&
          (line.substr(open - first).starts_with("</") || page_begins(text_, open));
      board_.in_page = board_.in_page || has_markup;
      stop = board_.in_page || is_inside_board() ? next_certain_start(first, end)
                                                 : loose_text::end_of_footer(scan_, at_, end, true);
    }
    if (first < stop)
      (is_inside_board() ? board_.inside : board_.around).push_back(Span::between(first, stop));
    at_ = stop;
    return stop == end;
  }

  /// Where in the range another game certainly begins, or `end`. A page often repeats its game as
  /// text, so bare moves do not count, and before </html> not even PGN tags do.
  std::size_t next_certain_start(std::size_t begin, std::size_t end) {
    if (!page_.next_html_end || *page_.next_html_end < begin)
      page_.next_html_end = find_in_any_case(text_, kHtmlEnd, begin);
    const bool within_html = board_.in_page && *page_.next_html_end != kNotFound;
    for (std::size_t at = begin; at < end; ++at) {
      if (at == *page_.next_html_end) {
        const std::string_view rest = text_.substr(skip_white(text_, at + kHtmlEnd.size()));
        if (!rest.starts_with("<script")) return at + kHtmlEnd.size();
      }
      if (record_begins(scan_, at) || (text_[at] == '<' && new_document_begins(text_, at)))
        return at;
      if (within_html) continue;
      if ((text_[at] == '[' && pgn::opens_tag(text_, at)) || wxf_file::begins(text_, at)) return at;
    }
    return end;
  }

  /// Reads what the marker introduces. Returns false if there is no marker, or if it belongs to the
  /// next game.
  bool take(const BoardMarker& marker) {
    if (marker.kind == BoardMarker::Kind::kNone) return false;
    has_begun_ = true;
    if (marker.kind == BoardMarker::Kind::kScript) return take_script(marker);
    if (!marker.name.empty() && marker.kind == BoardMarker::Kind::kOpens) return take_field(marker);
    if (marker.kind == BoardMarker::Kind::kOpens) {
      // In a page, a script may give the moves ahead of the block.
      if (board_.opened || (!board_.fields.empty() && !board_.in_page)) return false;
      board_.opened = true;
    } else if (marker.name.empty() && !board_.closed) {
      board_.closed = true;
      board_.end = marker.end;
    }
    at_ = marker.end;
    return true;
  }

  /// Reads the field that the marker opens. Returns false if the field belongs to the next game.
  bool take_field(const BoardMarker& open) {
    // CCBridge closes some fields under another name, so any closing marker of a field is accepted.
    BoardMarker close = next_marker(text_, open.end);
    while (close.kind == BoardMarker::Kind::kScript)
      close = next_marker(text_, close.begin + kPrefix.size());
    const bool is_closed = close.kind == BoardMarker::Kind::kCloses && !close.name.empty();
    const std::string_view value = text_.substr(open.end, close.begin - open.end);
    // Outside a block, a marker in quotes is a string in the page's script.
    const bool is_code =
        board_.in_page && !is_inside_board() && !value.empty() && is_quote(value[0]);
    if (is_code && open.begin > 0 && text_[open.begin - 1] == value[0])
      return take_script({BoardMarker::Kind::kScript, open.begin - 1, open.begin - 1, {}});
    if (!is_closed) {
      if (close.kind != BoardMarker::Kind::kNone || !is_inside_board()) {
        abandon(record_, Code::kBadSyntax, msg::kDhtmlxqUnclosedField(),
                Span::between(open.begin, open.end));
      }
      at_ = open.end;
      return true;
    }
    if (!add(open.name, value, Span::between(open.end, close.begin))) return false;
    at_ = close.end;
    return true;
  }

  /// Reads the fields that a script's strings hold. Returns false if a field belongs to the next
  /// game.
  bool take_script(const BoardMarker& marker) {
    std::string& joined = board_.joined.emplace_back();
    const std::size_t end = join_strings(text_, marker.end, joined);
    const Span span = Span::between(marker.end, end);
    const bool was_whole = end > marker.end + 1 && is_quote(text_[end - 1]);
    if (!was_whole) abandon(record_, Code::kBadSyntax, msg::kDhtmlxqUnclosedString(), span);
    BoardMarker open = next_marker(joined, 0);
    if (open.kind == BoardMarker::Kind::kNone && !marker.name.empty() &&
        !add(marker.name, joined, span))
      return false;
    for (BoardMarker close; open.kind != BoardMarker::Kind::kNone; open = close) {
      close = next_marker(joined, std::max(open.end, open.begin + 1));
      const bool is_field =
          open.kind == BoardMarker::Kind::kOpens && close.kind == BoardMarker::Kind::kCloses;
      const std::string_view value =
          std::string_view(joined).substr(open.end, close.begin - open.end);
      if (is_field && !open.name.empty() && !add(open.name, value, span)) return false;
    }
    at_ = end;
    return true;
  }

  /// Adds a field to the board. Returns false if the field belongs to the next game.
  bool add(std::string_view written_name, std::string_view value, Span span) {
    std::string name = lower_case(written_name);
    const bool holds_lines =
        (name == "movelist" || name == kMainLine) && trim_ascii(value).starts_with('[');
    return holds_lines && !record_.abandoned ? add_lines(value, span)
                                             : add_one(std::move(name), value, span);
  }

  /// Stores one field under its name, and settles a repeated name. Returns false if the field
  /// belongs to the next game.
  bool add_one(std::string name, std::string_view value, Span span) {
    if (trim_ascii(value).empty() || record_.abandoned) return true;
    if (name == kMainLine) name = "movelist";
    const auto earlier = board_.by_name.find(name);
    // CCBridge writes both clocks in fields named "blacktime", so the first of two is Red's.
    if (name == "blacktime" && earlier != board_.by_name.end() &&
        !board_.by_name.contains("redtime")) {
      Field& black = *earlier->second;
      Field& red = board_.fields.emplace_back(Field{"redtime", black.value, black.span});
      black.value = value;
      return board_.by_name.emplace(red.name, &red).second;
    }
    if (earlier != board_.by_name.end()) {
      const bool differs = trim_ascii(earlier->second->value) != trim_ascii(value);
      const bool in_a_row = !board_.opened && !board_.in_page;
      if (in_a_row || (!is_inside_board() && differs && name == "movelist")) return false;
      if (!differs) return true;
    }
    if (board_.fields.size() > kMaxMoves) abandon_for_too_many_moves(record_, span);
    Field& field = board_.fields.emplace_back(Field{std::move(name), value, span});
    if (!board_.by_name.emplace(field.name, &field).second) board_.repeats.push_back(&field);
    return true;
  }

  /// Adds the lines of a move list in which dpxq.com's pages give the whole tree, each line as
  /// [parent_ply_number]moves[/parent_ply_number].
  bool add_lines(std::string_view lines, Span span) {
    for (lines = trim_ascii(lines); !lines.empty();) {
      const std::size_t open = lines.find(']');
      const std::size_t close = lines.find("[/");
      const std::size_t end = lines.find(']', std::min(close, lines.size()));
      const std::string_view moves =
          lines.substr(std::min(open + 1, lines.size()), close - open - 1);
      if (!lines.starts_with('[') || close < open || end == kNotFound || contains(moves, "[")) {
        abandon(record_, Code::kBadSyntax, msg::kDhtmlxqBrokenLines(), span);
        break;
      }
      if (!add_one("move_" + lower_case(lines.substr(1, open - 1)), moves, span)) return false;
      lines = trim_ascii(lines.substr(end + 1));
    }
    return true;
  }

  /// The main line's name in the scheme for variations. It means the same as "movelist".
  static constexpr std::string_view kMainLine = "move_0_1_0";

  TextScan& scan_;
  PageCache& page_;
  Record& record_;
  std::string_view text_;
  std::size_t at_;
  BoardFields board_;
  /// True once the board's first marker has been found.
  bool has_begun_ = false;
};

}  // namespace

bool begins(std::string_view text, std::size_t offset) {
  if (offset >= text.size() || text[offset] != '[') return false;
  const BoardMarker marker = marker_for(text, offset + 1);
  if (marker.kind != BoardMarker::Kind::kOpens || !marker.name.empty())
    return marker.kind == BoardMarker::Kind::kOpens;
  // Prose may mention [DhtmlXQ]. It counts as a board only if a [ comes next, or the word DhtmlXQ
  // comes again soon, or hardly any text follows, as in a truncated file.
  constexpr std::size_t kLookAhead = 256;
  const std::string_view rest = text.substr(marker.end, kLookAhead);
  return trim_ascii(rest).size() < kLongestName / 2 || trim_ascii(rest).starts_with('[') ||
         find_in_any_case(rest, kPrefix, 0) != kNotFound;
}

bool script_begins(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return false;
  const BoardMarker marker = marker_for(text, is_quote(text[offset]) ? offset + 2 : offset);
  return marker.kind == BoardMarker::Kind::kScript && marker.begin == offset;
}

BoardFields collect_board(TextScan& scan, Record& record) {
  return BoardCollector(scan, record).collect();
}

}  // namespace xiangqi::dhtmlxq
