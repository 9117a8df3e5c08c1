// The public options for reading, checked and put into the library's own terms.
#pragma once

#include <functional>
#include <string>

#include "check/policy.hpp"
#include "pipeline/feeder.hpp"
#include "xiangqi/reading.hpp"

namespace xiangqi {

struct ReadPlan {
  ReadSettings settings;
  CheckOptions check;
  std::string name;                  ///< Never empty.
  int threads = 1;                   ///< 0 for one on each core.
  std::function<bool()> keep_going;  ///< Never null.
  Language language = Language::kEnglish;
  std::function<void()> while_waiting;  ///< Never null.
  std::function<void(const SkippedFile&)> on_skipped;
};

// These throw `std::invalid_argument` for a wrong option.
[[nodiscard]] CheckOptions check_options_for(const ReadOptions& options);
[[nodiscard]] ReadPlan plan_for(const ReadOptions& options);

}  // namespace xiangqi
