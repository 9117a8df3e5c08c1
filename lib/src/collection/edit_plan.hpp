// Tidying: the edits that are applied to every game of a collection.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "collection/name_table.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/tidying.hpp"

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

  /// Sets and drops the tags in the game. Numbered forms such as Date_2 are dropped too, and an
  /// edit of Result also changes `Game::result`.
  void apply(Game& game) const;

 private:
  struct Edit {
    std::string name;
    std::optional<std::string> value;  // The new value, or nothing to drop the tag.
  };
  [[nodiscard]] const Edit* find(std::string_view name) const;
  /// Stores the edit. Throws `WrongArgument` if the same tag already has a different edit.
  void add(Edit edit);

  std::vector<Edit> edits_;
};

/// The edits that the user asked for. They are applied in the order of these members.
struct EditPlan {
  bool no_variations = false;
  bool no_comments = false;
  TagEdits tags;
  /// Each text to replace in tags and comments, with its replacement.
  std::vector<std::pair<std::string, std::string>> replacements;
  /// Rewrite dates in PGN's form, remove padding from names, and move teams out of players' names.
  bool normalizes = false;
  /// The table by which players, annotators and authors are renamed.
  std::optional<NameTable> names;
  std::optional<ChineseScript> script;
};

/// Edits the game, and counts what was changed. Applying the same plan again changes nothing,
/// unless a replacement brings in the text that it replaces.
EditCounts apply_edits(const EditPlan& plan, Game& game);

}  // namespace xiangqi
