#include "formats/mxq/mxq.hpp"

#include <algorithm>
#include <array>
#include <string>

#include <fmt/format.h>

#include "formats/common/binary.hpp"
#include "formats/common/stored_game.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/damage.hpp"
#include "text/strings.hpp"

namespace xiangqi::mxq {
namespace {

/// The string "Moves" with its length byte, which precedes the moves.
constexpr std::string_view kMovesMark = "\x05Moves";
constexpr std::string_view kLastString = "CommentsEnd";

/// The eleven strings of the header, in the order of the file.
enum Field : std::size_t {
  kRoom,
  kDate,
  kPlayers,
  kRedRating,
  kBlackRating,
  kGameMinutes,
  kMoveMinutes,
  kOvertime,
  kRedSecondsLeft,
  kBlackSecondsLeft,
  kEnding,
  kFieldCount,
};

/// Reads a length byte and then that many bytes, and returns those bytes undecoded.
std::string_view take_string(ByteReader& in, const Sentence<>& if_short) {
  return in.take(in.number(1, if_short), if_short);
}

/// Adds a player's name and rank from text of the form "name(rank)".
void add_player(Record& record, std::string_view side, std::string_view text) {
  const std::size_t open = text.ends_with(')') ? text.rfind('(') : kNotFound;
  add_field(record, side, text.substr(0, open));
  if (open != kNotFound)
    add_field(record, std::string(side) + "Level", text.substr(open + 1, text.size() - open - 2));
}

/// Reads the players and the result from "Red(rank)-胜-Black(rank)". Returns false if the text is
/// not of that form.
bool read_players(std::string_view text, Record& record) {
  constexpr std::array<std::pair<std::string_view, Result>, 5> kOutcomes{
      {{"-胜-", Result::kRedWins},
       {"-勝-", Result::kRedWins},
       {"-负-", Result::kBlackWins},
       {"-負-", Result::kBlackWins},
       {"-和-", Result::kDraw}}};
  for (const auto& [word, result] : kOutcomes) {
    const std::size_t at = text.find(word);
    if (at == kNotFound) continue;
    add_player(record, "Red", text.substr(0, at));
    add_player(record, "Black", text.substr(at + word.size()));
    add_result(record, result);
    return true;
  }
  return false;
}

/// Parses a move such as "7C-4C", in which the digit is the file and the letter is the rank.
Move move_of(std::string_view text, std::size_t offset) {
  if (text.size() != 5 || text[2] != '-') throw Damage{offset, msg::kMxqBadMove()};
  const auto point = [&](std::size_t at) {
    return checked_point(byte_at(text, at) - '0', byte_at(text, at + 1) - 'A', offset);
  };
  return {point(0), point(3)};
}

void parse(std::string_view bytes, Encoding encoding, Record& record) {
  record.start = Setup::opening();
  ByteReader in(bytes);
  std::array<std::string_view, kFieldCount> fields;
  for (std::string_view& field : fields) field = take_string(in, msg::kHeaderPastEnd);
  if (in.take(kMovesMark.size(), msg::kHeaderPastEnd) != kMovesMark)
    throw Damage{0, msg::kMxqBadHeader()};

  if (!read_players(decode(fields[kPlayers], encoding), record)) {
    if (encoding == Encoding::kGb18030 &&
        read_players(decode(fields[kPlayers], Encoding::kBig5), record))
      record.encoding = name(encoding = Encoding::kBig5);
    if (record.tags.empty()) add_field(record, "Title", decode(fields[kPlayers], encoding));
  }
  const auto text = [&](Field field) { return decode(fields[field], encoding); };
  add_field(record, "Site", text(kRoom));
  add_field(record, "Date", text(kDate));
  add_field(record, "RedElo", text(kRedRating));
  add_field(record, "BlackElo", text(kBlackRating));
  add_field(record, "TimeControl",
            fmt::format("{} {} {}", text(kGameMinutes), text(kMoveMinutes), text(kOvertime)));
  add_field(record, "RedSecondsLeft", text(kRedSecondsLeft));
  add_field(record, "BlackSecondsLeft", text(kBlackSecondsLeft));
  add_field(record, "Termination", text(kEnding));

  NodeId last = kRoot;
  for (std::string_view move;
       !record.abandoned && (move = take_string(in, msg::kMoveListPastEnd)) != "Ends";)
    last = add_move(record, last, move_of(move, in.offset() - move.size()));
  // We have seen no file with comments, so we do not know which moves they belong to. They go on
  // the last move.
  for (std::string_view comment;
       !record.abandoned && (comment = take_string(in, msg::kCommentListPastEnd)) != kLastString;)
    add_comment(record, last, decode(comment, encoding));
  refuse_bytes_after_game(bytes, in.offset(), record);
}

/// The offset of the string after the eleven header fields.
std::size_t end_of_fields(std::string_view bytes) {
  std::size_t at = 0;
  for (std::size_t field = 0; field < kFieldCount && at < bytes.size(); ++field)
    at += 1 + byte_at(bytes, at);
  return std::min(at, bytes.size());
}

}  // namespace

bool recognises(std::string_view head) {
  return head.substr(end_of_fields(head)).starts_with(kMovesMark);
}

std::optional<std::size_t> measure(std::string_view bytes) {
  for (std::size_t at = end_of_fields(bytes); at < bytes.size(); at += 1 + byte_at(bytes, at)) {
    if (bytes.substr(at + 1, byte_at(bytes, at)) == kLastString) return at + 1 + kLastString.size();
  }
  return std::nullopt;
}

void read(const Chunk& chunk, RecordSink& sink) { read_binary_game(chunk, sink, parse); }

}  // namespace xiangqi::mxq
