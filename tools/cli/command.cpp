#include "cli/command.hpp"

#include <cstdio>

namespace xiangqi::cli {

void say(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace xiangqi::cli
