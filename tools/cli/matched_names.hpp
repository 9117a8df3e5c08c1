// Who it is that --player matches. A part of a name may fit several people, and a record that mixes
// them should say so.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "search/query.hpp"

namespace xiangqi::cli {

struct MatchedPlayer {
  std::optional<Side> side;  ///< Nothing if both players match.
  std::string name;          ///< As written, without a team.
};

/// For a game that passes the query.
[[nodiscard]] MatchedPlayer find_player(const Query& query, const Game& game);

class MatchedNames {
 public:
  void add(const MatchedPlayer& player);
  void summarise(std::string& notes) const;

 private:
  struct Name {
    std::string as_written;
    std::uint64_t games = 0;
  };
  std::map<std::string, Name> names_;  // By their search form.
  std::uint64_t on_both_sides_ = 0;
};

}  // namespace xiangqi::cli
