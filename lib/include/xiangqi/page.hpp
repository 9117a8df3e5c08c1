// Web pages, handouts, books and quizzes, as `xiangqi render-html` makes them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "xiangqi/drawing.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

enum class Paper : std::uint8_t { kA4, kA5 };

struct PageOptions {
  /// By default the game's own title if there is only one game, and otherwise a general title.
  std::string title{};
  /// By default each game's own notation, or else the notation that readers of the language expect.
  std::optional<Notation> notation{};
  /// By default the pieces are Chinese characters, which are simplified for `Language::kChinese`.
  std::optional<PieceStyle> style{};
  /// Put Black at the bottom. Without this, a handout has the side to move at the bottom.
  bool flip = false;
  /// Make a handout to print: six diagrams to an A4 page, with the solutions at the back.
  bool handout = false;
  /// The position that a handout shows, or at which the viewer opens. By default it is the start,
  /// but the viewer opens a broken game at its fault. A book has a diagram there.
  std::optional<int> ply{};
  Language language = Language::kEnglish;
  /// The paths that the games come from. A page of several games takes its default title from them.
  std::vector<std::string> inputs{};
  /// By default the viewer's board is `Theme::kWood`, and a diagram on paper is `Theme::kWhite`.
  std::optional<Theme> theme{};
  /// In a handout, show each title above its diagram, and not only with the solution.
  bool titles = false;
  /// Make a book to print: each game in two columns, with its comments, variations and diagrams.
  bool book = false;
  Paper paper = Paper::kA4;          ///< The size of a book's pages.
  std::vector<int> diagram_plies{};  ///< Further plies after which a book has a diagram.
  /// Make a quiz: problems that a pupil solves on the board, from the position at `ply`. Each is
  /// solved as it is added, which may take a few seconds.
  bool quiz = false;
};

/// Not part of the API: it may change in any release.
namespace detail {
struct PagePart;
}  // namespace detail

/// What one game adds to a page. `PageWriter::prepare` makes it on any thread, and `add_prepared`
/// takes it in output order.
struct PreparedPage {
  std::shared_ptr<detail::PagePart> part;  ///< Null for a game that the page leaves out.
  std::size_t bytes = 0;                   ///< How much memory the part holds.
  /// True in a handout if no legal move follows the diagram. True in a quiz, which then leaves the
  /// problem out, if there is neither a sound recorded line nor a forced mate.
  bool lacks_solution = false;
  /// True in a quiz if the problem has too many mates to list, so that only one line is accepted.
  bool lacks_other_mates = false;
  /// True in a quiz that does not follow the recorded line, because that has a flaw.
  bool leaves_record = false;
};

/// Writes games as one HTML file, which is the bytes of each `add` and then those of `finish`.
class PageWriter {
 public:
  /// Throws `std::invalid_argument` for a negative ply, an enumerator that does not exist, or
  /// options that ask for more than one of a handout, a book and a quiz.
  explicit PageWriter(const PageOptions& options = {});
  PageWriter(const PageWriter&) = delete;
  PageWriter& operator=(const PageWriter&) = delete;
  ~PageWriter();

  /// Adds a game, and returns the next bytes of the file. Broken games and faults of whole files
  /// are accepted too, and the page shows what is wrong with them, but a handout or a quiz leaves
  /// out a game that has no position. Throws `std::invalid_argument` for a game that was made
  /// malformed by hand. More games may be added after that.
  [[nodiscard]] std::string add(const Game& game);
  /// Returns the rest of the file. A further `add` begins a new file.
  [[nodiscard]] std::string finish();

  // These functions do the work of `add` in two steps, for a `GameJob`. Many threads may call
  // `prepare` at once.
  [[nodiscard]] PreparedPage prepare(const Game& game) const;
  [[nodiscard]] std::string add_prepared(const PreparedPage& prepared);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The functions below are for a program that bundles the viewer of this same release, as the
// browser app does. Their output may change with the viewer. For a stable form, use
// `format_replay_json`.
/// The JSON from which the viewer shows one game. It throws as `PageWriter::add` does.
[[nodiscard]] std::string format_viewer_json(const Game& game,
                                             Language language = Language::kEnglish);
/// The JSON about the game's opening that the viewer adds to the game's tags, for use in a list of
/// games. It is empty if the viewer adds nothing.
[[nodiscard]] std::string format_viewer_opening(const Game& game,
                                                Language language = Language::kEnglish);
/// A message about the game as the viewer first shows it: with moves in the notation in which the
/// viewer opens the game, and without command-line flags.
[[nodiscard]] std::string format_viewer_message(const Game& game, const Message& message,
                                                Language language = Language::kEnglish);
/// The words that the viewer puts before a fault's message, such as "move 3 (Red), R1+5: ". They
/// may be empty.
[[nodiscard]] std::string format_viewer_turn(const Game& game, const Diagnostic& fault,
                                             Language language = Language::kEnglish);
/// The JSON from which the viewer draws boards: the shapes and colours of every picture.
[[nodiscard]] const std::string& viewer_board_json();
/// The Chinese characters that the viewer's search treats as equal.
[[nodiscard]] std::string viewer_character_variants();

}  // namespace xiangqi
