// What the members of a JSON record mean. Either parser's events go straight into the tree.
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

class RecordBuilder {
 public:
  /// Faults are reported at `offset`, where the record begins.
  RecordBuilder(Record& record, std::uint32_t offset) : record_(record), place_{offset, 0} {}

  /// The text must last until the next key.
  void key(std::string_view text);
  void string(std::string_view value);
  void number(const std::string& text);
  /// True or false. Members that we do not know are passed over; known ones of the wrong type are
  /// refused.
  void other_value();
  void start_object();
  void start_array();
  void end_object();
  void end_array();
  /// Then no more events may follow.
  [[nodiscard]] bool is_too_deep() const { return too_deep_; }
  void finish(bool parsed_whole);

 private:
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
  struct Frame {
    Part part = Part::kNothing;
    bool has_uci = false;
    NodeId node = kRoot;  // For a line, its last move so far.
  };

  [[nodiscard]] bool in(Part part) const { return frame_.part == part; }
  /// As `==`, which is too often a call.
  [[nodiscard]] XIANGQI_ALWAYS_INLINE bool is_key(std::string_view word) const {
    return key_.size() == word.size() && std::memcmp(key_.data(), word.data(), word.size()) == 0;
  }
  void enter(Part part, NodeId node = kRoot);
  void skip();
  void refuse(Message message);
  /// For text that is not kept.
  XIANGQI_ALWAYS_INLINE void warn_if_ignored_moves(std::string_view text) {
    constexpr std::size_t kShortestTwoMoves = 9;
    if (text.size() < kShortestTwoMoves) return;
    // A move's own text is short enough for two words to hold it.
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
  void read_uci(std::string_view value);
  void read_move_text(std::string_view value);
  void read_move_member(std::string_view value);
  void read_record_member(std::string_view value);

  Record& record_;
  Span place_;
  Frame frame_;                      // The innermost,
  std::vector<Frame> outer_frames_;  // and those around it.
  std::string_view key_;
  std::uint64_t known_tags_ = 0;  // A bit for each `KnownTag::index`.
  std::unordered_set<std::string> other_tags_;
  std::optional<std::string> version_;
  bool has_moves_ = false;
  bool has_start_ = false;
  // A bad move has no points, so a broken game's moves are all read from their "text".
  bool reads_text_ = false;
  bool too_deep_ = false;
};

}  // namespace xiangqi::jsonl
