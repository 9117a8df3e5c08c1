// The options of every command that reads games, and some options that several commands share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::cli {

struct CommonOptions {
  JobOptions job;
  ReadOptions reading{.threads = 0};
  std::optional<Notation> notation;  ///< The notation in which the command writes moves.
  std::optional<std::string> output;
  bool force = false;
  bool quiet = false;
  bool shows_all_faults = false;
  bool lists_skipped = false;
  enum class Colour : std::uint8_t { kAuto, kAlways, kNever } colour = Colour::kAuto;
};
void declare_common_options(Options& options, CommonOptions& common);

/// The upper limit of a numeric option that has no natural limit.
inline constexpr int kLargestNumber = 999'999'999;

/// Declares an option that takes one of these encodings, under any of its usual names.
void add_encoding(Options& options, std::string name,
                  const std::vector<std::string_view>& encodings, std::string& target,
                  const std::string& help);
/// Declares an option that takes one of `names`. `value` is its placeholder in the help.
void add_name(Options& options, std::string name, std::string value,
              const std::vector<std::string>& names, std::string& target, const std::string& help);
/// Declares --ply.
void add_ply(Options& options, std::optional<int>& target, std::string help);

/// Declares --style, whose default is `usual`, and --flip.
void add_board_style(Options& options, std::optional<PieceStyle>& style, bool& flip,
                     PieceStyle usual);
/// Declares --theme.
void add_theme(Options& options, std::optional<Theme>& theme);

/// Splits an option's value at Western and Chinese commas. An empty value is one empty item.
[[nodiscard]] std::vector<std::string> comma_separated(const std::string& list);

}  // namespace xiangqi::cli
