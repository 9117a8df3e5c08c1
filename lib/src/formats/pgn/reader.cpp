// Going from game to game through text.
#include <algorithm>
#include <utility>

#include "formats/pgn/header_fields.hpp"
#include "formats/pgn/movetext.hpp"
#include "formats/pgn/pgn.hpp"
#include "formats/pgn/tokens.hpp"
#include "notation/fen.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {
namespace {

using Bounds = MovetextReader::Bounds;
using Outcome = MovetextReader::Outcome;

constexpr std::string_view kFenOption = "--fen ";

std::string_view text_of(const Record& record, Span span) {
  return record.text.substr(span.offset, span.size);
}

void warn_of_passed_moves(Record& record, std::size_t begin, std::size_t end) {
  if (const std::optional<Span> moves =
          find_two_moves(record.text, skip_blank(record.text.substr(0, end), begin), end)) {
    report(record, Severity::kWarning, Code::kIgnoredMoves,
           "this follows the end of the game and was passed over, but looks like moves", *moves);
  }
}

/// An ellipsis in Red's place gives Black the move where a FEN is silent, and is suspect elsewhere.
void heed_ellipsis(Record& record, const Outcome& outcome) {
  if (!outcome.opens_with_ellipsis || record.start.side_to_move == Side::kBlack ||
      record.nodes.size() == 1)
    return;
  const std::string_view fen =
      tag(record, "FEN").empty() ? text_of(record, record.start_span) : tag(record, "FEN");
  if (!is_unknown(fen) && !states_side(fen)) {
    record.start.side_to_move = Side::kBlack;
  } else {
    report(record, Severity::kWarning, Code::kUncertainReading,
           "the dots before the first move suggest that it is Black's, but the position has Red to "
           "move",
           record.written[1].span);
  }
}

Outcome read_moves(Record& record, std::string_view text, std::size_t offset, Bounds bounds) {
  const Outcome outcome = MovetextReader(record, text, offset, bounds).read();
  heed_ellipsis(record, outcome);
  return outcome;
}

Outcome read_to_line_end(Record& record, std::size_t offset) {
  const std::size_t end = line_end(record.text, offset);
  Outcome outcome = read_moves(record, record.text.substr(0, end), offset, Bounds::kClosed);
  warn_of_passed_moves(record, outcome.end, end);
  return {end, true};
}

class GameReader {
 public:
  GameReader(std::string_view text, TextState state) : text_(text), state_(state) {}

  [[nodiscard]] std::size_t offset() const { return at_; }
  [[nodiscard]] TextState state() const { return state_; }
  [[nodiscard]] const Outcome& outcome() const { return outcome_; }

  /// Passes over what is left of a footer when the game before it was answered early.
  void finish_footer(Record& record) {
    if (!std::exchange(state_.after_result, false)) return;
    at_ = end_of_footer(text_, 0, false);
    warn_of_passed_moves(record, 0, at_);
  }

  /// False if no game is left.
  bool next(Record& record) {
    at_ = skip_blank(text_, at_);
    if (at_ == text_.size()) return false;
    const std::size_t begin = at_;
    state_.one_game_a_line = state_.one_game_a_line && !opens_tag(text_, at_);
    outcome_ = state_.one_game_a_line ? read_game_line(record, at_) : read_game(record);
    at_ = outcome_.end;
    if (outcome_.finished && !state_.one_game_a_line) {
      at_ = end_of_footer(text_, outcome_.end, true);
      warn_of_passed_moves(record, outcome_.end, at_);
    }
    at_ = skip_blank(text_, at_);
    record.span = Span::between(begin, at_);
    // Prose is no game, but after a game even a numbered line without a move is a fault to report.
    const bool has_substance = outcome_.has_tags || record.start_span.size != 0 ||
                               record.format == "wxf" || (record.traits & trait::kAnySpelling) != 0;
    if (!has_substance && at_ == text_.size() && (state_.first_game || record.nodes.size() == 1) &&
        !state_.one_game_a_line) {
      at_ = begin;
      return false;
    }
    state_.first_game = false;
    return true;
  }

