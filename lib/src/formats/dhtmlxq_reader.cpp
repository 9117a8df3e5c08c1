#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>

#include "formats/binary.hpp"
#include "formats/dhtmlxq.hpp"
#include "record/tags.hpp"
#include "text/strings.hpp"

namespace xiangqi::dhtmlxq {
namespace {

constexpr std::string_view kPrefix = "DhtmlXQ";

/// [DhtmlXQ...] or [/DhtmlXQ...].
struct Bracket {
  std::size_t begin = kNotFound;
  std::size_t end = kNotFound;
  bool closes = false;
  std::string_view field;  // Empty for a bracket around a whole game.
};

Bracket next_bracket(std::string_view text, std::size_t offset) {
  constexpr std::size_t kLongestName = 48;
  for (std::size_t at = text.find('[', offset); at != kNotFound; at = text.find('[', at + 1)) {
    const bool closes = text.substr(at + 1).starts_with('/');
    const std::string_view rest = text.substr(at + (closes ? 2 : 1), kLongestName);
    if (!same_but_for_case(rest.substr(0, kPrefix.size()), kPrefix) || !contains(rest, "]"))
      continue;
    const std::string_view name = rest.substr(kPrefix.size(), rest.find(']') - kPrefix.size());
    const std::size_t end = at + (closes ? 3 : 2) + kPrefix.size() + name.size();
    if (name.size() > 1 && name.front() == '_') return {at, end, closes, name.substr(1)};
    if (name.empty() || same_but_for_case(name, "iFrame") || same_but_for_case(name, "HTML"))
      return {at, end, closes, {}};
  }
  return {};
}

/// The numbers in "move_0_2_1" or "comment2_3".
std::vector<int> numbers_after(std::string_view name, std::string_view prefix) {
  std::vector<int> numbers;
  if (!name.starts_with(prefix)) return numbers;
  for (std::size_t at = prefix.size(); at <= name.size();) {
    const std::size_t end = std::min(name.find('_', at), name.size());
    const std::optional<int> number = parse_number(name.substr(at, end - at));
    if (!number) return {};
    numbers.push_back(*number);
    at = end + 1;
  }
  return numbers;
}

Result result_for(std::string_view value) {
  if (value == "W" || value == "L") return value == "W" ? Result::kRedWins : Result::kBlackWins;
  return value == "D" ? Result::kDraw : parse_result(value).value_or(Result::kUnknown);
}

class GameReader {
 public:
  explicit GameReader(Record& record) : record_(record), text_(record.text) {}

  /// Reads from a game's first bracket, and returns where the game ends.
  std::size_t read(const Bracket& first) {
    const std::size_t end = collect_fields(first.field.empty() ? first.end : first.begin);
    read_tags();
    read_start();
    read_lines();
    read_comments();
    take_side_from_first_move(record_);
    return end;
  }
  [[nodiscard]] bool has_fields() const { return !fields_.empty() || !record_.findings.empty(); }

 private:
  using Field = std::pair<const std::string, Span>;
  struct Line {
    int first_ply = 1;
    NodeId parent = kRoot;  // The move before its first.
    std::vector<NodeId> nodes;
  };

  void fail(std::string message, Span span) {
    report(record_, Severity::kError, Code::kBadSyntax, std::move(message), span);
  }

  std::size_t collect_fields(std::size_t offset) {
    for (Bracket open = next_bracket(text_, offset); open.begin != kNotFound;
         open = next_bracket(text_, offset)) {
      if (open.field.empty()) return open.closes ? open.end : open.begin;
      offset = open.end;
      if (open.closes) continue;
      // CCBridge closes some fields under another name, so any closing bracket will do.
      const Bracket close = next_bracket(text_, open.end);
      if (!close.closes || close.field.empty()) {
        abandon(record_, Code::kBadSyntax, "this field is never closed",
                Span::between(open.begin, open.end));
        continue;
      }
      offset = close.end;
      const Span value = Span::between(open.end, close.begin);
      const std::string name = lower_case(open.field);
      if (trim_ascii(text_of(value)).empty() || record_.abandoned) continue;
      if (fields_.size() > kMostMoves) static_cast<void>(refuse_move_past_limit(record_, value));
      if (const auto [entry, added] =
              fields_.emplace(name == "move_0_1_0" ? "movelist" : name, value);
          added)
        order_.push_back(&*entry);
    }
    return text_.size();
  }

