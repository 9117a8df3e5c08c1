// Joining the comments that the copies of a game have at one place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "text/hash.hpp"

namespace xiangqi {

struct HashOfHash {
  std::size_t operator()(Hash hash) const noexcept { return static_cast<std::uint32_t>(hash.low); }
};

class CommentUnion {
 public:
  [[nodiscard]] bool empty() const { return comments_.empty(); }
  void add(std::string comment);
  /// Takes all the comments of another.
  void add_all(CommentUnion& other);
  /// The comments in order, each from a new line, without any that another has as whole clauses,
  /// and without passages that an earlier one has. Spacing makes no difference. A lone comment is
  /// unchanged.
  [[nodiscard]] std::string finish();

 private:
  std::vector<std::string> comments_;
  // By the text without spaces. It is empty until there is a second comment.
  std::unordered_map<Hash, std::size_t, HashOfHash> places_;
};

}  // namespace xiangqi
