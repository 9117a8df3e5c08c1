#include "formats/assemble/heading.hpp"

#include <algorithm>
#include <utility>

#include "formats/tokens/named_fields.hpp"
#include "formats/tokens/phrases.hpp"
#include "formats/tokens/tag_text.hpp"
#include "formats/tokens/tokens.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::loose_text {
namespace {

/// One field in a line of a heading, such as "红方: 吕钦". `begin` and `value` are the offsets in
/// the line of its label and its value.
struct HeadingField {
  const FieldLabel* label = nullptr;  // Null for text without a known label.
  std::size_t begin = 0;
  std::size_t value = 0;
};

/// Splits a line at its labels. The first field is the text before any label, and may be empty.
std::vector<HeadingField> split_fields(std::string_view line) {
  std::vector<HeadingField> fields(1);
  std::vector<std::size_t> words;  // The offsets of the words since the last colon.
  bool in_word = false;
  for (std::size_t offset = 0; offset < line.size();) {
    const Character c = folded_at(line, offset);
    if (!in_word && !is_space(c.code)) {
      if (words.size() == kLongestLabel)
        words.erase(words.begin(), words.begin() + kLongestLabel / 2);
      words.push_back(offset);
    }
    in_word = !is_space(c.code);
    if (c.code == ':' && !words.empty()) {
      const auto label_from = [&](std::size_t word) {
        return find_label(line.substr(word, offset - word));
      };
      const auto known = std::find_if(words.begin(), words.end(), label_from);
      // An unknown Chinese label still ends the field before it. Unknown ASCII before a colon does
      // not, because it may be "10:30" or "http:".
      if (known != words.end()) {
        fields.push_back({label_from(*known), *known, offset + c.size});
      } else if (fields.back().label != nullptr && byte_at(line, words.back()) >= 0x80 &&
                 !trim(line.substr(fields.back().value, words.back() - fields.back().value))
                      .empty()) {
        fields.push_back({nullptr, words.back(), words.back()});
      }
      words.clear();
    }
    offset += c.size;
  }
  return fields;
}

/// Collects the fields of a heading. Labelled values become tags. The first text without a label
/// becomes the title, and all other text a comment.
class FieldCollector {
 public:
  FieldCollector(Record& record, bool has_fen) : record_(record), has_fen_(has_fen) {}

  /// Splits one line of the heading into fields, and collects those fields for `finish`.
  void add_line(Span span) {
    const std::string_view line = text_of(record_, span);
    const std::vector<HeadingField> fields = split_fields(line);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const std::size_t end = i + 1 < fields.size() ? fields[i + 1].begin : line.size();
      const std::string_view whole = trim(line.substr(fields[i].begin, end - fields[i].begin));
      if (fields[i].label != nullptr) {
        add({fields[i].label, trim(line.substr(fields[i].value, end - fields[i].value)), whole},
            span);
      } else if (!whole.empty()) {
        unlabelled_.push_back(whole);
      }
    }
  }

  /// Writes the collected fields into the record, as tags and comments.
  void finish() {
    for (const LabelledValue& value : values_) {
      std::string_view text = value.text;
      if (value.label->tag == "ECCO") {
        add_tag("ECCO", take_word(text), value.whole);
        add_tag("Opening", trim(text), value.whole);
      } else {
        add_tag(value.label->tag, text, value.whole);
      }
    }
    const bool titled = !unlabelled_.empty() && tag(record_, "Title").empty();
    if (titled) add_tag("Title", unlabelled_.front(), {});
    for (std::size_t i = titled ? 1 : 0; i < unlabelled_.size(); ++i)
      add_comment(record_, kRoot, unlabelled_[i]);
  }

 private:
  /// A labelled field: its value in `text`, and label and value together in `whole`.
  struct LabelledValue {
    const FieldLabel* label;
    std::string_view text;
    std::string_view whole;
  };

  /// Collects a labelled value, or sets the start position if the label is a FEN's. Of two values
  /// for one tag the first wins, unless only the second has a preferred label.
  void add(const LabelledValue& value, Span span) {
    if (value.label->tag == kDiagramLabel && !has_fen_) {
      abandon(record_, Code::kUnsupportedFormat, msg::kStartAsDiagram(), span);
    } else if (value.label->tag == "FEN" && !has_fen_ && !value.text.empty()) {
      set_fen(record_, value.text, span);
    } else if (value.label->tag == "FEN" || value.label->tag == kDiagramLabel) {
      if (!value.text.empty()) unlabelled_.push_back(value.whole);
    } else if (!value.text.empty()) {
      const auto existing = std::find_if(
          values_.begin(), values_.end(),
          [&](const LabelledValue& other) { return other.label->tag == value.label->tag; });
      if (existing == values_.end()) {
        values_.push_back(value);
        return;
      }
      const LabelledValue loser = value.label->preferred && !existing->label->preferred
                                      ? std::exchange(*existing, value)
                                      : value;
      // dpxq gives a player both as "team name" and as "name". The field that lost is kept as a
      // comment only if it does not contain the chosen value.
      if (!contains(loser.text, existing->text)) displaced_.push_back(loser.whole);
    }
  }

  /// Adds the tag, or adds `whole` as a comment if the record already has a value for that tag.
  /// Also turns the waiting `displaced_` fields into comments.
  void add_tag(std::string_view name, std::string_view value, std::string_view whole) {
    if (tag(record_, name).empty() && !value.empty()) {
      std::erase_if(record_.tags, [&](const Tag& empty) { return empty.name == name; });
      add_field(record_, name, value);
    } else if (!value.empty()) {
      add_comment(record_, kRoot, whole);
    }
    for (const std::string_view line : std::exchange(displaced_, {}))
      add_comment(record_, kRoot, line);
  }

