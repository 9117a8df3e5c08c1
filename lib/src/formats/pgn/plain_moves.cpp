#include <algorithm>
#include <array>
#include <cstring>
#include <span>

#include "formats/pgn/reader.hpp"
#include "notation/move_words.hpp"
#include "rules/geometry.hpp"
#include "text/strings.hpp"

namespace xiangqi::pgn {
namespace {

/// The text of a move number, such as "12. ", packed so that one masked 64-bit comparison tests for
/// it.
struct NumberText {
  std::uint64_t bytes;
  std::uint64_t mask;
  std::size_t size;
};
/// The most cached moves that are collected before they are added to the record.
constexpr std::size_t kMovesPerBatch = 64;
// The table ends at this count; the general path reads higher numbers.
constexpr std::size_t kNumberTableEnd = 1'000;
/// The number text expected before each move, indexed by twice the move number, plus one for Black.
/// Black's entries match nothing. The spare entries let a batch run past the end without a bounds
/// check.
constexpr auto kNumbers = [] {
  std::array<NumberText, kNumberTableEnd + kMovesPerBatch + 2> numbers{};
  numbers.fill({1, 0, 0});  // With a mask of 0, no text can equal 1.
  for (std::size_t count = 2; count < kNumberTableEnd; count += 2) {
    NumberText& number =
        numbers[count] = {std::uint64_t{' '} << 8U | std::uint64_t{'.'}, 0xFFFF, 2};
    for (std::size_t value = count / 2; value > 0; value /= 10)
      number = {number.bytes << 8U | ('0' + value % 10), number.mask << 8U | 0xFFU,
                number.size + 1};
  }
  return numbers;
}();

/// The state of reading a run of moves. `place` is right after the last move read.
struct MoveRunState {
  TextCursor place;
  const NumberText* number;       ///< The number that may stand before the next move.
  const NumberText* last_number;  ///< The last number that was read.
};

/// Passes the separator and any move number, and returns the offset where the next move should
/// begin; 0 if the text is not plain. The text must have ten more bytes.
XIANGQI_ALWAYS_INLINE inline std::size_t next_move_offset(const char* text, MoveRunState& next) {
  std::size_t at = next.place.at + 1;
  const NumberText& number = *next.number++;
  if (text[next.place.at] == ' ') {
    if (!is_digit(text[at])) return at;
  } else {
    // After a line break the expected number is required, because a line without one may be
    // commentary.
    at += static_cast<std::size_t>(text[next.place.at] == '\r');
    if (text[at - 1] != '\n') return 0;
    next.place.line = at;
  }
  next.last_number = &number;
  return (load<std::uint64_t>(text + at) & number.mask) == number.bytes ? at + number.size : 0;
}

/// A move that was found in the `MoveWords` cache, and its offset in the text.
struct CachedMove {
  const MovePattern* pattern;
  std::size_t offset;
};
using CachedMoves = std::array<CachedMove, kMovesPerBatch>;

/// Fills `moves` with the moves that follow, for as long as the cache has them, and returns their
/// count. This is the hottest loop: it calls nothing and stops short of the text's end, so it needs
/// few registers and bounds checks.
XIANGQI_NEVER_INLINE std::size_t find_cached_moves(std::string_view whole, MoveWords::Finder words,
                                                   MoveRunState& progress, CachedMoves& moves) {
  constexpr std::size_t kMargin = 10 + MoveWords::kLookupBytes;
  if (whole.size() <= kMargin) return 0;
  const std::size_t limit = whole.size() - kMargin;
  const char* const text = whole.data();
  MoveRunState reached = progress;
  std::size_t count = 0;
  while (count < moves.size() && reached.place.at < limit) {
    MoveRunState next = reached;
    const std::size_t at = next_move_offset(text, next);
    const MovePattern* const pattern = at == 0 ? nullptr : words.find(text + at);
    if (pattern == nullptr) break;
    moves[count++] = {pattern, at};
    reached = next;
    reached.place.at = at + words.size();
  }
  progress = reached;
  return count;
}

/// Appends the moves to the record as one line, each `size` bytes long in the text. It does the
/// work of `add_move` in bulk, as each node simply links to the next.
void add_cached_moves(Record& record, std::span<const CachedMove> moves, std::size_t size) {
  const auto first = static_cast<NodeId>(record.nodes.size());
  // Copying from constant arrays is several times as fast as default-constructing the elements.
  static constexpr std::array<Node, CachedMoves().size()> kBlankNodes{};
  static constexpr std::array<Written, CachedMoves().size()> kBlankWritten{};
  record.nodes.insert(record.nodes.end(), kBlankNodes.data(), kBlankNodes.data() + moves.size());
  record.written.insert(record.written.end(), kBlankWritten.data(),
                        kBlankWritten.data() + moves.size());
  Node* before = &record.nodes[first - 1];
  Written* written = &record.written[first];
  NodeId id = first;
  Traits traits = 0;
  written[-1].last_reply = first;
  for (const CachedMove& move : moves) {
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

/// Scans a move that the cache lacks, and adds it to the record and the cache. Returns false if no
/// plain move follows.
bool add_new_move(Record& record, std::string_view text, MoveRunState& progress) {
  if (text.size() - progress.place.at <= 10) return false;
  MoveRunState next = progress;
  const std::size_t at = next_move_offset(text.data(), next);
  if (at == 0 || at == text.size() || text[at] == '[') return false;
  MovePattern pattern;
  const std::size_t size = scan_move(text.substr(at), pattern);
  if (size == 0) return false;
  if (record.words != nullptr) record.words->learn(text.substr(at), size, pattern);
  progress = next;
  progress.place.at = at + size;
  add_move(record, static_cast<NodeId>(record.nodes.size() - 1), pattern,
           Span::between(at, at + size));
  return true;
}

}  // namespace

PlainMoves read_plain_moves(Record& record, std::string_view text, TextCursor& place, int count) {
  const std::size_t nodes = record.nodes.size();
  const NumberText* const no_number = &kNumbers[kNumberTableEnd];
  MoveRunState progress{place,
                        count == 0 ? no_number : &kNumbers[std::min(ix(count), kNumberTableEnd)],
                        kNumbers.data()};
  CachedMoves moves;  // NOLINT(*-member-init): zeroing it would cost measurable time.
  while (record.nodes.size() <= kMaxMoves) {
    progress.number = std::min(progress.number, no_number);
    std::size_t known = 0;
    if (record.words != nullptr && record.nodes.size() + moves.size() <= kMaxMoves) {
      known = find_cached_moves(text, record.words->finder(), progress, moves);
      if (known > 0) add_cached_moves(record, {moves.data(), known}, record.words->finder().size());
    }
    if (known < moves.size() && !add_new_move(record, text, progress)) break;
  }
  place = progress.place;
  const auto last_number = static_cast<int>((progress.last_number - kNumbers.data()) / 2);
  return {static_cast<int>(record.nodes.size() - nodes),
          last_number != 0 ? std::optional(last_number) : std::nullopt};
}

Result plain_score_at(std::string_view text, std::size_t offset) {
  const std::string_view rest = text.substr(offset);
  if (rest.starts_with("1-0")) return Result::kRedWins;
  if (rest.starts_with("0-1")) return Result::kBlackWins;
  return rest.starts_with("1/2-1/2") ? Result::kDraw : Result::kUnknown;
}

}  // namespace xiangqi::pgn
