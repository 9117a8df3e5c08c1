// Advice for a command line that is nearly right: a mistyped name, or a value in the wrong place.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"

namespace xiangqi::cli {

/// The name that `typed` was most likely meant to be. That is the name for which it is a usual
/// synonym, or the name which the fewest slips of typing turn into it, or else the first name that
/// it begins. Returns nothing if no name is close.
[[nodiscard]] std::optional<std::string> nearest_name(std::string_view typed,
                                                      const std::vector<std::string>& names);

/// Appends "did you mean ...?" to a refusal, if there is something to suggest.
[[nodiscard]] std::string with_suggestion(const std::string& refusal,
                                          const std::optional<std::string>& suggestion);

/// The option that takes a value which the option `given` has refused, such as "notation" for
/// `--to iccs`. Returns null if there is none.
[[nodiscard]] const Option* option_meant_for(const std::string& value, const Option& given,
                                             const std::vector<Option>& options);

/// Throws a `UsageError` if a long option is given with one dash. The parser would take "-output"
/// for "-o utput".
void refuse_single_dashes(const std::vector<std::string>& arguments,
                          const std::vector<Option>& options);

/// Throws a `UsageError` that points to --fen or --moves, if the inputs are no files but a position
/// or some moves.
void refuse_game_as_paths(const std::vector<std::string>& inputs);

}  // namespace xiangqi::cli
