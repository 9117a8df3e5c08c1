// Merging the comments that several copies of a game have at the same move.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "text/hash.hpp"

namespace xiangqi {

/// Lets a `Hash` be the key of an unordered container.
struct HashOfHash {
  std::size_t operator()(Hash hash) const noexcept { return static_cast<std::uint32_t>(hash.low); }
};

/// Collects the comments for one place in a game, and joins them without repeating any text.
class CommentUnion {
 public:
  [[nodiscard]] bool empty() const { return comments_.empty(); }
  /// Adds a comment unless it is empty. Of two comments that differ only in spacing, the union
  /// keeps the better spaced comment.
  void add(std::string comment);
  /// Moves all the comments of `other` into this union, and leaves `other` empty.
  void add_all(CommentUnion& other);
  /// Joins the comments in order, each starting on a new line. A comment is left out if another
  /// comment contains it as whole clauses, and a passage is left out if an earlier comment has it.
  /// Spacing is ignored in these comparisons. A lone comment is returned unchanged.
  [[nodiscard]] std::string finish();

 private:
  std::vector<std::string> comments_;
  // The index in `comments_` of each comment, by the hash of its text without spaces. The map is
  // empty until a second comment is added.
  std::unordered_map<Hash, std::size_t, HashOfHash> places_;
};

}  // namespace xiangqi
