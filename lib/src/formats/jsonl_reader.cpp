// The parser's events go straight into the tree, so no line is ever held as a JSON document.
#include <algorithm>
#include <unordered_set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/jsonl.hpp"
#include "record/tags.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::jsonl {
namespace {

using Json = nlohmann::json;

std::optional<Move> parse_uci(std::string_view text) {
  if (text.size() != 4 || !Point::on_board(text[0] - 'a', text[1] - '0') ||
      !Point::on_board(text[2] - 'a', text[3] - '0')) {
    return std::nullopt;
  }
  return Move{{text[0] - 'a', text[1] - '0'}, {text[2] - 'a', text[3] - '0'}};
}

class Reader final : public nlohmann::json_sax<Json> {
 public:
  Reader(Record& record, Span line) : record_(record), line_(line), place_{line.offset, 0} {}

  void read() {
    const bool parsed = Json::sax_parse(record_.text.substr(line_.offset, line_.size), this);
    // A later version may be built in any way, so its number is the only fault worth naming.
    if (version_ && *version_ != std::to_string(kVersion)) {
      record_.findings.clear();
      record_.abandoned = false;
      abandon(record_, Code::kUnsupportedFormat,
              fmt::format(
                  "this is version {} of the JSON Lines format, and this program reads version {}",
                  shortened(*version_, 20), kVersion),
              place_);
    } else if (parsed && (!version_ || !has_moves_)) {
      refuse(fmt::format("a record needs the member \"{}\"", version_ ? "moves" : "version"));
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
    if (in(Part::kTags)) return add_tag(value);
    if (in(Part::kMove)) return read_move_member(value);
    if (!in(Part::kRecord)) return other_value();
    if (key_ == "start_fen") {
      set_fen(record_, value, place_);
    } else if (key_ == "comment") {
      add_comment(record_, kRoot, value);
    } else if (key_ == "notation") {
      record_.notation = notation_named(value);
    } else if (key_ == "result") {
      record_.closing_result = parse_result(value).value_or(Result::kUnknown);
      if (!parse_result(value)) refuse(R"("result" must be "1-0", "0-1", "1/2-1/2" or "*")");
    } else if (key_ == "version") {
      version_ = '"' + value + '"';
    } else {
      return other_value();
    }
    return true;
  }

  bool key(string_t& value) override {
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
      if (!has_uci_.back()) refuse(R"(a move needs the member "uci")");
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
    std::size_t offset = line_.offset + std::min<std::size_t>(position, line_.size) - 1;
    while (is_continuation(byte_at(record_.text, offset))) --offset;
    // The library's message is "... while parsing X - the cause; last read: ...".
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != kNotFound)
      cause.remove_prefix(dash + 3);
    abandon(record_, Code::kBadSyntax,
            fmt::format("this line is not valid JSON: {}", shortened(repaired(cause), 100)),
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

  void refuse(std::string message) {
    abandon(record_, Code::kBadSyntax, std::move(message), place_);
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
      refuse(parts_.empty()
                 ? "each line must be a JSON object"
                 : fmt::format("a value at \"{}\" has the wrong type", shortened(key_, 30)));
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
    constexpr std::size_t kMostTags = 100'000;
    const bool usable = !key_.empty() && std::all_of(key_.begin(), key_.end(), [](char c) {
      return is_letter(c) || is_digit(c) || c == '_';
    });
    if (names_.size() >= kMostTags) {
      abandon(record_, Code::kLimitExceeded, "the game has more tags than the limit of 100,000",
              place_);
    } else if (!usable || !names_.insert(lower_case(key_)).second) {
      refuse(fmt::format("the tag name \"{}\" {}", shortened(key_, 30),
                         usable ? "is used twice" : "may hold only letters, digits and _"));
    } else {
      const std::optional<KnownTag> known = known_tag(key_);
      record_.tags.push_back({known ? std::string(known->name) : key_, cleaned(value)});
    }
    return true;
  }

  bool read_move_member(const std::string& value) {
    const NodeId node = parts_.back().node;
    if (key_ == "uci") {
      const std::optional<Move> move = parse_uci(value);
      if (!move) refuse(fmt::format("\"{}\" is not a move such as h2e2", shortened(value, 30)));
      record_.nodes[node].move = move.value_or(Move());
      record_.written[node].pattern = stored_pattern(record_.nodes[node].move);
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
};

std::size_t last_line_start(std::string_view text, TextState& /*state*/) {
  return line_start(text, text.size() - (text.ends_with('\r') ? 1 : 0));
}

}  // namespace

const CutFinder kCutFinder{last_line_start,
                           [](std::string_view text, TextState& state, bool /*eager*/) {
                             return last_line_start(text, state);
                           },
                           [](std::string_view bytes, const TextState& /*state*/) {
                             return line_end(bytes, 0) + 1 < bytes.size() ? next_line(bytes, 0) : 0;
                           }};

bool recognises(std::string_view head) {
  // A PGN comment may begin with a quotation too, but hardly with a colon after it.
  if (!head.starts_with('{')) return false;
  head = trim_ascii(head.substr(1));
  const std::size_t close = head.starts_with('"') ? head.find('"', 1) : kNotFound;
  return close != kNotFound && trim_ascii(head.substr(close + 1)).starts_with(':');
}

void read(const Chunk& /*chunk*/, RecordSink& sink) {
  const std::string_view text = sink.decode();
  for (std::size_t offset = 0; offset < text.size(); offset = next_line(text, offset)) {
    const std::string_view line = line_at(text, offset);
    if (line.find_first_not_of(std::string_view(" \t\0\x1A", 4)) == kNotFound) continue;
    Record& record = sink.begin();
    record.span = Span::between(offset, next_line(text, offset));
    Reader(record, Span::between(offset, offset + line.size())).read();
    sink.finish();
  }
}

}  // namespace xiangqi::jsonl
