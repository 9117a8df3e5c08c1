// What --help prints.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace xiangqi::cli {

[[nodiscard]] std::string program_help(const About& program, const std::vector<Option>& options,
                                       const Commands& commands);
[[nodiscard]] std::string command_help(const About& command, const std::vector<Option>& options);

/// With the colon of the program's language.
[[nodiscard]] std::string as_heading(const std::string& text);

/// Whether a byte of UTF-8 is one of those after a character's first.
constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

}  // namespace xiangqi::cli