 private:
  Outcome read_game_line(Record& record, std::size_t offset) {
    if (const std::optional<FenLine> fen = find_fen(text_, offset)) {
      std::string_view id = trim(text_.substr(offset, fen->begin - offset));
      if (id.ends_with(';') || id.ends_with(',')) id.remove_suffix(1);
      if (!is_fen_label(id)) add_field(record, "Title", id);
      set_fen(record, text_of(record, fen->fen), fen->fen);
      return read_to_line_end(record,
                              fen->rest + (text_.substr(fen->rest).starts_with(';') ? 1 : 0));
    }
    const GameLine line = split_game_line(text_, offset);
    add_field(record, "Title", line.id);
    return read_to_line_end(record, line.moves);
  }

  Outcome read_wxf_file(Record& record, std::size_t offset) {
    const WxfMoves moves = read_wxf_header(text_, offset, record);
    if (!moves.in_braces && opens_tag(text_, moves.offset)) return {moves.offset};
    return read_moves(record, text_, moves.offset,
                      moves.in_braces ? Bounds::kWxfFile : Bounds::kOpen);
  }

  Outcome read_game(Record& record) {
    if (opens_tag(text_, at_)) return read_moves(record, text_, at_, Bounds::kOpen);
    const Header header = scan_header(text_, at_);
    // Without a FORMAT line, the text before START{ is that file's header.
    if (header.next == Header::Next::kWxfFile && wxf_moves_start(text_, header.end))
      return read_wxf_file(record, at_);
    if (header.fen) set_fen(record, text_of(record, header.fen->fen), header.fen->fen);
    if (header.next != Header::Next::kTags && header.next != Header::Next::kWxfFile)
      apply_header(header, record);
    Outcome outcome{header.end};
    switch (header.next) {
      case Header::Next::kNothing: return outcome;
      case Header::Next::kMoves: return read_moves(record, text_, header.end, Bounds::kOpen);
      case Header::Next::kMovesToLineEnd: return read_to_line_end(record, header.end);
      case Header::Next::kGameLines:
        state_.one_game_a_line = true;
        if (!split_game_line(text_, header.end).id.empty()) demote_title(record);
        return read_game_line(record, header.end);
      case Header::Next::kTags:
        outcome = read_moves(record, text_, header.end, Bounds::kOpen);
        break;
      case Header::Next::kWxfFile: outcome = read_wxf_file(record, header.end); break;
    }
    apply_header(header, record);  // Last, so that real tags win.
    return outcome;
  }

  /// A line's own id is its title, so a heading of the whole file becomes a comment.
  static void demote_title(Record& record) {
    add_comment(record, kRoot, std::string(tag(record, "Title")));
    std::erase_if(record.tags, [](const Tag& entry) { return entry.name == "Title"; });
  }

