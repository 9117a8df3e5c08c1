// Cutting a text file between games.
#pragma once

#include <memory>
#include <optional>

#include "formats/format.hpp"

namespace xiangqi {

/// Makes a splitter that takes text up to the end of the file, or up to an appended binary file. If
/// `format` has a syntax, games in any other syntax are refused.
[[nodiscard]] std::unique_ptr<Splitter> text_splitter(const Format& format,
                                                      std::optional<Encoding> forced);

}  // namespace xiangqi
