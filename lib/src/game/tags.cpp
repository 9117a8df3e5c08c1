#include "game/tags.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "messages/catalogue/games.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The standard spellings of the tag names that `known_tag` recognises.
constexpr auto kKnownTags = std::to_array<std::string_view>(
    {"Game",    "Event",     "Round",       "Date",      "Site",   "Red",         "RedTeam",
     "Black",   "BlackTeam", "Result",      "ECCO",      "FEN",    "Format",      "Title",
     "Opening", "Variation", "White",       "WhiteElo",  "RedElo", "BlackElo",    "SetUp",
     "Variant", "Notation",  "TimeControl", "Annotator", "Author", "Termination", "Source"});

/// A perfect hash of the names in `kKnownTags`, in any case. If two names collide, `known_tag`
/// fails to compile.
constexpr std::size_t slot_of(std::string_view name) {
  return ((byte_at(name, 0) | 0x20U) * 2 + (byte_at(name, name.size() - 1) | 0x20U) * 12 +
          name.size()) %
         256;
}

Tag* find_tag(Game& game, std::string_view name) {
  const auto found = std::find_if(game.tags.begin(), game.tags.end(),
                                  [&](const Tag& tag) { return tag.name == name; });
  return found == game.tags.end() ? nullptr : &*found;
}

}  // namespace

const KnownTag* known_tag(std::string_view name) {
  static constexpr auto kTags = [] {
    std::array<KnownTag, kKnownTags.size()> tags{};
    for (std::size_t i = 0; i < tags.size(); ++i) tags[i] = {i, kKnownTags[i]};
    return tags;
  }();
  static constexpr auto kSlots = [] {
    std::array<std::uint8_t, 256> slots{};
    for (std::size_t i = 0; i < kKnownTags.size(); ++i) {
      if (std::exchange(slots[slot_of(kKnownTags[i])], i + 1) != 0)
        throw std::logic_error("two tags share a slot");
    }
    return slots;
  }();
  const std::size_t slot = name.empty() ? 0 : kSlots[slot_of(name)];
  if (slot == 0) return nullptr;
  const KnownTag& known = kTags[slot - 1];
  return has_standard_spelling(name, known) || same_but_for_case(name, known.name) ? &known
                                                                                   : nullptr;
}

bool describes_file(const Tag& tag) {
  const std::string_view name = tag.name;
  if (name == "Game") return same_but_for_case(tag.value, "Chinese Chess") || tag.value.empty();
  if (name == "Variant") {
    return contains(
        "|xiangqi|xiang qi|chinese chess|chinesechess|cchess|象棋|中国象棋|中國象棋|cờ tướng|co "
        "tuong|",
        '|' + case_folded(tag.value) + '|');
  }
  return name == "FEN" || name == "SetUp" || name == "Format" || name == "Notation";
}

bool is_unknown(std::string_view value) { return value.empty() || value == "-" || value == "?"; }

std::string rival_tag_name(std::string_view name, std::size_t number) {
  return std::string(name).append("_").append(std::to_string(number));
}

std::string_view without_rival_number(std::string_view name) {
  const std::size_t mark = name.rfind('_');
  const bool is_numbered =
      mark != kNotFound && mark > 0 && parse_number(name.substr(mark + 1)) >= 2;
  return is_numbered ? name.substr(0, mark) : name;
}

void append_tags_json(std::string& out, const Game& game) {
  out += '{';
  for (const Tag& entry : game.tags) {
    if (describes_file(entry)) continue;
    if (out.back() != '{') out += ", ";
    append_json(out, entry.name);
    append_json(out.append(": "), entry.value);
  }
  out += '}';
}

void add_field(Game& game, std::string_view name, std::string_view value) {
  value = trim_ascii(value);
  if (!value.empty()) game.tags.push_back({std::string(name), normalised_text(value)});
}

void add_result(Game& game, Result result) {
  if (result != Result::kUnknown) add_field(game, "Result", name(result));
}

void set_tag(Game& game, std::string_view name, std::string_view value) {
  if (Tag* const found = find_tag(game, name)) {
    found->value = value;
  } else {
    game.tags.push_back({std::string(name), std::string(value)});
  }
}

bool is_tag_name(std::string_view text) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return !text.empty() && is_letter(text.front()) && std::all_of(text.begin(), text.end(), fits);
}

void settle_tags(Record& record) {
  for (Tag& tag : record.tags) {
    const std::string_view name = tag.name;
    if (name == "White" || name == "WhiteElo") {
      const std::string_view red = name == "White" ? "Red" : "RedElo";
      if (find_tag(record, red) == nullptr) tag.name = red;
    } else if (name == "Result") {
      const std::optional<Result> result = parse_result(tag.value);
      if (result && result != Result::kUnknown) record.result = *result;
      if (result) tag.value = xiangqi::name(*result);
      if (!result && !is_open_result(tag.value)) {
        report(record, Severity::kWarning, Code::kUncertainReading,
               msg::kResultNotUnderstood(shortened(tag.value, 30)), record.result_span);
      }
    }
  }
  if (record.result == Result::kUnknown) record.result = record.closing_result;
}

}  // namespace xiangqi
