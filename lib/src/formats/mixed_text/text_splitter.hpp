// Cutting a text file between games.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

#include "formats/mixed_text/decoded_text.hpp"
#include "formats/reader.hpp"

namespace xiangqi {

/// Takes text up to the end of the file, or to where a binary file was appended.
class TextSplitter : public Splitter {
 public:
  TextSplitter(std::optional<Encoding> forced, TextState state)
      : hints_{forced, {}, {}}, state_(std::move(state)) {}

  bool next(Input& input, Chunk& chunk) override;

 private:
  bool cut_quickly(Input& input, Chunk& chunk);
  bool cut_by_reading(Input& input, Chunk& chunk, bool eager);
  void pass_over_game(Input& input);

  EncodingHints hints_;
  TextState state_;
  LineAndColumn place_;
  DecodedText probe_;
  bool in_large_game_ = false;
  std::optional<std::uint64_t> first_offset_;
  bool ended_ = false;
};

}  // namespace xiangqi