  [[nodiscard]] std::string_view text_of(Span span) const {
    return text_.substr(span.offset, span.size);
  }
  [[nodiscard]] Span span_of(std::string_view name) const {
    const auto found = fields_.find(std::string(name));
    return found == fields_.end() ? Span() : found->second;
  }
  [[nodiscard]] std::string_view value_of(std::string_view name) const {
    return trim_ascii(text_of(span_of(name)));
  }

  void read_tags() {
    for (const auto& [field, name] : kFieldNames) {
      const bool short_name = field.ends_with("name");
      const std::string_view player = short_name ? field.substr(0, field.size() - 4) : "";
      if (short_name && value_of(player) == value_of(field)) continue;
      add_field(record_,
                short_name && value_of(player).empty() ? name.substr(0, player.size()) : name,
                value_of(field));
    }
    add_result(record_, result_for(value_of("result")));
    record_.result_span = span_of("result");
  }

  /// Calls `take(digits, span)` for each group of digits; false if the value is not made of such
  /// groups.
  template <class Take>
  bool for_each_group(Span value, std::size_t size, Take&& take) {
    std::string digits;
    std::size_t begin = 0;
    for (std::size_t at = value.offset; at < std::size_t{value.offset} + value.size; ++at) {
      if (is_space(text_[at])) continue;
      if (!is_digit(text_[at])) return false;
      if (digits.empty()) begin = at;
      digits += text_[at];
      if (digits.size() < size) continue;
      if (!take(digits, Span::between(begin, at + 1))) return false;
      digits.clear();
    }
    return digits.empty();
  }

  static std::optional<Point> point_for(std::string_view digits) {
    return digits[0] == '9' ? std::nullopt
                            : std::optional(Point(digits[0] - '0', 9 - (digits[1] - '0')));
  }

  void read_start() {
    if (!value_of("fen").empty()) return set_fen(record_, value_of("fen"), span_of("fen"));
    if (value_of("binit").empty()) return;
    record_.start = {};
    record_.start_span = span_of("binit");
    std::size_t slot = 0;
    const bool read = for_each_group(record_.start_span, 2, [&](std::string_view digits, Span) {
      const std::optional<Point> point = point_for(digits);
      if (slot == kSlots || (point && record_.start[*point])) return false;
      if (point) record_.start[*point] = piece_in_slot(slot);
      ++slot;
      return true;
    });
    if (!read || slot != kSlots) {
      abandon(record_, Code::kBadFen,
              "binit must be 64 digits, giving each piece a point of its own", record_.start_span);
    }
  }

  void read_line(int number, Line line, Span value) {
    NodeId last = line.parent;
    std::size_t end = value.offset;
    const bool read = for_each_group(value, 4, [&](std::string_view digits, Span span) {
      const std::optional<Point> from = point_for(digits);
      const std::optional<Point> to = point_for(digits.substr(2));
      if (!from || !to || record_.abandoned) return false;
      line.nodes.push_back(last = add_move(record_, last, Move{*from, *to}, span));
      end = std::size_t{span.offset} + span.size;
      return true;
    });
    // Like any text that is no move, the rest ends only this line of play.
    if (!read)
      add_move(record_, last, MovePattern(),
               Span::between(end, std::size_t{value.offset} + value.size));
    lines_.emplace(number, std::move(line));
  }

