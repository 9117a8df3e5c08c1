#include "formats/assemble/reader.hpp"

#include <algorithm>
#include <utility>

#include "formats/assemble/game_lines.hpp"
#include "formats/assemble/heading.hpp"
#include "formats/assemble/layout.hpp"
#include "formats/assemble/movetext.hpp"
#include "formats/common/unclaimed_text.hpp"
#include "formats/tokens/fen_line.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "formats/unwrap/pasted.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "messages/catalogue/damage.hpp"
#include "text/strings.hpp"

namespace xiangqi::loose_text {
namespace {

/// The prefix by which `join_fen_and_moves` marks its first line as the FEN.
constexpr std::string_view kFenOption = "--fen ";

/// Reads the rest of the line as all the moves of a game.
MovetextSummary read_to_line_end(TextScan& scan, Record& record, std::size_t offset) {
  const std::size_t end = line_end(record.text, offset);
  read_moves_in(scan, record, Span::between(offset, end));
  return {end, true};
}

/// Takes the result from a heading such as "甲 先胜 乙" ("A, moving first, beat B"), if the game
/// has no other result.
void take_result_from_heading(const std::vector<Span>& lines, Record& record) {
  if (record.closing_result != Result::kUnknown || !is_open_result(tag(record, "Result"))) return;
  for (const Span line : lines) {
    const std::string_view words = text_of(record, line);
    std::optional<Result> result = result_in_heading(words);
    if (!result) continue;
    // Unless a colour is named, 先 means the side that moves first, which may be Black.
    const bool names_colour =
        contains(words, "红先") || contains(words, "紅先") || contains(words, "黑先");
    if (record.start.side_to_move == Side::kBlack && contains(words, "先") && !names_colour &&
        result != Result::kDraw)
      result = result == Result::kRedWins ? Result::kBlackWins : Result::kRedWins;
    record.closing_result = *result;
    record.result_span = line;
    return;
  }
}

/// Reads one game of loose text: its heading, its moves and its footer.
class LooseGameReader {
 public:
  explicit LooseGameReader(TextScan& scan)
      : scan_(scan), text_(scan.text), at_(scan.at), state_(scan.state) {}

  TextPart read(Record& record) {
    if (!pgn::opens_tag(text_, at_) && unwrap_pasted(scan_, record, at_))
      at_ = skip_blank(text_, at_);
    const MovetextSummary summary = is_in_list() ? read_game_line(record, at_) : read_game(record);
    scan_.at = summary.end;
    TextPart part{true, summary.end, summary.finished};
    if (summary.finished && !is_in_list()) part = finish_with_footer(scan_, record, summary.end);
    part.may_grow = summary.comment_left_open;
    // Text without tags, a position or a readable move is prose, and no game. But after an earlier
    // game, an unreadable move is kept so that it gets reported.
    const bool has_substance =
        summary.has_tags || record.start_span.size != 0 || record.format == "wxf" ||
        (record.traits & (trait::kAnySpelling | trait::kStored)) != 0 || is_in_list();
    const auto is_last = [&] {
      const std::size_t next = skip_blank(text_, scan_.at);
      return next == text_.size() || record_begins(scan_, next) || document_begins(scan_, next);
    };
    if (!has_substance && is_last() && (state_.first_game || record.nodes.size() == 1)) {
      reset(record);
      record.text = text_;
      record.format = "pgn";
      return {false, scan_.at, false, part.may_grow};
    }
    return part;
  }

 private:
  /// Whether the previous game was an entry of a list with a game on each line.
  [[nodiscard]] bool is_in_list() const { return state_.last == &kGameList; }

  MovetextSummary read_moves(Record& record, std::size_t offset,
                             GameBounds bounds = GameBounds::kResultOrNextGame) {
    return read_movetext(scan_, record, Span::between(offset, text_.size()), bounds);
  }

  /// Reads one entry of a list with a game on each line: an optional id, an optional FEN, and the
  /// moves.
  MovetextSummary read_game_line(Record& record, std::size_t offset) {
    if (const std::optional<FenLine> fen = find_fen(text_, offset)) {
      std::string_view id = trim(text_.substr(offset, fen->begin - offset));
      if (id.ends_with(';') || id.ends_with(',') || id.ends_with('|')) id.remove_suffix(1);
      if (!is_fen_label(id)) add_field(record, "Title", id);
      set_fen(record, text_of(record, fen->fen), fen->fen);
      const bool parted = fen->rest < text_.size() && contains(";|", text_.substr(fen->rest, 1));
      return read_to_line_end(scan_, record, fen->rest + (parted ? 1 : 0));
    }
    const GameLine line = split_game_line(text_, offset);
    add_field(record, "Title", line.id);
    const MovetextSummary summary = read_to_line_end(scan_, record, line.moves);
    if (!line.id.empty())
      take_result_from_heading({Span::between(offset, offset + line.id.size())}, record);
    return summary;
  }

  MovetextSummary read_wxf_file(Record& record, std::size_t offset) {
    const wxf_file::HeaderEnd moves = wxf_file::read_header(scan_, offset, record);
    if (!moves.in_braces && !scan_lead_in(text_, moves.offset).ends_at_move) {
      report_damage(record, moves.offset, msg::kWxfMovesMissing());
      return {moves.offset};
    }
    return read_moves(record, moves.offset,
                      moves.in_braces ? GameBounds::kWxfFile : GameBounds::kResultOrNextGame);
  }

