// Makes the library's options from the JSON form of the option objects in tools/web/module/api.ts.
// The TypeScript has already checked the type of each value. An unknown name, such as that of a
// notation, throws `std::invalid_argument`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/drawing.hpp"
#include "xiangqi/page.hpp"
#include "xiangqi/reading.hpp"
#include "xiangqi/solving.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::wasm {

struct Options {
  ReadOptions read;
  WriteOptions write;  ///< A replay also takes its notation and `variations` from here.
  PageOptions page;
  AnimationOptions picture;
  std::string picture_kind;  ///< "png", "svg" or "gif".
  /// A picture's arrows as they were given, because their meaning depends on the position.
  std::vector<std::string> arrows;
  SolveOptions solve;
  bool extracts = false;  ///< As `solve --extract`.
  bool lists_skipped = false;
  bool explain = false;
};

[[nodiscard]] Options options_from(std::string_view json);

}  // namespace xiangqi::wasm
