#include "formats/pgn/header_fields.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/pgn/tokens.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::pgn {
namespace {

struct Label {
  std::string_view text;
  std::string_view tag;
  bool preferred = false;  // Over another label for the same tag.
};

constexpr std::string_view kDiagram = "diagram";
constexpr auto kLabels = std::to_array<Label>({
    {"红方姓名", "Red", true},
    {"红方", "Red"},
    {"红方名称", "Red"},
    {"red", "Red"},
    {"黑方姓名", "Black", true},
    {"黑方", "Black"},
    {"黑方名称", "Black"},
    {"black", "Black"},
    {"红方团体", "RedTeam"},
    {"红队", "RedTeam"},
    {"黑方团体", "BlackTeam"},
    {"黑队", "BlackTeam"},
    {"结果", "Result"},
    {"对局结果", "Result"},
    {"比赛结果", "Result"},
    {"result", "Result"},
    {"标题", "Title"},
    {"棋局标题", "Title"},
    {"对局名称", "Title"},
    {"title", "Title"},
    {"赛事", "Event"},
    {"赛事名称", "Event"},
    {"event", "Event"},
    {"日期", "Date"},
    {"比赛日期", "Date"},
    {"date", "Date"},
    {"地点", "Site"},
    {"比赛地点", "Site"},
    {"site", "Site"},
    {"轮次", "Round"},
    {"比赛轮次", "Round"},
    {"round", "Round"},
    {"开局fen串", "FEN"},
    {"fen", "FEN"},
    {"局面", "FEN"},
    {"ecco", "ECCO"},
    {"初始局面", kDiagram},
});
// Even a padded label fits in this many bytes.
constexpr std::size_t kLongestLabel = 48;

/// A label without its padding, in lower case and simplified characters.
const Label* find_label(std::string_view text) {
  constexpr std::u32string_view kTraditional = U"紅稱團體隊結對賽標題點輪開";
  constexpr std::u32string_view kSimplified = U"红称团体队结对赛标题点轮开";
  if (text.size() > kLongestLabel) return nullptr;
  std::string plain;
  for (std::size_t offset = 0; offset < text.size();) {
    const Character c = folded_at(text, offset);
    const std::size_t traditional = kTraditional.find(c.code);
    if (!is_space(c.code))
      append_utf8(plain, traditional == kNotFound ? c.code : kSimplified[traditional]);
    offset += c.size;
  }
  plain = lower_case(plain);
  const auto* const found = std::find_if(kLabels.begin(), kLabels.end(),
                                         [&](const Label& label) { return label.text == plain; });
  return found == kLabels.end() ? nullptr : found;
}

struct Field {
  const Label* label = nullptr;  // Null for text without a known label.
  std::size_t begin = 0;
  std::size_t value = 0;
};

/// The fields of a line; each runs to the next.
std::vector<Field> split_fields(std::string_view line) {
  std::vector<Field> fields(1);
  std::vector<std::size_t> words;  // Those since the last colon.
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
      // "10:30" and "http:" are no labels, but an unknown Chinese one still ends the field before
      // it.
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

class FieldCollector {
 public:
  FieldCollector(Record& record, bool has_fen) : record_(record), has_fen_(has_fen) {}

  void add_line(Span span) {
    const std::string_view line = record_.text.substr(span.offset, span.size);
    const std::vector<Field> fields = split_fields(line);
    for (std::size_t i = 0; i < fields.size(); ++i) {
      const std::size_t end = i + 1 < fields.size() ? fields[i + 1].begin : line.size();
      const std::string_view whole = trim(line.substr(fields[i].begin, end - fields[i].begin));
      if (fields[i].label != nullptr) {
        add({fields[i].label, trim(line.substr(fields[i].value, end - fields[i].value)), whole},
            span);
      } else if (!whole.empty()) {
        loose_.push_back(whole);
      }
    }
  }

  void finish() {
    for (const Value& value : values_) {
      std::string_view text = value.text;
      if (value.label->tag == "ECCO") {
        add_tag("ECCO", take_word(text), value.whole);
        add_tag("Opening", trim(text), value.whole);
      } else {
        add_tag(value.label->tag, text, value.whole);
      }
    }
    const bool titled = !loose_.empty() && tag(record_, "Title").empty();
    if (titled) add_tag("Title", loose_.front(), {});
    for (std::size_t i = titled ? 1 : 0; i < loose_.size(); ++i)
      add_comment(record_, kRoot, loose_[i]);
  }

 private:
  struct Value {
    const Label* label;
    std::string_view text;
    std::string_view whole;
  };

  void add(const Value& value, Span span) {
    if (value.label->tag == kDiagram && !has_fen_) {
      abandon(record_, Code::kUnsupportedFormat,
              "the start position is drawn as a diagram, which cannot be read; give it as a FEN",
              span);
    } else if (value.label->tag == "FEN" && !has_fen_ && !value.text.empty()) {
      set_fen(record_, value.text, span);
    } else if (value.label->tag == "FEN" || value.label->tag == kDiagram) {
      if (!value.text.empty()) loose_.push_back(value.whole);
    } else if (!value.text.empty()) {
      const auto rival = std::find_if(values_.begin(), values_.end(), [&](const Value& other) {
        return other.label->tag == value.label->tag;
      });
      if (rival == values_.end()) {
        values_.push_back(value);
        return;
      }
      const Value loser =
          value.label->preferred && !rival->label->preferred ? std::exchange(*rival, value) : value;
      // dpxq repeats the name after the team; that is no loss.
      if (!contains(loser.text, rival->text)) displaced_.push_back(loser.whole);
    }
  }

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
  bool has_fen_;
  std::vector<Value> values_;
  std::vector<std::string_view> loose_;
  std::vector<std::string_view> displaced_;
};

/// A slip in the very first move of a list with two moves a line would make that line a title.
std::optional<Span> lone_move_above_moves(std::string_view text, const Header& header) {
  if (header.next != Header::Next::kMoves || scan_lead_in(text, header.end).number == 1)
    return std::nullopt;
  std::string_view line = text.substr(header.lines.back().offset, header.lines.back().size);
  take_word(line);
  line = trim(line);
  MovePattern pattern;
  return !line.empty() && scan_move(line, pattern) == line.size()
             ? std::optional(header.lines.back())
             : std::nullopt;
}

}  // namespace

bool has_known_label(std::string_view line) { return split_fields(line).size() > 1; }

bool is_fen_label(std::string_view text) {
  text = trim(text);
  for (const std::string_view ending : {"\"", ":", "："}) {
    if (text.ends_with(ending)) text = trim(text.substr(0, text.size() - ending.size()));
  }
  const Label* const label = find_label(text);
  return text.empty() || (label != nullptr && (label->tag == "FEN" || label->tag == kDiagram));
}

void apply_header(const Header& header, Record& record) {
  for (const Span comment : header.comments) {
    add_comment(record, kRoot, unescape_comment(record.text.substr(comment.offset, comment.size)));
  }
  if (header.lines.empty()) return;
  FieldCollector collector(record, header.fen.has_value());
  std::optional<Span> moves;
  for (std::size_t i = 0; i < header.lines.size(); ++i) {
    const Span line = header.lines[i];
    collector.add_line(line);
    const Span next = header.lines[std::min(i + 1, header.lines.size() - 1)];
    const bool adjacent =
        skip_blank(record.text, std::size_t{line.offset} + line.size) >= next.offset;
    if (!moves)
      moves = find_two_moves(record.text, line.offset,
                             adjacent ? next.offset + next.size : line.offset + line.size);
  }
  collector.finish();
  if (!moves) moves = lone_move_above_moves(record.text, header);
  if (moves) {
    report(record, Severity::kWarning, Code::kIgnoredMoves,
           "this was read as a heading, but looks like moves", *moves);
  }
}

}  // namespace xiangqi::pgn