  MovetextSummary read_game(Record& record) {
    if (pgn::opens_tag(text_, at_)) return read_moves(record, at_);
    const GameHeading heading = scan_heading(scan_, at_);
    const MovetextSummary summary = read_under(heading, record);
    take_result_from_heading(heading.lines, record);
    return summary;
  }

  /// Reads the tags or moves that follow a heading, and applies the heading to the record.
  MovetextSummary read_under(const GameHeading& heading, Record& record) {
    // Without a FORMAT line, the text before START{ is that file's header.
    if (heading.next == GameHeading::Next::kWxfFile && wxf_file::moves_start(text_, heading.end))
      return read_wxf_file(record, at_);
    if (heading.next != GameHeading::Next::kTags || heading.fen || heading.diagram)
      apply_position(heading, record);
    if (heading.next != GameHeading::Next::kTags && heading.next != GameHeading::Next::kWxfFile)
      apply_heading(heading, record);
    MovetextSummary summary{heading.end};
    switch (heading.next) {
      case GameHeading::Next::kNothing: return summary;
      case GameHeading::Next::kMoves: return read_moves(record, heading.end);
      case GameHeading::Next::kMovesToLineEnd: return read_to_line_end(scan_, record, heading.end);
      case GameHeading::Next::kGameLines:
        state_.last = &kGameList;
        if (!split_game_line(text_, heading.end).id.empty()) demote_title(record);
        return read_game_line(record, heading.end);
      case GameHeading::Next::kTags: summary = read_moves(record, heading.end); break;
      case GameHeading::Next::kWxfFile: summary = read_wxf_file(record, heading.end); break;
    }
    // Applied last, so that real tags win over the heading's fields.
    apply_heading(heading, record);
    return summary;
  }

  /// Turns the title into a comment. In a list, each line's id is its game's title, and the heading
  /// belongs to the whole file.
  static void demote_title(Record& record) {
    add_comment(record, kRoot, std::string(tag(record, "Title")));
    std::erase_if(record.tags, [](const Tag& entry) { return entry.name == "Title"; });
  }

  TextScan& scan_;
  // The scan's text, by reference because unwrapping may replace it with a copy.
  const std::string_view& text_;
  std::size_t at_;
  TextState& state_;
};

}  // namespace

TextPart read(TextScan& scan, Record& record) { return LooseGameReader(scan).read(record); }

bool continues_game_list(TextScan& scan) {
  return !document_begins(scan, scan.at) && fits_game_lines(scan.text, scan.at);
}

TextPart finish_with_footer(TextScan& scan, Record& record, std::size_t end) {
  if (!pgn::opens_tag(scan.text, skip_white(scan.text, end))) unwrap_pasted(scan, record, end);
  scan.at = end_of_footer(scan, end, kNotFound, true);
  keep_footer(record, Span::between(end, scan.at));
  // The game is not complete if words follow the result's line: more text may show them to be the
  // next game's title.
  const bool is_last = scan.at == scan.text.size();
  return {true, end, is_last && is_boilerplate_footer(scan.text.substr(next_line(scan.text, end)))};
}

TextPart read_remaining_footer(TextScan& scan, Record& record) {
  scan.at = end_of_footer(scan, 0, kNotFound, false);
  record.format = "pgn";
  record.span = Span::between(0, scan.at);
  const bool in_post = scan.state.last != nullptr && scan.state.last->is_embedded_in_posts;
  (in_post ? check_surrounding_post : report_skipped_text)(record, record.span);
  return {false, scan.at};
}

void read_moves_in(TextScan& scan, Record& record, Span span) {
  const std::size_t end = end_of(span);
  const MovetextSummary summary = read_movetext(scan, record, span, GameBounds::kEndOfSpan);
  keep_footer(record, Span::between(summary.end, end));
}

std::optional<std::size_t> end_of_prose(const TextScan& scan) {
  const GameHeading heading = scan_heading(scan, scan.at);
  return heading.next == GameHeading::Next::kNothing && !heading.fen ? std::optional(heading.end)
                                                                     : std::nullopt;
}

std::string join_fen_and_moves(const std::optional<std::string>& fen, std::string_view moves) {
  if (!fen) return std::string(moves);
  return std::string(kFenOption)
      .append(replaced(with_lf(*fen), "\n", " "))
      .append("\n")
      .append(moves);
}

bool read_fen_and_moves(TextScan& scan, Record& record) {
  unwrap_pasted(scan, record, 0);
  const std::string_view text = scan.text;
  const bool has_fen = text.starts_with(kFenOption);
  const std::size_t first = skip_blank(text, 0);
  if (!has_fen && (pgn::opens_tag(text, first) || is_certain_start(text, first))) return false;
  record.span = Span::between(0, text.size());
  std::size_t moves = 0;
  if (has_fen) {
    const std::string_view line = line_at(text, 0);
    FenLine fen = split_fen(line, kFenOption.size());
    // The whole line is the FEN, even if invalid, unless the word "moves" ends the FEN earlier.
    if (!line.substr(0, fen.rest).ends_with("moves")) {
      fen.fen = Span::between(fen.fen.offset, line.size());
      fen.rest = line.size();
    }
    set_fen(record, text_of(record, fen.fen), fen.fen);
    moves = fen.rest;
  }
  read_moves_in(scan, record, Span::between(moves, text.size()));
  return true;
}

}  // namespace xiangqi::loose_text
