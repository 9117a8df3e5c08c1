// What a format needs for writing. Writers get games in which every linked move is legal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/program.hpp"
#include "notation/style.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

/// Text with gaps for a game's number, which is known only once the games before it are counted.
class NumberedText {
 public:
  enum class Number : std::uint8_t { kInFile, kInOutput };
  struct Gap {
    std::size_t offset;
    Number number;
  };

  [[nodiscard]] std::string& text() { return text_; }
  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] bool has_gaps() const { return !gaps_.empty(); }
  [[nodiscard]] const std::vector<Gap>& gaps() const { return gaps_; }
  /// The memory that it holds.
  [[nodiscard]] std::size_t bytes() const {
    return text_.capacity() + gaps_.capacity() * sizeof(Gap);
  }
  /// At the end, or so far into what is appended next.
  void leave_gap(Number number, std::size_t ahead = 0) {
    gaps_.push_back({text_.size() + ahead, number});
  }
  void clear();
  /// Fills the gaps and returns the whole text.
  std::string& fill(std::uint64_t in_file, std::uint64_t in_output);

 private:
  std::string text_;
  std::vector<Gap> gaps_;
};

struct WriterSettings {
  std::optional<Notation> notation;
  Program program = Program::kAny;
  bool traditional_only = false;  ///< The output's encoding has no simplified characters.
  bool start_is_known = false;    ///< The user gave the start position, so it need not be repeated.
  std::string_view file;          ///< Where the game came from.
  /// The result after the moves, where it contradicts the tag and is to be kept.
  std::optional<Result> closing_result{};
  bool variations =
      false;  ///< A format of main lines is to cover the whole tree, or say it cannot.
  bool all_losses = false;  ///< A format of bare moves or facts is to report all the rest as lost.
};

struct Output {
  NumberedText& body;
  /// What the format could not hold, such as "variations"; each at most once.
  std::vector<Message>& lost;
};

void lose(Output& out, Message what);
/// Reports each tag with content that is not among those kept.
void lose_other_tags(const Game& game, std::span<const std::string_view> kept, Output& out);
void lose_counters(const Game& game, Output& out);
/// Reports them if there are any.
void lose_variations(const Game& game, Output& out);
/// Reports the comments and the glyphs that there are.
void lose_notes(const Game& game, Output& out);
/// For formats with one comment a move and no glyphs: the comment to write.
[[nodiscard]] std::string plain_comment(const Game& game, NodeId node, Output& out);

/// The notation that the user asked for, or else `fallback`.
[[nodiscard]] Notation notation_or(const WriterSettings& options, Notation fallback);
/// For records: the fallback is the game's own.
[[nodiscard]] Notation record_notation(const Game& game, const WriterSettings& options);

/// Whether the pieces and the side to move are those of the opening position.
[[nodiscard]] bool starts_from_opening(const Game& game);

/// Thrown by a writer for a game that its format cannot hold at all.
struct Unwritable {
  Message reason;
};

}  // namespace xiangqi