  std::string_view text_;
  std::size_t at_ = 0;
  TextState state_;
  Outcome outcome_;
};

/// Whether a line of undecoded bytes ends a game's moves.
bool ends_with_result(std::string_view line) {
  line = trim_ascii(line);
  if (line.empty() || line.front() == '[' || line.front() == ';' || line.front() == '%')
    return false;
  const std::string_view word = line.substr(line.find_last_of(" \t") + 1);
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

/// The test for a tag line, on bytes of an unknown encoding.
bool is_raw_tag_line(std::string_view bytes, std::size_t offset) {
  const std::size_t end = line_end(bytes, offset);
  return end < bytes.size() && tag_starts_at(bytes, offset) &&
         trim_ascii(bytes.substr(offset, end - offset)).ends_with("\"]");
}

bool are_two_raw_tag_lines(std::string_view bytes, std::size_t offset) {
  return offset > 0 && is_line_break(bytes[offset - 1]) && is_raw_tag_line(bytes, offset) &&
         is_raw_tag_line(bytes, next_line(bytes, offset));
}

std::size_t last_certain_cut(std::string_view bytes, TextState& state) {
  if (state.one_game_a_line && !contains(bytes, "[")) {
    state.first_game = false;
    return line_start(bytes, bytes.size() - (bytes.ends_with('\r') ? 1 : 0));
  }
  for (std::size_t at = bytes.rfind('['); at != kNotFound && at > 0;
       at = bytes.rfind('[', at - 1)) {
    if (!are_two_raw_tag_lines(bytes, at)) continue;
    const std::size_t last = bytes.find_last_not_of(" \t\r\n", at - 1);
    if (last == kNotFound || !ends_with_result(line_at(bytes, line_start(bytes, last)))) continue;
    state = {false, false, false};
    return at;
  }
  return 0;
}

std::size_t last_cut(std::string_view text, TextState& state, bool eager) {
  GameReader reader(text, state);
  Record record;
  record.text = text;
  reader.finish_footer(record);
  std::size_t cut = 0;
  for (;;) {
    const std::size_t begin = reader.offset();
    const TextState before = reader.state();
    reset(record);
    record.text = text;
    const bool found = reader.next(record);
    if (found && !before.first_game && begin > 0) {
      cut = begin;
      state = before;
    }
    if (!found || reader.outcome().comment_left_open) return cut;
    if (reader.offset() < text.size()) continue;
    // Text after a result may be the next game's title, so it waits for what follows.
    if (!eager || !reader.outcome().finished) return cut;
    state = reader.state();
    state.after_result = !state.one_game_a_line;
    return next_line(text, reader.outcome().end);
  }
}

std::size_t first_cut(std::string_view bytes, const TextState& state) {
  if (state.one_game_a_line) return line_end(bytes, 0) + 1 < bytes.size() ? next_line(bytes, 0) : 0;
  for (std::size_t at = bytes.find('[', 1); at != kNotFound; at = bytes.find('[', at + 1)) {
    if (!is_line_break(bytes[at - 1]) || !is_raw_tag_line(bytes, at)) continue;
    const std::size_t last = bytes.find_last_not_of(" \t\r\n", at - 1);
    if (last != kNotFound && bytes[last] != ']') return at;
  }
  return 0;
}

}  // namespace

const CutFinder kCutFinder{last_certain_cut, last_cut, first_cut};

void read(const Chunk& chunk, RecordSink& sink) {
  GameReader reader(sink.decode(), chunk.state);
  if (chunk.state.after_result) {
    reader.finish_footer(sink.begin());
    sink.finish_without_game();
  }
  while (reader.next(sink.begin())) sink.finish(reader.outcome().end);
}

std::string join_given(const std::optional<std::string>& fen, std::string_view moves) {
  if (!fen) return std::string(moves);
  return std::string(kFenOption)
      .append(replaced(with_lf(*fen), "\n", " "))
      .append("\n")
      .append(moves);
}

void read_given(const Chunk& chunk, RecordSink& sink) {
  const std::string_view text = sink.decode();
  const bool has_fen = text.starts_with(kFenOption);
  const std::size_t first = skip_blank(text, 0);
  if (!has_fen && (opens_tag(text, first) || is_certain_start(text, first)))
    return read(chunk, sink);
  Record& record = sink.begin();
  record.span = Span::between(0, text.size());
  std::size_t moves = 0;
  if (has_fen) {
    const std::string_view line = line_at(text, 0);
    FenLine fen = split_fen(line, kFenOption.size());
    // All of it is meant as a FEN, unless the word "moves" says otherwise.
    if (!line.substr(0, fen.rest).ends_with("moves")) {
      fen.fen = Span::between(fen.fen.offset, line.size());
      fen.rest = line.size();
    }
    set_fen(record, text_of(record, fen.fen), fen.fen);
    moves = fen.rest;
  }
  const Outcome outcome = read_moves(record, text, moves, Bounds::kClosed);
  warn_of_passed_moves(record, outcome.end, text.size());
  sink.finish();
}

}  // namespace xiangqi::pgn
