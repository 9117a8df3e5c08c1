// Boards and reports, as the program prints them. Each `format_` function returns a finished text.
// The `append_` function beside it is for a `GameJob`, and leaves a gap for the game's number.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "xiangqi/game.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

enum class PieceStyle : std::uint8_t { kWestern, kChinese, kChineseSimplified };

struct DrawOptions {
  /// By default, text has Western letters and SVG has Chinese characters.
  std::optional<PieceStyle> style{};
  bool flip = false;                       ///< Put Black at the bottom.
  bool colour = false;                     ///< Use a terminal's colour codes in text.
  std::optional<Move> last_move{};         ///< The move that `draw_svg` marks.
  std::string title{};                     ///< The title of an SVG diagram.
  Language language = Language::kEnglish;  ///< The language of labels and captions.
};

// These two functions take a `Setup`, so that even a setup that cannot be played from can be shown.
// To draw a `Position`, pass its `setup()`. They throw `std::invalid_argument` for a kind of piece
// that does not exist, and for a last move that is off the board.
[[nodiscard]] std::string draw_text(const Setup& setup, const DrawOptions& options = {});
[[nodiscard]] std::string draw_svg(const Setup& setup, const DrawOptions& options = {});

/// One moment of a game, with all that a picture of it shows.
struct Scene {
  Setup setup;
  std::optional<Position> position;  ///< Nothing if the setup cannot be played from.
  std::optional<Move> last_move;
  std::optional<Ruling> ruling;
  int ply = 0;  ///< How many plies of the main line have been played.
};

/// The moment after `ply` plies of the main line; by default, after all its legal moves.
[[nodiscard]] Scene scene_at(const Game& game, std::optional<int> ply = {},
                             const RefereeSettings& settings = {});
/// "Red to move", "Black to move, in check", or how the game has ended.
[[nodiscard]] Message caption_of(const Scene& scene);
/// `draw_svg` with the scene's own last move and ruling.
[[nodiscard]] std::string draw_scene_svg(const Scene& scene, const DrawOptions& options = {});

struct ReportOptions {
  bool board = false;   ///< Draw the position of the fault.
  bool colour = false;  ///< Use a terminal's colour codes.
  Language language = Language::kEnglish;
};

/// One of the game's diagnostics as `xiangqi validate` prints it, in several lines: the file, line
/// and game, the message, the quoted source, and what would repair it. A game from a pipe or
/// from memory is also named by its tag Source, or else by its `title_of`.
[[nodiscard]] std::string format_diagnostic(const Game& game, const Diagnostic& diagnostic,
                                            const ReportOptions& options = {});
void append_diagnostic(NumberedText& out, const Game& game, const Diagnostic& diagnostic,
                       const ReportOptions& options = {});

/// The game's line of `xiangqi validate --json`, without the line break.
[[nodiscard]] std::string format_verdict_json(const Game& game,
                                              Language language = Language::kEnglish);
void append_verdict_json(NumberedText& out, const Game& game,
                         Language language = Language::kEnglish);

/// A line for each of the game's repairs, as `xiangqi repair` prints them.
[[nodiscard]] std::string format_repairs(const Game& game, Language language = Language::kEnglish);
/// The lines of `repair --report`: a JSON object and a line feed for each of the game's repairs.
[[nodiscard]] std::string repairs_json(const Game& game, Language language = Language::kEnglish);

/// The options of `xiangqi replay`.
struct ReplayOptions {
  std::optional<Notation> notation{};  ///< By default the game's own notation, or else Chinese.
  Language language = Language::kEnglish;
  RefereeSettings referee{};      ///< The settings that the game was read with.
  bool variations = false;        ///< Show the variations too.
  bool explain = false;           ///< Go through each repetition that is ruled on, move by move.
  std::optional<int> last_ply{};  ///< Stop after this many plies.
  bool boards = false;            ///< In text, draw every position.
  DrawOptions board{};            ///< How the boards look, and whether text has colour.
};

/// The game move by move, as `xiangqi replay` prints it.
void append_replay(NumberedText& out, const Game& game, const ReplayOptions& options = {});
/// The game's line of `xiangqi replay --json`, without the line break.
[[nodiscard]] std::string format_replay_json(const Game& game, const ReplayOptions& options = {});
void append_replay_json(NumberedText& out, const Game& game, const ReplayOptions& options = {});

}  // namespace xiangqi
