// The meaning of the members of a JSON record.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "game/record.hpp"
#include "text/strings.hpp"

namespace xiangqi::jsonl {

/// Builds a `Record` straight from the events of either JSON parser, without an intermediate JSON
/// document.
class RecordBuilder {
 public:
  /// Faults are reported at `offset`, where the record begins.
  RecordBuilder(Record& record, std::uint32_t offset) : record_(record), place_{offset, 0} {}

  /// Takes the key of the next member. The text must stay valid until the next call of `key`.
  void key(std::string_view text);
  void string(std::string_view value);
  void number(const std::string& text);
  /// Takes a boolean, or any other value that has no meaning where it stands. An unknown member is
  /// ignored, and a known member of the wrong type is an error.
  void other_value();
  void start_object();
  void start_array();
  void end_object();
  void end_array();
  /// Whether the nesting has exceeded the limit. If so, the parser must send no more events.
  [[nodiscard]] bool is_too_deep() const { return too_deep_; }
  /// Checks the version and the required members. `parsed_whole` is false if the parser stopped
  /// early.
  void finish(bool parsed_whole);

 private:
  /// The kinds of object and array in a record. `kNothing` is outside the record, `kLine` is an
  /// array of moves, and `kVariations` is an array of lines.
  enum class Part : std::uint8_t {
    kNothing,
    kRecord,
    kTags,
    kLine,
    kMove,
    kNags,
    kVariations,
    kUnknown
  };
  /// An object or an array that has begun and not yet ended.
  struct Frame {
    Part part = Part::kNothing;
    /// For a move, true once its "uci" member has been read, or its "text" if `reads_text_` is set.
    bool has_uci = false;
    // The move that the frame belongs to. For a line, this is its last move so far.
    NodeId node = kRoot;
  };

  /// Whether the innermost open object or array is of this kind.
  [[nodiscard]] bool in(Part part) const { return frame_.part == part; }
  /// The same as `key_ == word`. The compiler often does not inline that operator, and this test
  /// runs for every move.
  [[nodiscard]] XIANGQI_ALWAYS_INLINE bool is_key(std::string_view word) const {
    return key_.size() == word.size() && std::memcmp(key_.data(), word.data(), word.size()) == 0;
  }
  /// Pushes a frame for an object or an array, or abandons the record if the nesting is too deep.
  void enter(Part part, NodeId node = kRoot);
  /// Enters an object or an array that has no meaning where it stands.
  void skip();
  void refuse(Message message);
  /// Warns if text that the game will not keep seems to hold moves. This part is only a quick test
  /// for a space, which two moves would have between them.
  XIANGQI_ALWAYS_INLINE void warn_if_ignored_moves(std::string_view text) {
    constexpr std::size_t kShortestTwoMoves = 9;
    if (text.size() < kShortestTwoMoves) return;
    // Most texts here are a single move of at most 16 bytes. Test those for a space with two 64-bit
    // loads, using the usual bit trick that finds a zero byte.
    const auto has_space = [](const char* bytes) {
      const auto word = load<std::uint64_t>(bytes) ^ 0x2020202020202020U;
      return ((word - 0x0101010101010101U) & ~word & 0x8080808080808080U) != 0;
    };
    if (text.size() > 16 ? contains(text, " ")
                         : has_space(text.data()) || has_space(text.data() + text.size() - 8))
      warn_if_two_moves(text);
  }
  void warn_if_two_moves(std::string_view text);
  void add_tag(std::string_view value);
  /// Sets the current move from its "uci" member, such as "h2e2".
  void read_uci(std::string_view value);
  /// Sets the current move from its "text" member. It is used only if `reads_text_` is set.
  void read_move_text(std::string_view value);
  /// Takes a string member of a move other than "uci" and "text", such as "comment".
  void read_move_member(std::string_view value);
  /// Takes a string member of the record's own object, such as "start_fen" or "result".
  void read_record_member(std::string_view value);

  Record& record_;
  /// An empty span at the start of the record, where all its faults are reported.
  Span place_;
  Frame frame_;                      // The innermost open object or array.
  std::vector<Frame> outer_frames_;  // The frames around `frame_`, outermost first.
  std::string_view key_;
  // The known tags seen so far, with a bit for each `KnownTag::index`.
  std::uint64_t known_tags_ = 0;
  std::unordered_set<std::string> other_tags_;
  std::optional<std::string> version_;
  bool has_moves_ = false;
  bool has_start_ = false;
  // Set by "read_from": "text", which marks a broken game. A bad move may have no coordinates, so
  // all moves of such a game are read from their "text" member, and not from "uci".
  bool reads_text_ = false;
  bool too_deep_ = false;
};

}  // namespace xiangqi::jsonl
