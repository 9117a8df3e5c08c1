#include "cli/command.hpp"

#include "platform/system.hpp"

namespace xiangqi::cli {

void say(std::string_view text) { write_to_standard_error(text); }

}  // namespace xiangqi::cli
