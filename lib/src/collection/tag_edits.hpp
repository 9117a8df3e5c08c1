// Tags that the user sets or drops in every game.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/game.hpp"

namespace xiangqi {

/// A list of tags to set or drop. Tag names are matched regardless of case.
class TagEdits {
 public:
  // Both functions accept invalid UTF-8, and throw `WrongArgument` for a bad name, value or
  // conflict.
  void set(std::string_view name, std::string_view value);
  void drop(std::string_view name);

  [[nodiscard]] bool empty() const { return edits_.empty(); }
  /// Whether the tag is set or dropped.
  [[nodiscard]] bool covers(std::string_view name) const { return find(name) != nullptr; }
  [[nodiscard]] bool drops(std::string_view name) const;

  void apply(Game& game) const;

 private:
  struct Edit {
    std::string name;
    std::optional<std::string> value;  // The new value, or nothing to drop the tag.
  };
  [[nodiscard]] const Edit* find(std::string_view name) const;
  void add(Edit edit);

  std::vector<Edit> edits_;
};

}  // namespace xiangqi
