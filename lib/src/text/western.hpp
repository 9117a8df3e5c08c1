// Recognising Windows-1252. Nearly any bytes are valid in it, so it goes by how West European
// words are spelled and punctuated.
#pragma once

#include <cstdint>
#include <string_view>

namespace xiangqi {

struct Western {
  enum Evidence : std::uint8_t {
    kNone,    ///< Or some byte makes no sense.
    kSome,    ///< Signs, or two accents together, which may also be a Chinese character.
    kStrong,  ///< A lone accented letter in a word.
  };
  Evidence evidence = kNone;
  /// The accented words have the shape of Vietnamese syllables, whose old encodings (Windows-1258,
  /// VNI, TCVN3) give the same bytes other meanings.
  bool may_be_vietnamese = false;
};

[[nodiscard]] Western judge_western(std::string_view bytes);

}  // namespace xiangqi
