// Web pages and handouts, as `xiangqi render-html` makes them.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "xiangqi/drawing.hpp"
#include "xiangqi/game.hpp"

namespace xiangqi {

struct PageOptions {
  std::string title{};  ///< By default a lone game's own, or else a general one.
  /// By default each game's own, or else the one that readers of the language expect.
  std::optional<Notation> notation{};
  /// By default characters, which are simplified for `Language::kChinese`.
  std::optional<PieceStyle> style{};
  bool flip = false;     ///< Black at the bottom.
  bool handout = false;  ///< Diagrams for A4, six to a page, with the solutions at the back.
  /// The position that a handout shows, or at which the viewer opens. By default it is the start,
  /// but the viewer opens a broken game at its fault.
  std::optional<int> ply{};
  Language language = Language::kEnglish;
  /// The paths that the games come from. A page of several games takes its default title from them.
  std::vector<std::string> inputs{};
};

/// Not part of the API: it may change in any release.
namespace detail {
struct PagePart;
}  // namespace detail

/// What one game adds to a page, on its way from any thread to its turn in the output.
struct PreparedPage {
  std::shared_ptr<detail::PagePart> part;  ///< Null for a game that the page leaves out.
  std::size_t bytes = 0;                   ///< How much memory the part holds.
};

/// Writes games as one HTML file, which is the bytes of each `add` and then those of `finish`.
class PageWriter {
 public:
  /// Throws `std::invalid_argument` for a negative ply, or an enumerator that does not exist.
  explicit PageWriter(const PageOptions& options = {});
  PageWriter(const PageWriter&) = delete;
  PageWriter& operator=(const PageWriter&) = delete;
  ~PageWriter();

  /// It takes broken games and faults of whole files too, and shows what is wrong with them; a
  /// handout leaves out those that have no position. Throws `std::invalid_argument` for a game that
  /// was made malformed by hand. The page can go on after that.
  [[nodiscard]] std::string add(const Game& game);
  /// The rest of the file. A further `add` begins another.
  [[nodiscard]] std::string finish();

  // `add` in two steps, for a `GameJob`. Many threads may call the first at once.
  [[nodiscard]] PreparedPage prepare(const Game& game) const;
  [[nodiscard]] std::string add_prepared(const PreparedPage& prepared);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// For a program that brings the viewer of this same release itself, as the browser app does. What
// these give may change with the viewer; `format_replay_json` is the form that lasts.
/// One game. It throws as `PageWriter::add` does.
[[nodiscard]] std::string format_viewer_json(const Game& game,
                                             Language language = Language::kEnglish);
/// What it adds to that game's tags about the opening, for a list of games; empty if nothing.
[[nodiscard]] std::string format_viewer_opening(const Game& game,
                                                Language language = Language::kEnglish);
/// A message about that game as the viewer words it at first: with moves in the notation that it
/// shows the game in, and without command-line flags.
[[nodiscard]] std::string format_viewer_message(const Game& game, const Message& message,
                                                Language language = Language::kEnglish);
/// Likewise the words that go ahead of a fault's message, as "move 3 (Red), R1+5: "; or none.
[[nodiscard]] std::string format_viewer_turn(const Game& game, const Diagnostic& fault,
                                             Language language = Language::kEnglish);
/// The Chinese characters that its search takes for one another.
[[nodiscard]] std::string viewer_character_variants();

}  // namespace xiangqi
