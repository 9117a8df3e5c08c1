// Cutting a text file between games.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/reading.hpp"

namespace xiangqi {

/// How one text format finds the places where a game begins. Each returns 0 if it finds none.
struct CutFinder {
  /// Looks at bytes that are not UTF-16 for the last place where a cut is certain.
  std::size_t (*last_certain_cut)(std::string_view bytes, TextState& state);
  /// Reads decoded text that may stop in the middle of a game, and returns the start of that game,
  /// setting the state there. If `eager`, a last game that has ended counts as whole.
  std::size_t (*last_cut)(std::string_view text, TextState& state, bool eager);
  /// For passing over a game that is too large: the first place where another may begin.
  std::size_t (*first_cut)(std::string_view bytes, const TextState& state);
};

class TextSplitter : public Splitter {
 public:
  TextSplitter(const CutFinder& finder, std::optional<Encoding> forced, TextState state = {})
      : finder_(finder), hints_{forced, {}, {}}, state_(state) {}

  bool next(Input& input, Chunk& chunk) override;

 private:
  bool cut_quickly(Input& input, Chunk& chunk);
  bool cut_by_reading(Input& input, Chunk& chunk, bool eager);
  void pass_over_game(Input& input);

  CutFinder finder_;
  EncodingHints hints_;
  TextState state_;
  LineAndColumn place_;
  DecodedText probe_;
  bool in_large_game_ = false;
};

}  // namespace xiangqi
