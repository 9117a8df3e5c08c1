#include "formats/jsonl/record_builder.hpp"

#include <algorithm>
#include <utility>

#include "formats/common/stored_game.hpp"
#include "formats/jsonl/jsonl.hpp"
#include "formats/reader.hpp"
#include "formats/tokens/tokens.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi::jsonl {

void RecordBuilder::finish(bool parsed_whole) {
  // Another version may have any structure, so drop the other faults and report only the version.
  if (version_ && *version_ != std::to_string(kVersion)) {
    record_.findings.clear();
    record_.abandoned = false;
    abandon(record_, Code::kUnsupportedFormat,
            msg::kJsonlVersion(shortened(*version_, 20), kVersion), place_);
  } else if (parsed_whole && (!version_ || !has_moves_)) {
    refuse(msg::kJsonlMemberMissing(version_ ? "moves" : "version"));
  }
}

void RecordBuilder::key(std::string_view text) {
  warn_if_ignored_moves(text);
  key_ = text;
}

void RecordBuilder::string(std::string_view value) {
  // Test for "uci" and "text" first, because they are nearly all the strings in a file.
  if (in(Part::kMove) && is_key("uci"))
    return reads_text_ ? warn_if_ignored_moves(value) : read_uci(value);
  if (in(Part::kMove) && is_key("text"))
    return reads_text_ ? read_move_text(value) : warn_if_ignored_moves(value);
  if (in(Part::kTags)) return add_tag(value);
  if (key_ != "comment" && key_ != "comment_before" && key_ != "file" && key_ != "start_fen")
    warn_if_ignored_moves(value);
  if (in(Part::kMove)) return read_move_member(value);
  return in(Part::kRecord) ? read_record_member(value) : other_value();
}

void RecordBuilder::read_record_member(std::string_view value) {
  if (key_ == "start_fen") {
    if (std::exchange(has_start_, true)) refuse(msg::kJsonlStartTwice());
    set_fen(record_, value, place_);
  } else if (key_ == "comment") {
    add_comment(record_, kRoot, value);
  } else if (key_ == "notation") {
    record_.notation = notation_named(value);
  } else if (key_ == "read_from" && value == "text" && !has_moves_) {
    reads_text_ = true;
    // As in PGN, the Notation tag tells the checker which of two similar notations the moves are
    // in.
    if (record_.notation) set_tag(record_, "Notation", name(*record_.notation));
  } else if (key_ == "result") {
    const std::optional<Result> result = parse_result(value);
    record_.closing_result = result.value_or(Result::kUnknown);
    if (!result) refuse(msg::kJsonlBadResult());
  } else if (key_ == "version") {
    version_ = '"' + std::string(value) + '"';
  } else {
    other_value();
  }
}

void RecordBuilder::read_uci(std::string_view value) {
  const std::optional<Move> move = parse_coordinates(value);
  if (!move) {
    warn_if_ignored_moves(value);
    refuse(msg::kJsonlBadUci(shortened(value, 30)));
  }
  record_.nodes[frame_.node].move = move.value_or(Move());
  record_.written[frame_.node].pattern = stored_pattern(move.value_or(Move()));
  if (std::exchange(frame_.has_uci, true)) refuse(msg::kJsonlUciTwice());
}

void RecordBuilder::read_move_text(std::string_view value) {
  const MovePattern pattern = pattern_of_text(value);
  record_.written[frame_.node].pattern = pattern;
  record_.traits |= pattern.traits;
  record_.bad_moves[frame_.node] = value;
  frame_.has_uci = true;
}

void RecordBuilder::read_move_member(std::string_view value) {
  if (key_ == "comment") {
    add_comment(record_, frame_.node, value);
  } else if (key_ == "comment_before") {
    add_comment_before(record_, frame_.node, value);
  } else {
    other_value();
  }
}

