// What the name of a file promises of its content.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace xiangqi::cli {

/// What a command writes.
struct Content {
  std::string_view name;  ///< Of its format; empty for plain text.
  std::string_view extension = ".txt";
  bool is_text = true;
  const Format* format = nullptr;  ///< If it is games.
};

inline constexpr Content kJsonLines{"JSON", ".jsonl"};

/// A warning, if the extension is known to stand for something else.
[[nodiscard]] std::optional<std::string> broken_promise(std::string_view path,
                                                        const Content& content);

}  // namespace xiangqi::cli
