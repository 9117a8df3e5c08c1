// Operations on whole collections of games: merging, sorting and tidying. api/ builds the public
// functions from these parts:
//   copy_facts     extracts the players, date, round and winner that identify a game;
//   copy_groups    (this file) decides which records are copies of one game;
//   compatibility  finds the compatible records without comparing every pair;
//   game_union     merges the copies of a game, using tag_union and comment_union;
//   likenesses     finds misspelt names and near copies among the games that were not merged;
//   containment    tells whether copies hold all that a record has, for `diff`;
//   words          compares texts regardless of their spacing;
//   packed_game    serialises games, so that they can be stored until they are merged;
//   keys           gives the values by which games are sorted, split and counted;
//   edit_plan      tidies the tags and text of each game, renaming players by a name_table.
//
// Two records are compatible if their facts agree, and their main lines are equal or one is a
// truncation of the other. Compatibility is not transitive: a record without a date is compatible
// with the games of every year. So two records are grouped only if they are compatible with each
// other and with exactly the same other records. That rule does not depend on the order of the
// input, and never joins two different games through a third record. Records with equal main lines
// are grouped first, as they are the better evidence, and then truncated records. Both steps repeat
// until merging the output again would change nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "collection/copy_facts.hpp"
#include "text/hash.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/merging.hpp"

namespace xiangqi {

/// A truncated copy needs this many plies to be recognised. A shorter record may be a different
/// game with the same opening.
inline constexpr std::size_t kMinTruncatedPlies = 40;

/// Masters repeat prearranged draws of 50 plies, but a game of this many plies was played only
/// once. If two such records differ in year or round, one of them is wrong: its date is often the
/// day when it was typed in.
inline constexpr int kTooLongToRepeat = 80;

/// The summary of a record that stays in memory until all records have been seen.
struct CopyKey {
  /// A hash of the start position and the first `kMinTruncatedPlies` plies, or of the whole content
  /// of a record without moves. Copies of a game always have the same bucket, so only the records
  /// within a bucket are compared.
  Hash bucket;
  /// A hash of the rest of the main line, the result and the identifying tags as written. A short
  /// record from the opening position that names no player is hashed by its whole content. Records
  /// with the same `bucket` and `rest` are always copies.
  Hash rest;
  /// True if both hashes were computed from the game's mirror image. A game and its mirror image
  /// are both represented by whichever has the smaller bytes.
  bool reflected = false;
};

/// Computes a record's key. Every move in the game's tree must be legal.
[[nodiscard]] CopyKey copy_key(const Game& game, bool match_mirror);
/// The main line after its first `kMinTruncatedPlies` plies, as two bytes for each move.
[[nodiscard]] std::string later_moves(const Game& game, bool reflect);

/// The index of a record, counted from 0 in the order in which the records were added.
using CopyId = std::uint32_t;

/// Partitions records into groups, each of which holds the copies of one game.
class CopyGroups {
 public:
  void add(const CopyKey& key);
  /// Forms the groups. Call it once, after the last `add`. `load` fetches a record, and is called
  /// only for buckets whose records do not all have the same key.
  void settle(const std::function<Game(CopyId)>& load);

  [[nodiscard]] CopyId size() const { return static_cast<CopyId>(reflected_.size()); }
  // The next functions may be called only after `settle`.
  /// The earliest record of the copy's group.
  [[nodiscard]] CopyId first_of(CopyId copy) const { return firsts_[copy]; }
  /// The next record of the copy's group, or 0 after the last.
  [[nodiscard]] CopyId next_of(CopyId copy) const { return next_[copy]; }
  /// Calls `visit(copy, reflect)` for `leader`, and then for each other copy in its group in input
  /// order. `reflect` is true if the copy is the mirror image of the leader.
  template <class Visit>
  void for_each_copy(CopyId leader, Visit&& visit) const {
    visit(leader, false);
    CopyId copy = firsts_[leader];
    do {
      if (copy != leader) visit(copy, reflected_[copy] != reflected_[leader]);
      copy = next_[copy];
    } while (copy != 0);
  }
  /// Pairs of records that have the same moves but were not grouped, sorted by the second record.
  /// Several such records are listed as a chain (A with B, B with C), and not as every pair.
  [[nodiscard]] const std::vector<ApartPair>& apart() const { return apart_; }

 private:
  /// A record's two `CopyKey` hashes and its index, which `settle` sorts.
  struct Entry {
    Hash bucket;
    Hash rest;
    CopyId copy;
  };
  /// Groups the records of one bucket. `distinct` holds the first record with each `CopyKey::rest`.
  void group_bucket(const std::vector<CopyId>& distinct, const std::function<Game(CopyId)>& load,
                    FactReader& reader);

  std::vector<Entry> entries_;
  /// `CopyKey::reflected` for each record.
  std::vector<bool> reflected_;
  std::vector<CopyId> firsts_;  // For each record, the first record of its group.
  // For each record, the next record of its group, or 0 after the last.
  std::vector<CopyId> next_;
  std::vector<ApartPair> apart_;
};

}  // namespace xiangqi
