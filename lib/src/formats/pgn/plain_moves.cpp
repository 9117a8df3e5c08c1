#include "formats/pgn/plain_moves.hpp"

#include <array>
#include <cassert>
#include <cstring>
#include <span>

#include "notation/move_words.hpp"

namespace xiangqi::pgn {
namespace {

/// Where a move that follows plainly would begin, or 0. Three more bytes must be there.
template <class AfterNumber>
XIANGQI_ALWAYS_INLINE inline std::size_t next_start(const char* text, Place& place,
                                                    AfterNumber after_number) {
  std::size_t at = place.at + 1;
  if (text[place.at] == ' ') return is_digit(text[at]) ? after_number(at) : at;
  at += static_cast<std::size_t>(text[place.at] == '\r');
  if (text[at - 1] != '\n') return 0;
  place.line = at;
  at = after_number(at);
  // A line without a number may be commentary, and one with "1. " the next game.
  return at == place.line || (at == place.line + 3 && text[place.line] == '1') ? 0 : at;
}

struct KnownMove {
  const MovePattern* pattern;
  std::size_t offset;
};
using KnownMoves = std::array<KnownMove, 64>;

/// Lists the moves that follow for as long as the table knows them, and returns their count. It
/// calls nothing, and stays clear of the text's end, so it needs few registers and tests.
XIANGQI_NEVER_INLINE std::size_t find_known_moves(std::string_view whole, MoveWords::Finder words,
                                                  Place& place, KnownMoves& moves) {
  constexpr std::size_t kMargin = 8 + MoveWords::kLook;
  if (whole.size() <= kMargin) return 0;
  const std::size_t limit = whole.size() - kMargin;
  const char* const text = whole.data();
  // Any longer number is no known word, and so ends the list. These are branches on purpose: the
  // processor guesses the number's size, where it would have to wait for a sum.
  const auto after_short_number = [text](std::size_t at) XIANGQI_ALWAYS_INLINE_LAMBDA {
    const auto closes = [&](std::size_t dot) XIANGQI_ALWAYS_INLINE_LAMBDA {
      return load<std::uint16_t>(text + dot) == load<std::uint16_t>(". ");
    };
    if (!is_digit(text[at])) return at;
    if (!is_digit(text[at + 1])) return closes(at + 1) ? at + 3 : at;
    if (closes(at + 2)) return at + 4;
    return is_digit(text[at + 2]) && closes(at + 3) ? at + 5 : at;
  };
  Place reached = place;
  std::size_t count = 0;
  while (count < moves.size() && reached.at < limit) {
    Place next = reached;
    const std::size_t at = next_start(text, next, after_short_number);
    const MovePattern* const pattern = at == 0 ? nullptr : words.find(text + at);
    if (pattern == nullptr) break;
    moves[count++] = {pattern, at};
    reached = {at + words.size(), next.line};
  }
  place = reached;
  return count;
}

/// Each is the only reply to the one before, so all links are known beforehand.
void add_known_moves(Record& record, std::span<const KnownMove> moves, std::size_t size) {
  const auto first = static_cast<NodeId>(record.nodes.size());
  // Copying blanks is several times as quick as making them.
  static constexpr std::array<Node, KnownMoves().size()> kBlankNodes{};
  static constexpr std::array<Written, KnownMoves().size()> kBlankWritten{};
  record.nodes.insert(record.nodes.end(), kBlankNodes.data(), kBlankNodes.data() + moves.size());
  record.written.insert(record.written.end(), kBlankWritten.data(),
                        kBlankWritten.data() + moves.size());
  Node* before = &record.nodes[first - 1];
  Written* written = &record.written[first];
  NodeId id = first;
  Traits traits = 0;
  written[-1].last_reply = first;
  for (const KnownMove& move : moves) {
    before++->next = id;
    traits |= move.pattern->traits;
    std::memcpy(&written->pattern, move.pattern, sizeof(MovePattern));
    written->span = {static_cast<std::uint32_t>(move.offset), static_cast<std::uint32_t>(size)};
    written->parent = id - 1;
    written++->last_reply = ++id;
  }
  written[-1].last_reply = kRoot;
  record.traits |= traits;
}

/// Scans the next move, and teaches it to the table. False if none follows plainly.
bool add_new_move(Record& record, std::string_view text, Place& place) {
  if (text.size() - place.at <= 3) return false;
  Place next = place;
  const std::size_t at = next_start(
      text.data(), next, [&](std::size_t offset) { return after_plain_number(text, offset); });
  if (at == 0 || at == text.size() || text[at] == '[') return false;
  MovePattern pattern;
  const std::size_t size = scan_move(text.substr(at), pattern);
  if (size == 0) return false;
  if (record.words != nullptr) record.words->learn(text.substr(at), size, pattern);
  place = {at + size, next.line};
  add_move(record, static_cast<NodeId>(record.nodes.size() - 1), pattern,
           Span::between(at, place.at));
  return true;
}

}  // namespace

void read_plain_moves(Record& record, std::string_view text, Place& place) {
  KnownMoves moves;  // NOLINT(*-member-init): clearing it would be felt.
  while (record.nodes.size() <= kMostMoves) {
    std::size_t count = 0;
    if (record.words != nullptr && record.nodes.size() + moves.size() <= kMostMoves) {
      count = find_known_moves(text, record.words->finder(), place, moves);
      if (count > 0) add_known_moves(record, {moves.data(), count}, record.words->finder().size());
    }
    if (count < moves.size() && !add_new_move(record, text, place)) break;
  }
}

}  // namespace xiangqi::pgn
