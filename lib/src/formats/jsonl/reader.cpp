#include "formats/jsonl/reader.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include <nlohmann/json.hpp>

#include "formats/common/stored_game.hpp"
#include "formats/common/tokens.hpp"
#include "formats/jsonl/writer.hpp"
#include "formats/loose_text/reader.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/damage.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::jsonl {
namespace {

using Json = nlohmann::json;

/// The parser's events go straight into the tree, so no line is ever held as a JSON document.
class Reader final : public nlohmann::json_sax<Json> {
 public:
  Reader(Record& record, Span line) : record_(record), line_(line), place_{line.offset, 0} {}

  void read() {
    const std::string_view text = record_.text.substr(line_.offset, line_.size);
    // The parser takes a NUL for the end, and would not look at what follows it.
    if (const std::size_t nul = text.find('\0'); nul != kNotFound && text.back() != '\0') {
      return abandon(record_, Code::kBadSyntax, msg::kJsonHoldsNul(),
                     Span::between(line_.offset + nul, line_.offset + nul + 1));
    }
    const bool parsed = Json::sax_parse(text, this);
    // A later version may be built in any way, so its number is the only fault worth naming.
    if (version_ && *version_ != std::to_string(kVersion)) {
      record_.findings.clear();
      record_.abandoned = false;
      abandon(record_, Code::kUnsupportedFormat,
              msg::kJsonlVersion(shortened(*version_, 20), kVersion), place_);
    } else if (parsed && (!version_ || !has_moves_)) {
      refuse(msg::kJsonlMemberMissing(version_ ? "moves" : "version"));
    }
  }

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return other_value(); }
  bool binary(binary_t& /*value*/) override { return other_value(); }
  bool number_integer(number_integer_t value) override { return number(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return number(text);
  }

  bool string(string_t& value) override {
    if (!in(Part::kTags) && key_ != "comment" && key_ != "comment_before" && key_ != "file" &&
        key_ != "start_fen")
      warn_of_moves(value);
    if (in(Part::kTags)) return add_tag(value);
    if (in(Part::kMove)) return read_move_member(value);
    if (!in(Part::kRecord)) return other_value();
    if (key_ == "start_fen") {
      if (std::exchange(has_start_, true)) refuse(msg::kJsonlStartTwice());
      set_fen(record_, value, place_);
    } else if (key_ == "comment") {
      add_comment(record_, kRoot, value);
    } else if (key_ == "notation") {
      record_.notation = notation_named(value);
    } else if (key_ == "result") {
      record_.closing_result = parse_result(value).value_or(Result::kUnknown);
      if (!parse_result(value)) refuse(msg::kJsonlBadResult());
    } else if (key_ == "version") {
      version_ = '"' + value + '"';
    } else {
      return other_value();
    }
    return true;
  }

  bool key(string_t& value) override {
    warn_of_moves(value);
    key_.swap(value);
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (parts_.empty()) return enter(Part::kRecord);
    if (in(Part::kRecord) && key_ == "tags") return enter(Part::kTags);
    if (!in(Part::kLine)) return skip();
    parts_.back().node = add_move(record_, parts_.back().node, Move(), place_);
    has_uci_.push_back(false);
    return enter(Part::kMove, parts_.back().node);
  }

  bool start_array(std::size_t /*size*/) override {
    if (in(Part::kRecord) && key_ == "moves" && !has_moves_) {
      has_moves_ = true;
      return enter(Part::kLine, kRoot);
    }
    if (in(Part::kMove) && key_ == "nags") return enter(Part::kNags, parts_.back().node);
    if (in(Part::kMove) && key_ == "variations")
      return enter(Part::kVariations, record_.written[parts_.back().node].parent);
    return in(Part::kVariations) ? enter(Part::kLine, parts_.back().node) : skip();
  }

  bool end_object() override {
    if (in(Part::kMove)) {
      if (!has_uci_.back()) refuse(msg::kJsonlUciMissing());
      has_uci_.pop_back();
    }
    return end_array();
  }

  bool end_array() override {
    parts_.pop_back();
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::size_t offset = character_start(
        record_.text, line_.offset + std::min<std::size_t>(position, line_.size) - 1);
    // The library's message is "... while parsing X - the cause; last read: ...".
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != kNotFound)
      cause.remove_prefix(dash + 3);
    abandon(record_, Code::kBadSyntax, msg::kJsonInvalid(shortened(repaired(cause), 100)),
            Span::between(offset, offset + character_at(record_.text, offset).size));
    return false;
  }

 private:
  enum class Part : std::uint8_t { kRecord, kTags, kLine, kMove, kNags, kVariations, kUnknown };
  struct Open {
    Part part;
    NodeId node;  // For a line, its last move so far.
  };

  [[nodiscard]] bool in(Part part) const { return !parts_.empty() && parts_.back().part == part; }

  void refuse(Message message) { abandon(record_, Code::kBadSyntax, std::move(message), place_); }

  /// For text that is not kept.
  void warn_of_moves(std::string_view text) {
    constexpr std::size_t kTwoMoves = 9;
    if (text.size() < kTwoMoves || !contains(text, " ") || !record_.findings.empty() ||
        !find_two_moves(text, 0, text.size()))
      return;
    report(record_, Severity::kWarning, Code::kIgnoredMoves,
           msg::kMovesInUnknownMember(shortened(text, 30)), place_);
  }

  bool enter(Part part, NodeId node = kRoot) {
    // Each variation is a list, a line and a move.
    if (parts_.size() > 3 * kDeepestVariation + 4) {
      abandon_as_too_deep(record_, place_);
      return false;
    }
    parts_.push_back({part, node});
    return true;
  }

