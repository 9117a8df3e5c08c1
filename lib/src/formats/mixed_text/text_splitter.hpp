// Cutting a text file between games.
#pragma once

#include <memory>
#include <optional>

#include "formats/format.hpp"

namespace xiangqi {

/// Takes text up to the end of the file, or to where a binary file was appended. Games of
/// other formats are refused, unless this one has no syntax of its own.
[[nodiscard]] std::unique_ptr<Splitter> text_splitter(const Format& format,
                                                      std::optional<Encoding> forced);

}  // namespace xiangqi
