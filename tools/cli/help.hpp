// What -h and --help print.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace xiangqi::cli {

[[nodiscard]] std::string program_help(const About& program, const std::vector<Option>& options,
                                       const Commands& commands);
/// What --help prints: the examples and every option.
[[nodiscard]] std::string command_help(const About& command, const std::vector<Option>& options);
/// What -h prints, which fits on one screen: the examples and the command's own options. The other
/// options are only named.
[[nodiscard]] std::string short_command_help(const About& command,
                                             const std::vector<Option>& options);

/// Appends a colon to the text, in the form that the program's language uses.
[[nodiscard]] std::string as_heading(const std::string& text);

/// Whether this is a continuation byte of UTF-8: any byte of a character but the first.
constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

}  // namespace xiangqi::cli
