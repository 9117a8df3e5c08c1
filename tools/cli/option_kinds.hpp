// Kinds of option that several commands have.
#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "formats/format.hpp"
#include "render/boards.hpp"

namespace xiangqi::cli {

inline constexpr int kLargestNumber = 999'999'999;

void add_notation(Options& options, std::string name, std::optional<Notation>& target,
                  const std::string& help);
void add_encoding(Options& options, std::string name, std::optional<Encoding>& target,
                  const std::string& help);
void add_format(Options& options, std::string name, bool for_reading, const Format*& target,
                const std::string& help);
void add_ply(Options& options, std::optional<int>& target, std::string help);
/// --style and --flip.
void add_board_style(Options& options, BoardStyle& style);

}  // namespace xiangqi::cli
