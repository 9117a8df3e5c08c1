// The library's options, from the objects of tools/web/module/api.ts as JSON. The module has
// checked the type of each value; a name that is not known throws `std::invalid_argument`.
#pragma once

#include <string_view>

#include "xiangqi/page.hpp"
#include "xiangqi/reading.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi::wasm {

struct Options {
  ReadOptions read;
  WriteOptions write;  ///< Its notation and variations also hold for a replay.
  PageOptions page;
  bool lists_skipped = false;
  bool explain = false;
};

[[nodiscard]] Options options_from(std::string_view json);

}  // namespace xiangqi::wasm
