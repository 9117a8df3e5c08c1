// Boards and reports, as the program prints them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "xiangqi/game.hpp"

namespace xiangqi {

enum class PieceStyle : std::uint8_t { kWestern, kChinese, kChineseSimplified };

struct DrawOptions {
  /// By default, Western letters in text and Chinese characters in SVG.
  std::optional<PieceStyle> style{};
  bool flip = false;    ///< Black at the bottom.
  bool colour = false;  ///< A terminal's colour codes, in text.
  // For SVG.
  std::optional<Move> last_move{};
  std::string title{};

  Language language = Language::kEnglish;  ///< Of labels and captions.
};

// A setup need not be playable, so that a refused one can be shown; a position's is `setup()`.
// These throw `std::invalid_argument` for a kind that does not exist, and the second for a last
// move off the board.
[[nodiscard]] std::string draw_text(const Setup& setup, const DrawOptions& options = {});
[[nodiscard]] std::string draw_svg(const Setup& setup, const DrawOptions& options = {});

struct ReportOptions {
  bool board = false;   ///< Draw the position of the fault.
  bool colour = false;  ///< A terminal's colour codes.
  Language language = Language::kEnglish;
};

/// One of the game's diagnostics as `xiangqi validate` prints it, in several lines: the file, line
/// and game, the message, the quoted source, and what would mend it.
[[nodiscard]] std::string format_diagnostic(const Game& game, const Diagnostic& diagnostic,
                                            const ReportOptions& options = {});
/// The game's line of `xiangqi validate --json`, without the line break.
[[nodiscard]] std::string format_verdict_json(const Game& game,
                                              Language language = Language::kEnglish);

struct ReplayOptions {
  std::optional<Notation> notation{};
  Language language = Language::kEnglish;
  RefereeSettings referee{};  ///< Those that the game was read with.
  bool variations = false;
  bool explain = false;
};
/// The game's line of `xiangqi replay --json`, without the line break.
[[nodiscard]] std::string format_replay_json(const Game& game, const ReplayOptions& options = {});

}  // namespace xiangqi
