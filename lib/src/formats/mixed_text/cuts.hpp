// Places where a game certainly begins, found in bytes of an unknown encoding without reading them.
// Each function returns 0 if it finds none. The bytes must not be UTF-16.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/reader.hpp"

namespace xiangqi {

/// Sets the state there.
[[nodiscard]] std::size_t last_certain_cut(std::string_view bytes, TextState& state);
/// For passing over a game that is too large: the first place where another may begin.
[[nodiscard]] std::size_t first_cut(std::string_view bytes, const TextState& state);

}  // namespace xiangqi
