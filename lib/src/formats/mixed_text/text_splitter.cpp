#include "formats/mixed_text/text_splitter.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "formats/assemble/game_lines.hpp"
#include "formats/assemble/reader.hpp"
#include "formats/decode/decoded_text.hpp"
#include "formats/dhtmlxq/reader.hpp"
#include "formats/jsonl/jsonl.hpp"
#include "formats/mixed_text/text_reader.hpp"
#include "formats/text_scan.hpp"
#include "formats/tokens/tokens.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

/// The usual size of a chunk in bytes. It is small enough for a chunk and its decoded text to stay
/// in the processor's cache.
constexpr std::size_t kChunkSize = std::size_t{128} << 10U;
// How many bytes at the start of a file are searched for a binary file before testing for UTF-16.
constexpr std::size_t kHeadBytes = 512;
// When the input pauses, at most this many buffered bytes are read to see if a game is complete.
constexpr std::size_t kMaxBytesReadWhenIdle = std::size_t{1} << 20U;

// The functions below find a "cut", an offset where a game certainly begins, without decoding or
// reading the games. They work on bytes of any encoding but UTF-16.

constexpr const TextSyntax* kGameListSyntax = &loose_text::kGameList;
constexpr std::string_view kJsonRecordStart = R"({"version":)";
constexpr std::string_view kDhtmlxqStart = "[DhtmlXQ";

/// The last line with content before the offset, without its white space.
std::string_view line_before(std::string_view bytes, std::size_t offset) {
  const std::size_t last = bytes.find_last_not_of(" \t\r\n", offset - 1);
  return last == kNotFound ? "" : trim_ascii(line_at(bytes, line_start(bytes, last)));
}

/// Whether the line at the offset begins with `[Name "`, ends with `"]`, and has its line break.
bool is_tag_line(std::string_view bytes, std::size_t offset) {
  const std::size_t end = line_end(bytes, offset);
  return end < bytes.size() && tag_starts_at(bytes, offset) &&
         trim_ascii(bytes.substr(offset, end - offset)).ends_with("\"]");
}

/// The syntax of the game that begins at the start of this line, if the lines around it leave no
/// doubt; otherwise null. This is only a short cut for the formats that come in large files:
/// without it, the text is read to find a cut.
const TextSyntax* certain_start(std::string_view bytes, std::size_t offset) {
  const std::string_view rest = bytes.substr(offset);
  if (rest.starts_with(kJsonRecordStart) && line_before(bytes, offset).ends_with("]}"))
    return &jsonl::kSyntax;
  if (rest.starts_with("[DhtmlXQ]") && line_before(bytes, offset) == "[/DhtmlXQ]")
    return &dhtmlxq::kSyntax;
  if (is_tag_line(bytes, offset) && is_tag_line(bytes, next_line(bytes, offset)) &&
      ends_with_result(line_before(bytes, offset)))
    return &loose_text::kSyntax;
  return nullptr;
}

/// For a list with a game on each line: the start of the last line, or 0 if it is not safe to cut
/// there.
std::size_t cut_after_game_line(std::string_view bytes, const TextState& state) {
  const std::size_t cut = line_start(bytes, bytes.size() - (bytes.ends_with('\r') ? 1 : 0));
  if (cut == 0 || contains(bytes, "[")) return 0;
  if (state.only == kGameListSyntax) return cut;
  // Other text may have followed the list, so check that the two lines before the cut are still
  // games.
  const std::string_view last = line_before(bytes, cut);
  const auto last_start = static_cast<std::size_t>(last.data() - bytes.data());
  const auto is_game = [](std::string_view line) {
    return loose_text::is_game_line(to_valid_utf8(line), 0);
  };
  return is_game(last) && last_start > 0 && is_game(line_before(bytes, last_start)) ? cut : 0;
}

/// Whether a line in any encoding is a numbered row of a longer game, such as "2. 马二进三
/// 车９平８".
bool is_numbered_moves(std::string_view bytes) {
  const std::string line = decode_name(bytes);
  const LeadIn lead_in = scan_lead_in(line, 0);
  return lead_in.number && lead_in.ends_at_move && !loose_text::is_game_line(line, 0);
}