  bool skip() { return other_value() && enter(Part::kUnknown); }

  /// Members that we do not know are passed over; known ones of the wrong type are refused.
  bool other_value() {
    const auto among = [&](std::initializer_list<std::string_view> keys) {
      return std::find(keys.begin(), keys.end(), key_) != keys.end();
    };
    const bool unknown =
        in(Part::kUnknown) ||
        (in(Part::kRecord) &&
         !among({"version", "tags", "start_fen", "result", "comment", "moves"})) ||
        (in(Part::kMove) && !among({"uci", "comment", "comment_before", "nags", "variations"}));
    if (!unknown && !record_.abandoned) {
      refuse(parts_.empty() ? msg::kJsonlNotAnObject() : msg::kJsonlWrongType(shortened(key_, 30)));
    }
    return true;
  }

  bool number(const std::string& text) {
    if (in(Part::kTags)) return add_tag(text);
    if (in(Part::kRecord) && key_ == "version") {
      version_ = text;
      return true;
    }
    const std::optional<int> nag = in(Part::kNags) ? parse_number(text) : std::nullopt;
    if (nag) add_nag(record_, parts_.back().node, *nag);
    return nag || other_value();
  }

  bool add_tag(const std::string& value) {
    const bool usable = !key_.empty() && std::all_of(key_.begin(), key_.end(), [](char c) {
      return is_letter(c) || is_digit(c) || c == '_';
    });
    if (names_.size() >= kMostTags) {
      abandon_for_too_many_tags(record_, place_);
    } else if (!usable || !names_.insert(lower_case(key_)).second) {
      refuse((usable ? msg::kJsonlTagTwice : msg::kJsonlBadTagName)(shortened(key_, 30)));
    } else {
      const std::optional<KnownTag> known = known_tag(key_);
      record_.tags.push_back({known ? std::string(known->name) : key_, cleaned(value)});
    }
    return true;
  }

  bool read_move_member(const std::string& value) {
    const NodeId node = parts_.back().node;
    if (key_ == "uci") {
      const std::optional<Move> move = parse_coordinates(value);
      if (!move) refuse(msg::kJsonlBadUci(shortened(value, 30)));
      record_.nodes[node].move = move.value_or(Move());
      record_.written[node].pattern = stored_pattern(record_.nodes[node].move);
      if (has_uci_.back()) refuse(msg::kJsonlUciTwice());
      has_uci_.back() = true;
    } else if (key_ == "comment") {
      add_comment(record_, node, value);
    } else if (key_ == "comment_before") {
      add_comment_before(record_, node, value);
    } else {
      return other_value();
    }
    return true;
  }

  Record& record_;
  Span line_;
  Span place_;
  std::vector<Open> parts_;
  std::vector<bool> has_uci_;
  std::string key_;
  std::unordered_set<std::string> names_;
  std::optional<std::string> version_;
  bool has_moves_ = false;
  bool has_start_ = false;
};

/// Passes the commas and the closing bracket of an array of records.
void pass_array_marks(TextScan& scan) {
  while (scan.state.in_array) {
    scan.at = skip_blank(scan.text, scan.at);
    const std::string_view mark = scan.text.substr(scan.at, 1);
    if (mark != "," && mark != "]") return;
    ++scan.at;
    scan.state.in_array = mark == ",";
  }
}

}  // namespace

bool is_bad_line(TextScan& scan) {
  const std::string_view line = line_at(scan.text, scan.at);
  if (scan.at < scan.no_game_before || any_json_begins(scan.text, scan.at) || contains(line, "\":"))
    return true;
  if (document_begins(scan.text, scan.at)) return false;
  const std::optional<std::size_t> prose_end = loose_text::end_of_prose(scan.text, scan.at);
  scan.no_game_before = prose_end.value_or(0);
  return prose_end.has_value();
}

TextPart read(TextScan& scan, Record& record) {
  const std::string_view text = scan.text;
  TextState& state = scan.state;
  const bool was_in_array = state.in_array;
  pass_array_marks(scan);
  if (was_in_array && !state.in_array) return {false, scan.at, true};
  if (!was_in_array && text[scan.at] == '[' && begins(text, scan.at)) {
    state.in_array = true;
    scan.at = skip_blank(text, scan.at + 1);
  }
  if (state.in_array && !text.substr(scan.at).starts_with('{')) {
    if (scan.at == text.size() && !scan.ends_text) return {false, scan.at, true};
    state.in_array = false;
    report_damage(record, scan.at, msg::kJsonUnclosedArray());
    return {false, scan.at};
  }
  const std::size_t end = end_of_value(text, scan.at);
  Reader(record, Span::between(scan.at, end)).read();
  // What is set aside must read as JSON Lines, without the marks of an array.
  const bool ends_line = line_end(text.substr(0, end + 2), end) == end;
  record.span = Span::between(scan.at, ends_line ? next_line(text, end) : end);
  const bool is_whole = text[end - 1] == '}' && !record.abandoned;
  const bool is_one_line =
      line_end(text.substr(0, end), scan.at) == end && !contains("{[,", text.substr(end - 1, 1));
  // Lines that are no records may yet prove to be the heading of a game.
  const bool may_be_heading = scan.no_game_before == text.size();
  scan.at = end;
  pass_array_marks(scan);
  return {true, end, is_whole || is_one_line, may_be_heading};
}

}  // namespace xiangqi::jsonl
