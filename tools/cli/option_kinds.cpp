#include "cli/option_kinds.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "messages/words.hpp"

namespace xiangqi::cli {

void add_notation(Options& options, std::string name, std::optional<Notation>& target,
                  const std::string& help) {
  std::vector<std::string> names;
  names.reserve(kNotations.size());
  for (const Notation notation : kNotations) names.emplace_back(xiangqi::name(notation));
  options.choice(std::move(name), "NAME", names, help,
                 [&](std::size_t i) { target = kNotations[i]; });
}

void add_encoding(Options& options, std::string name, std::optional<Encoding>& target,
                  const std::string& help) {
  std::vector<std::string> names{"utf-8", "utf-16le", "utf-16be", "gb18030", "gbk", "big5"};
  // These are not for writing, as they would turn Chinese moves into question marks.
  if (!name.starts_with("output")) names.insert(names.end(), {"windows-1252", "windows-1258"});
  options
      .add(std::move(name), "NAME", help + ": " + list_of(names, "or"),
           [&target, names](const std::string& text) {
             target = encoding_named(text);
             if (!target ||
                 std::find(names.begin(), names.end(), xiangqi::name(*target)) == names.end())
               throw UsageError(fmt::format("\"{}\" is not one of {}", text, list_of(names, "or")));
           })
      .choices = names;
}

void add_format(Options& options, std::string name, bool for_reading, const Format*& target,
                const std::string& help) {
  std::vector<std::string> names;
  for (const Format& format : formats()) {
    if (for_reading ? format.read != nullptr : format.write != nullptr)
      names.emplace_back(format.name);
  }
  options.choice(std::move(name), "FORMAT", names, help,
                 [&target, names](std::size_t i) { target = format_named(names[i]); });
}

void add_ply(Options& options, std::optional<int>& target, std::string help) {
  options.number("ply", "N", 0, kLargestNumber, std::move(help),
                 [&](int number) { target = number; });
}

void add_board_style(Options& options, BoardStyle& style) {
  options.choice("style", "NAME", {"chinese", "western", "ascii"},
                 fmt::format("Show pieces as characters or as letters (default: {})",
                             style.chinese ? "chinese" : "ascii"),
                 [&](std::size_t i) { style.chinese = i == 0; });
  options.flag("flip", style.flip, "Show the board from Black's side");
}

}  // namespace xiangqi::cli