  Record& record_;
  /// True if the heading has already given the start position, as a FEN or as a diagram.
  bool has_fen_;
  std::vector<LabelledValue> values_;
  std::vector<std::string_view> unlabelled_;
  // Fields that lost to another field for the same tag, and will become comments.
  std::vector<std::string_view> displaced_;
};

/// The heading's last line, if that is one word and then a move. It is probably the first row of
/// the game, taken for a title because Red's first move is mistyped.
std::optional<Span> lone_move_above_moves(std::string_view text, const GameHeading& heading) {
  if (heading.next != GameHeading::Next::kMoves ||
      scan_lead_in(text, heading.end).number.value_or(MoveNumber()).value == 1)
    return std::nullopt;
  std::string_view line = text.substr(heading.lines.back().offset, heading.lines.back().size);
  take_word(line);
  line = trim(line);
  MovePattern pattern;
  return !line.empty() && scan_move(line, pattern) == line.size()
             ? std::optional(heading.lines.back())
             : std::nullopt;
}

/// Adds the operations of an EPD line, such as `bm e7e8; id "drill 1";`, as tags.
void apply_operations(Span span, Record& record) {
  std::string_view rest = text_of(record, span);
  NamedFields fields(record);
  while (!rest.empty()) {
    std::size_t end = 0;
    for (bool quoted = false; end < rest.size() && (quoted || rest[end] != ';'); ++end)
      quoted = quoted != (rest[end] == '"');
    std::string_view value = rest.substr(0, end);
    rest.remove_prefix(std::min(end + 1, rest.size()));
    const std::string_view name = take_word(value);
    value = trim(value);
    if (value.size() > 1 && value.starts_with('"') && value.find('"', 1) == value.size() - 1)
      value = value.substr(1, value.size() - 2);
    const std::optional<int> count = parse_number(value);
    if (name == "hmvc" && count) record.start.quiet_plies = *count;
    if (name == "fmvn" && count) record.start.move_number = std::max(*count, 1);
    fields.add(name, value.empty() && !name.empty() ? "-" : value, span);
  }
}

}  // namespace

bool has_known_label(std::string_view line) { return split_fields(line).size() > 1; }

bool is_fen_label(std::string_view text) {
  text = trim(text);
  for (const std::string_view ending : {"\"", ":", "："}) {
    if (text.ends_with(ending)) text = trim(text.substr(0, text.size() - ending.size()));
  }
  const FieldLabel* const label = find_label(text);
  return text.empty() || (label != nullptr && (label->tag == "FEN" || label->tag == kDiagramLabel));
}

void set_diagram(Record& record, const Diagram& diagram) {
  record.start_span = diagram.span;
  record.side_is_unstated = record.start_is_from_diagram = true;
  record.start = diagram.setup.value_or(Setup::opening());
  if (!diagram.setup)
    abandon(record, Code::kUnsupportedFormat, msg::kStartAsDiagram(), diagram.span);
}

void apply_position(const GameHeading& heading, Record& record) {
  if (heading.fen) set_fen(record, text_of(record, heading.fen->fen), heading.fen->fen);
  if (!heading.fen && heading.diagram) set_diagram(record, *heading.diagram);
  for (const std::vector<Span>* const lines : {&heading.lines, &heading.comments}) {
    for (const Span line : *lines) {
      const std::string_view words = trim(text_of(record, line));
      const std::optional<Side> side = side_in_words(words);
      // "红先胜" may describe the whole game that a position was taken from, so it does not
      // overrule a FEN that has Black to move.
      if (side && (record.side_is_unstated || side == Side::kBlack || !result_in_heading(words)) &&
          (record.side_is_unstated || lines == &heading.lines))
        return state_side(record, *side, line, msg::kOtherSideStated(*side));
    }
  }
}

void apply_heading(const GameHeading& heading, Record& record) {
  for (const Span comment : heading.comments) {
    add_comment(record, kRoot, pgn::unescape_comment(text_of(record, comment)));
  }
  if (heading.operations.size != 0) apply_operations(heading.operations, record);
  if (heading.lines.empty()) return;
  FieldCollector collector(record, heading.fen || heading.diagram);
  std::optional<Span> moves;
  for (std::size_t i = 0; i < heading.lines.size(); ++i) {
    const Span line = heading.lines[i];
    collector.add_line(line);
    const Span next = heading.lines[std::min(i + 1, heading.lines.size() - 1)];
    const bool adjacent = skip_blank(record.text, end_of(line)) >= next.offset;
    if (!moves)
      moves = find_two_moves(record.text, line.offset, adjacent ? end_of(next) : end_of(line));
  }
  collector.finish();
  if (!moves) moves = lone_move_above_moves(record.text, heading);
  // If no moves follow the heading, even a single move after the FEN gets a warning, as it may be
  // the whole game.
  if (!moves && heading.fen && heading.next == GameHeading::Next::kNothing) {
    const std::size_t first = end_of(heading.fen->fen);
    const std::size_t end = end_of(heading.lines.back());
    if (const auto move = find_unmistakable_move(record.text, first, std::max(first, end)))
      moves = move->span;
  }
  if (moves) {
    report(record, Severity::kWarning, Code::kIgnoredMoves, msg::kMovesInHeading(), *moves);
  }
}

}  // namespace xiangqi::loose_text