/// For games without tags: the last place where "1." follows moves, a result and a blank line; or
/// 0. It gives up if the bytes hold anything that could open a comment, a variation, markup or a
/// table, in any encoding.
std::size_t cut_between_bare_games(std::string_view bytes, const TextState& state) {
  if (state.last != &loose_text::kSyntax || state.first_game) return 0;
  // The non-ASCII signs are the full-width opening brackets in UTF-8, GBK and Big5.
  for (const std::string_view sign :
       {"{", "(", "<", "[", "\"", ",", ";", "\t", "\x1B", "（", "｛", "［", "\xA3\xA8", "\xA3\xFB",
        "\xA3\xDB", "\xA1\x5D", "\xA1\x61"}) {
    if (contains(bytes, sign)) return 0;
  }
  for (std::size_t at = line_start(bytes, bytes.size()); at > 0; at = line_start(bytes, at - 1)) {
    if (!bytes.substr(at).starts_with("1.") || line_end(bytes, at) == bytes.size()) continue;
    const std::string_view last = line_before(bytes, at);
    if (!ends_with_result(last)) continue;
    const auto last_start = static_cast<std::size_t>(last.data() - bytes.data());
    // A heading may end with a result too, so check that this result follows moves.
    const bool stands_alone = !contains(last, " ") && last_start > 0;
    const std::string_view moves = stands_alone ? line_before(bytes, last_start) : last;
    const std::size_t last_end = last_start + last.size();
    if (count_line_breaks(bytes.substr(last_end, at - last_end)) > 1 &&
        ends_with_result(moves) != stands_alone && is_numbered_moves(moves) &&
        is_numbered_moves(line_at(bytes, at)) &&
        loose_text::legal_from_opening(
            moves_in_a_row(decode_name(line_at(bytes, at)), 0, 2, true)) &&
        !loose_text::fits_game_lines(to_valid_utf8(line_at(bytes, at)), 0))
      return at;
  }
  return 0;
}

/// The last offset where a game certainly begins, or 0. Sets `state` to the reader's state at that
/// offset.
std::size_t last_certain_cut(std::string_view bytes, TextState& state) {
  if (const std::size_t cut =
          state.last == kGameListSyntax ? cut_after_game_line(bytes, state) : 0) {
    state.first_game = false;
    return cut;
  }
  // Do not cut inside a table, a JSON array or CDATA, which may quote a whole game of another
  // format. Searching for "<" first is only for speed.
  if (state.carried.has_value() || needs_closing(state) ||
      (contains(bytes, "<") && contains(bytes, "<![CDATA[")))
    return 0;
  for (std::size_t at = line_start(bytes, bytes.size()); at > 0; at = line_start(bytes, at - 1)) {
    if (at == bytes.size() || (bytes[at] != '[' && bytes[at] != '{')) continue;
    const TextSyntax* const syntax = certain_start(bytes, at);
    const bool is_pgn = syntax == &loose_text::kSyntax;
    // Doubled quotes show that this PGN is inside a cell of a table, unless they are just an empty
    // tag value.
    if (syntax == nullptr || (is_pgn && contains(line_at(bytes, at), "\"\"") &&
                              !trim_ascii(line_at(bytes, at)).ends_with(" \"\"]")))
      continue;
    state = {.only = state.only, .last = syntax, .first_game = false};
    return at;
  }
  return cut_between_bare_games(bytes, state);
}

/// The first offset where another game may begin, or 0. Used to skip a game that is too large.
std::size_t first_cut(std::string_view bytes, const TextState& state) {
  if (state.last == kGameListSyntax)
    return line_end(bytes, 0) + 1 < bytes.size() ? next_line(bytes, 0) : 0;
  for (std::size_t at = next_line(bytes, 0); at < bytes.size(); at = next_line(bytes, at)) {
    const std::string_view rest = bytes.substr(at);
    const bool opens_board =
        rest.starts_with(kDhtmlxqStart) && !rest.substr(kDhtmlxqStart.size()).starts_with('_');
    if (rest.starts_with("{\"") || opens_board || rest.starts_with("<?xml") ||
        (is_tag_line(bytes, at) && !line_before(bytes, at).ends_with(']')))
      return at;
  }
  return 0;
}

// The splitter and its helpers.

