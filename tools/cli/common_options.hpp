// The options of every command that reads games, and kinds of option that several have.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "check/checker.hpp"
#include "cli/options.hpp"
#include "formats/format.hpp"
#include "io/pipeline.hpp"
#include "render/board_style.hpp"

namespace xiangqi::cli {

struct CommonOptions {
  InputOptions input;
  CheckOptions check;
  std::optional<Notation> notation;
  std::optional<std::string> output;
  int threads = 0;  ///< 0 for every core.
  bool force = false;
  bool quiet = false;
  bool lists_skipped = false;
  enum class Colour : std::uint8_t { kAuto, kAlways, kNever } colour = Colour::kAuto;
};
void declare_common_options(Options& options, CommonOptions& common);

inline constexpr int kLargestNumber = 999'999'999;

void add_notation(Options& options, std::string name, std::optional<Notation>& target,
                  const std::string& help);
void add_encoding(Options& options, std::string name, bool for_reading,
                  std::optional<Encoding>& target, const std::string& help);
void add_format(Options& options, std::string name, bool for_reading, const Format*& target,
                const std::string& help);
void add_ply(Options& options, std::optional<int>& target, std::string help);
/// --style and --flip. What `style` holds is the default; its language becomes the program's.
void add_board_style(Options& options, BoardStyle& style);

}  // namespace xiangqi::cli
