// Boards and reports, as the program prints them. Each `format_` function returns a finished text.
// The `append_` function beside it is for a `GameJob`, and leaves a gap for the game's number.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "xiangqi/game.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

enum class PieceStyle : std::uint8_t { kWestern, kChinese, kChineseSimplified };
inline constexpr std::array kPieceStyles{PieceStyle::kWestern, PieceStyle::kChinese,
                                         PieceStyle::kChineseSimplified};
/// The name that scripts see, such as "chinese-simplified".
[[nodiscard]] std::string_view name(PieceStyle style);
/// Simplified characters for `Language::kChinese`, and traditional characters for any other
/// language.
[[nodiscard]] PieceStyle usual_piece_style(Language language);

/// The colours of a picture. In each theme but `kWood`, Black's pieces are dark and Red's are
/// light.
enum class Theme : std::uint8_t {
  kWhite,  ///< Red and black pieces on a white board.
  kWood,   ///< Light pieces on a wooden board, as in the viewer.
  kMono,   ///< Black and white only, for print.
};
inline constexpr std::array kThemes{Theme::kWhite, Theme::kWood, Theme::kMono};
/// The name that scripts see, such as "mono".
[[nodiscard]] std::string_view name(Theme theme);
[[nodiscard]] std::optional<Theme> theme_named(std::string_view text);

// The width of a picture, in pixels.
inline constexpr int kMinPictureWidth = 100;
inline constexpr int kUsualPictureWidth = 600;
inline constexpr int kMaxPictureWidth = 4000;

struct DrawOptions {
  /// By default, text has Western letters and a picture has Chinese characters.
  std::optional<PieceStyle> style{};
  bool flip = false;                       ///< Put Black at the bottom.
  bool colour = false;                     ///< Use a terminal's colour codes in text.
  std::optional<Move> last_move{};         ///< The move that `draw_svg` and `draw_png` mark.
  std::string title{};                     ///< The title of an SVG diagram.
  Language language = Language::kEnglish;  ///< The language of labels and captions.

  // These options apply only to pictures.
  Theme theme = Theme::kWhite;
  /// The notation for which the board's edges are labelled. By default it suits the pieces.
  std::optional<Notation> notation{};
  /// In pixels. By default it is `kUsualPictureWidth` for PNG and GIF, and 564 for SVG.
  std::optional<int> width{};
  std::vector<Move> arrows{};
  std::vector<Point> marks{};
};

// These functions take a `Setup`, so that even a setup that cannot be played from can be shown.
// To draw a `Position`, pass its `setup()`. They throw `std::invalid_argument` for a kind of piece
// that does not exist, a point that is off the board, or an option that is out of range.
[[nodiscard]] std::string draw_text(const Setup& setup, const DrawOptions& options = {});
[[nodiscard]] std::string draw_svg(const Setup& setup, const DrawOptions& options = {});
/// Returns the bytes of a PNG file.
[[nodiscard]] std::string draw_png(const Setup& setup, const DrawOptions& options = {});

// These two functions read what a user typed for `DrawOptions::marks` and `arrows`. Ranks count
// from 0, unless `labels` is a notation that counts them from 1.
/// Reads a point such as "e4". Throws `std::invalid_argument` for any other text.
[[nodiscard]] Point parse_mark(std::string_view text, std::optional<Notation> labels = {});
/// Reads any two points, such as "h2e2", or else a legal move of either side in any notation. For
/// any other text it returns the reason.
[[nodiscard]] std::variant<Move, Message> parse_arrow(const Setup& setup, std::string_view text,
                                                      std::optional<Notation> labels = {});

/// One moment of a game, with all that a picture of it shows.
struct Scene {
  Setup setup;
  std::optional<Position> position;  ///< Nothing if the setup cannot be played from.
  std::optional<Move> last_move;
  std::optional<Ruling> ruling;
  int ply = 0;  ///< How many plies of the main line have been played.
};

/// Whether the record has a start position to draw, even if no game can be played from it. That is
/// false if, for example, its FEN cannot be read.
[[nodiscard]] bool has_start_to_show(const Game& game);
/// The moment after `ply` plies of the main line; by default, after all its legal moves.
[[nodiscard]] Scene scene_at(const Game& game, std::optional<int> ply = {},
                             const RefereeSettings& settings = {});
/// "Red to move", "Black to move, in check", or how the game has ended.
[[nodiscard]] Message caption_of(const Scene& scene);
/// `draw_svg` with the scene's own last move and ruling.
[[nodiscard]] std::string draw_scene_svg(const Scene& scene, const DrawOptions& options = {});
/// `draw_png` with the scene's own last move.
[[nodiscard]] std::string draw_scene_png(const Scene& scene, const DrawOptions& options = {});

// The time for which an animation shows each position, in milliseconds. Browsers slow down
// anything quicker than the least.
inline constexpr int kMinFrameDelay = 20;
inline constexpr int kMaxFrameDelay = 60'000;

struct AnimationOptions {
  DrawOptions board{};            ///< Its arrows and marks are in every frame.
  int delay = 1000;               ///< In milliseconds. A GIF rounds it to hundredths of a second.
  std::optional<int> last_ply{};  ///< Stop after this many plies.
};

/// Returns the bytes of a GIF file that plays the legal part of the main line, again and again. It
/// rests on the last position for three times the delay, and for at least three seconds.
[[nodiscard]] std::string draw_gif(const Game& game, const AnimationOptions& options = {});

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