/// Moves the first `size` buffered bytes of the input into the chunk.
void move_into_chunk(Input& input, std::size_t size, Chunk& chunk) {
  assert(size <= input.buffered().size());
  chunk.bytes.assign(input.buffered().substr(0, size));
  input.consume(size);
}

/// Reduces UTF-16 to one byte for each code unit, with ? for units above 255. That is enough to
/// find a cut and to count lines.
std::string narrow_utf16(std::string_view bytes, Encoding utf16) {
  const std::size_t low = utf16 == Encoding::kUtf16Le ? 0 : 1;
  std::string narrow;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2)
    narrow += bytes[i + 1 - low] == '\0' ? bytes[i + low] : '?';
  return narrow;
}

/// Drops an incomplete UTF-8 character from the end of the buffer. With it the bytes would not be
/// valid UTF-8, and a slow search for their encoding would follow.
std::string_view without_half_character(std::string_view bytes) {
  if (bytes.empty()) return bytes;
  const std::size_t last = character_start(bytes, bytes.size() - 1);
  const bool is_half = bytes.size() - last < 4 && !checked_character_at(bytes, last).valid;
  return is_half && is_utf8(bytes.substr(0, last)) ? bytes.substr(0, last) : bytes;
}

/// The encoding to force on a whole file: the one that the user named, or UTF-16 if the first bytes
/// show it. A byte order mark decides between the two kinds of UTF-16.
std::optional<Encoding> encoding_of_file(std::string_view head, std::optional<Encoding> forced) {
  if (!forced) return detect_utf16(head);
  return is_utf16(*forced) ? detect_utf16(head.substr(0, 2)).value_or(*forced) : forced;
}

/// Cuts text into chunks of whole games. It looks for a cut in the raw bytes first, and decodes and
/// reads them only if that finds none.
class TextSplitter : public Splitter {
 public:
  TextSplitter(std::optional<Encoding> forced, TextState state)
      : hints_{forced, {}}, state_(std::move(state)) {}

  bool next(Input& input, Chunk& chunk) override;

 private:
  [[nodiscard]] bool is_utf16_text() const { return hints_.forced && is_utf16(*hints_.forced); }
  /// Moves the buffered bytes up to `last_certain_cut` into the chunk. Returns false if there is no
  /// such cut, or if the text is UTF-16.
  bool cut_in_raw_bytes(Input& input, Chunk& chunk);
  /// Decodes the buffered bytes, and moves those up to `find_cut_by_reading` into the chunk.
  /// Returns false if there is no cut.
  bool cut_by_reading(Input& input, Chunk& chunk, bool eager);
  void skip_large_game(Input& input);

  EncodingHints hints_;
  TextState state_;
  // The line and column where the next chunk begins.
  LineAndColumn place_;
  // Decodes buffered bytes to look for a cut or an encoding.
  DecodedText probe_;
  /// True if a game was refused as too large, and its bytes have yet to be skipped.
  bool in_large_game_ = false;
  /// The offset in the file where this text begins. It is set by the first call of `next`.
  std::optional<std::uint64_t> first_offset_;
  bool ended_ = false;
};

bool TextSplitter::next(Input& input, Chunk& chunk) {
  if (ended_) return false;
  if (!first_offset_) {
    first_offset_ = input.offset();
    const std::string_view head = input.fill(2);
    hints_.forced = encoding_of_file(
        head.substr(0, find_binary_file(head.substr(0, kHeadBytes), 1)), hints_.forced);
  }
  // A game that was refused as too large is skipped only now, so that its error did not have to
  // wait for its end.
  if (std::exchange(in_large_game_, false)) skip_large_game(input);
  chunk.offset = input.offset();
  chunk.place = place_;
  chunk.hints = hints_;
  chunk.state = state_;
  chunk.ends_text = false;
  // Take all that is left if the text ends within the buffer. Otherwise cut before the last game
  // that has begun. If one game fills the buffer, the buffer grows fourfold, so that the total work
  // stays linear.
  for (std::size_t wanted = kChunkSize, seen = 0; seen <= kMaxGameBytes;) {
    seen = input.fill_until_idle(wanted, seen).size();
    const std::size_t binary =
        find_binary_file(input.buffered(), input.offset() == first_offset_ ? 1 : 0);
    // After a read error the last game may be truncated, so deliver only the games that are
    // complete.
    if (binary == kNotFound && input.ended() && input.failure())
      return cut_by_reading(input, chunk, true);
    if (const std::size_t size = std::min(binary, seen);
        (binary != kNotFound || input.ended()) && size <= kMaxGameBytes) {
      move_into_chunk(input, size, chunk);
      ended_ = chunk.ends_text = true;
      return size > 0 || needs_closing(state_);
    }
    // The source has paused, as a pipe may. Deliver any complete game without waiting for the next.
    if (seen < wanted) {
      if (seen <= kMaxBytesReadWhenIdle && cut_by_reading(input, chunk, true)) return true;
      continue;
    }
    if (cut_in_raw_bytes(input, chunk) || cut_by_reading(input, chunk, false)) return true;
    wanted = std::min(seen * 4, kMaxGameBytes + 1);
  }
  refuse_large_game(chunk);
  chunk.fault->line = place_.line;
  chunk.fault->column = place_.column;
  in_large_game_ = true;
  return true;
}