void RecordBuilder::start_object() {
  if (in(Part::kLine)) {
    static constexpr MovePattern kNotYetKnown = stored_pattern({});
    frame_.node = add_move(record_, frame_.node, kNotYetKnown, place_);
    if (reads_text_) record_.traits &= static_cast<Traits>(~trait::kStored);
    return enter(Part::kMove, frame_.node);
  }
  if (in(Part::kNothing)) return enter(Part::kRecord);
  return in(Part::kRecord) && key_ == "tags" ? enter(Part::kTags) : skip();
}

void RecordBuilder::start_array() {
  if (in(Part::kRecord) && key_ == "moves" && !has_moves_) {
    has_moves_ = true;
    return enter(Part::kLine, kRoot);
  }
  if (in(Part::kMove) && key_ == "nags") return enter(Part::kNags, frame_.node);
  if (in(Part::kMove) && key_ == "variations")
    return enter(Part::kVariations, record_.written[frame_.node].parent);
  return in(Part::kVariations) ? enter(Part::kLine, frame_.node) : skip();
}

void RecordBuilder::end_object() {
  if (in(Part::kMove) && !frame_.has_uci) refuse(msg::kJsonlUciMissing());
  end_array();
}

void RecordBuilder::end_array() {
  frame_ = outer_frames_.back();
  outer_frames_.pop_back();
}

void RecordBuilder::enter(Part part, NodeId node) {
  // Each level of variations takes three frames: the list of variations, the line and the move.
  if (outer_frames_.size() > 3 * kDeepestVariation + 4) {
    too_deep_ = true;
    return abandon_as_too_deep(record_, place_);
  }
  outer_frames_.push_back(std::exchange(frame_, {part, false, node}));
}

void RecordBuilder::skip() {
  other_value();
  enter(Part::kUnknown);
}

/// Abandons the record with a syntax error.
void RecordBuilder::refuse(Message message) {
  abandon(record_, Code::kBadSyntax, std::move(message), place_);
}

/// Warns if the text of an unknown member holds moves, unless the record has a finding already.
void RecordBuilder::warn_if_two_moves(std::string_view text) {
  if (!record_.findings.empty() || !find_two_moves(text, 0, text.size())) return;
  report(record_, Severity::kWarning, Code::kIgnoredMoves,
         msg::kMovesInUnknownMember(shortened(text, 30)), place_);
}

void RecordBuilder::other_value() {
  const auto among = [&](std::initializer_list<std::string_view> keys) {
    return std::find(keys.begin(), keys.end(), key_) != keys.end();
  };
  const bool unknown =
      in(Part::kUnknown) ||
      (in(Part::kRecord) &&
       !among({"version", "tags", "start_fen", "result", "comment", "moves"})) ||
      (in(Part::kMove) && !among({"uci", "comment", "comment_before", "nags", "variations"}));
  if (!unknown && !record_.abandoned)
    refuse(in(Part::kNothing) ? msg::kJsonlNotAnObject()
                              : msg::kJsonlWrongType(shortened(key_, 30)));
}

void RecordBuilder::number(const std::string& text) {
  if (in(Part::kTags)) return add_tag(text);
  if (in(Part::kRecord) && key_ == "version") {
    version_ = text;
    return;
  }
  const std::optional<int> nag = in(Part::kNags) ? parse_number(text) : std::nullopt;
  return nag ? add_nag(record_, frame_.node, *nag) : other_value();
}

void RecordBuilder::add_tag(std::string_view value) {
  if (record_.tags.size() >= kMaxTags) return abandon_for_too_many_tags(record_, place_);
  const KnownTag* const known = known_tag(key_);
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  const bool is_known = known != nullptr;
  if (!is_known && (key_.empty() || !std::all_of(key_.begin(), key_.end(), fits)))
    return refuse(msg::kJsonlBadTagName(shortened(key_, 30)));
  const std::uint64_t bit = is_known ? std::uint64_t{1} << known->index : 0;
  if (is_known ? (known_tags_ & bit) != 0 : !other_tags_.insert(lower_case(key_)).second)
    return refuse(msg::kJsonlTagTwice(shortened(key_, 30)));
  known_tags_ |= bit;
  record_.tags.push_back({std::string(is_known ? known->name : key_), normalised_text(value)});
}

}  // namespace xiangqi::jsonl
