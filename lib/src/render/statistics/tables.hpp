#pragma once

#include <string>

#include "search/statistics.hpp"

namespace xiangqi {

/// Aligned tables, most frequent first.
[[nodiscard]] std::string statistics_text(const Statistics& statistics, bool bars,
                                          Language language = Language::kEnglish);
[[nodiscard]] std::string statistics_json(const Statistics& statistics);

}  // namespace xiangqi