bool TextSplitter::cut_in_raw_bytes(Input& input, Chunk& chunk) {
  const std::string_view bytes = input.buffered();
  if (is_utf16_text()) return false;
  const std::size_t cut = last_certain_cut(bytes, state_);
  if (cut == 0) return false;
  move_into_chunk(input, cut, chunk);
  place_ = {place_.line + count_line_breaks(chunk.bytes), 1};
  // Decode the end of this chunk, to give its encoding to the next chunk as a hint.
  constexpr std::size_t kTail = 512;
  const std::string_view whole = chunk.bytes;
  probe_.decode(whole.substr(cut > kTail ? next_line(whole, cut - kTail) : 0), hints_);
  hints_.previous = probe_.hints_at(probe_.text().size()).previous;
  return true;
}

bool TextSplitter::cut_by_reading(Input& input, Chunk& chunk, bool eager) {
  probe_.decode(is_utf16_text() ? input.buffered() : without_half_character(input.buffered()),
                hints_);
  std::string_view text = probe_.text();
  // Read only whole lines, because half a line may mean something else than the whole line. A final
  // CR may be half of a CRLF.
  if (text.ends_with('\r') && contains(text, "\n")) text.remove_suffix(1);
  const std::size_t whole_lines = line_start(text, text.size());
  if (whole_lines > 0 || eager) text = text.substr(0, whole_lines);
  TextState state = state_;
  const std::size_t cut = find_cut_by_reading(text, state, eager);
  if (cut == 0) return false;
  state_ = state;
  place_ = Locator(text, place_).place_of(cut);
  hints_ = probe_.hints_at(cut);
  move_into_chunk(input, probe_.byte_offset(cut), chunk);
  return true;
}

/// Skips a game that is too large, a buffer at a time, and counts its lines.
void TextSplitter::skip_large_game(Input& input) {
  constexpr std::size_t kOverlap = 4096;
  if (needs_closing(state_)) state_.last = &loose_text::kSyntax;
  state_ = {.only = state_.only, .last = state_.last, .first_game = false};
  const std::size_t unit = is_utf16_text() ? 2 : 1;
  while (!input.fill(kChunkSize).empty()) {
    const std::string narrow =
        is_utf16_text() ? narrow_utf16(input.buffered(), hints_.forced.value_or(Encoding::kUtf16Le))
                        : "";
    const std::string_view text = is_utf16_text() ? narrow : input.buffered();
    const std::size_t cut = first_cut(text, state_);
    if (cut == 0 && input.ended()) return input.consume(input.buffered().size());
    std::size_t size = cut != 0 ? cut : text.size() - kOverlap;
    if (cut == 0 && text[size - 1] == '\r') --size;
    place_ = {place_.line + count_line_breaks(text.substr(0, size)), 1};
    input.consume(size * unit);
    if (cut != 0) return;
  }
}

}  // namespace

std::unique_ptr<Splitter> text_splitter(const Format& format, std::optional<Encoding> forced) {
  return std::make_unique<TextSplitter>(forced,
                                        TextState{.only = format.syntax, .last = format.syntax});
}

}  // namespace xiangqi