  void read_lines() {
    read_line(0, {}, span_of("movelist"));
    // A line whose parent comes later in the file waits for it.
    std::multimap<int, const Field*> waiting;
    for (const Field* field : order_) {
      const std::vector<int> numbers = numbers_after(field->first, "move_");
      if (numbers.size() != 3) continue;
      waiting.emplace(numbers[0], field);
      if (!lines_.contains(numbers[0])) continue;
      for (std::vector<int> ready{numbers[0]}; !ready.empty();) {
        const auto child = waiting.lower_bound(ready.back());
        if (child == waiting.end() || child->first != ready.back()) {
          ready.pop_back();
          continue;
        }
        if (const std::optional<int> added = attach(*child->second)) ready.push_back(*added);
        waiting.erase(child);
      }
    }
    if (!waiting.empty()) orphan(*waiting.begin()->second);
  }

  std::optional<int> attach(const Field& field) {
    const std::vector<int> numbers = numbers_after(field.first, "move_");
    const Line& parent = lines_.at(numbers[0]);
    const int index = numbers[1] - parent.first_ply;
    if (index < 0 || index >= static_cast<int>(parent.nodes.size()) ||
        lines_.contains(numbers[2])) {
      orphan(field);
      return std::nullopt;
    }
    read_line(
        numbers[2],
        {numbers[1], record_.written[parent.nodes[static_cast<std::size_t>(index)]].parent, {}},
        field.second);
    return numbers[2];
  }

  void orphan(const Field& field) {
    if (std::exchange(has_orphan_, true)) return;
    fail(fmt::format("the variation {} has no place: its parent line or ply is missing, or its "
                     "number is taken",
                     field.first),
         field.second);
  }

  void read_comments() {
    for (const Field* field : order_) {
      const std::vector<int> numbers = numbers_after(field->first, "comment");
      if (numbers.empty() || numbers.size() > 2) continue;
      // A comment on a move that is not there stays with the nearest one.
      NodeId node = kRoot;
      if (const auto line = lines_.find(numbers.size() == 2 ? numbers[0] : 0);
          line != lines_.end()) {
        const int index = std::min(numbers.back() - line->second.first_ply,
                                   static_cast<int>(line->second.nodes.size()) - 1);
        node =
            index < 0 ? line->second.parent : line->second.nodes[static_cast<std::size_t>(index)];
      }
      add_comment(record_, node, replaced(text_of(field->second), "||", "\n"));
    }
  }

  Record& record_;
  std::string_view text_;
  std::unordered_map<std::string, Span> fields_;
  std::vector<const Field*> order_;
  std::unordered_map<int, Line> lines_;
  bool has_orphan_ = false;
};

std::size_t after_game(std::string_view text, bool last) {
  std::size_t cut = 0;
  for (Bracket bracket = next_bracket(text, 0); bracket.begin != kNotFound && (last || cut == 0);
       bracket = next_bracket(text, bracket.end)) {
    if (bracket.closes && bracket.field.empty()) cut = bracket.end;
  }
  return cut;
}

}  // namespace

// A game may end in the middle of a line, so only decoded text can tell where the next chunk
// begins.
const CutFinder kCutFinder{
    [](std::string_view /*bytes*/, TextState& /*state*/) { return std::size_t{0}; },
    [](std::string_view text, TextState& /*state*/, bool /*eager*/) {
      return after_game(text, true);
    },
    [](std::string_view bytes, const TextState& /*state*/) { return after_game(bytes, false); }};

std::size_t find_board(std::string_view text) { return next_bracket(text, 0).begin; }

void read(const Chunk& /*chunk*/, RecordSink& sink) {
  const std::string_view text = sink.decode();
  for (Bracket first = next_bracket(text, 0); first.begin != kNotFound;) {
    std::size_t end = first.end;
    if (!first.closes) {
      Record& record = sink.begin();
      GameReader reader(record);
      end = reader.read(first);
      record.span = Span::between(first.begin, end);
      if (reader.has_fields()) sink.finish();
    }
    first = next_bracket(text, end);
  }
}

}  // namespace xiangqi::dhtmlxq
