// Labels the moves of repetitions, each only once, and with a limit on the work for one ruling.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "referee/cxa/label.hpp"
#include "referee/cxa/stretch.hpp"

namespace xiangqi::cxa {

/// Labels the moves of repetitions. It caches each result, and limits the work spent on one ruling.
class Labeller {
 public:
  explicit Labeller(Edition edition) : edition_(edition) {}
  /// Makes a labeller that copies results from the cache of `earlier` when it needs them, and never
  /// changes `earlier`.
  explicit Labeller(const Labeller* earlier) : edition_(earlier->edition_), earlier_(earlier) {}

  [[nodiscard]] Edition edition() const { return edition_; }

  /// Renews the budget for a new ruling. A cached label is charged what it first cost, so that no
  /// answer depends on what was asked before.
  void begin_ruling();

  /// The label of a move. The reference is valid until the next `begin_ruling`.
  [[nodiscard]] const LabelResult& label(const StretchPly& ply,
                                         Interpretation interpretation = Interpretation::kUsual);
  /// Whether a move that `label` calls a chase is a joint chase. Nothing if the search reached its
  /// limit.
  [[nodiscard]] std::optional<bool> is_joint(
      const StretchPly& ply, Interpretation interpretation = Interpretation::kUsual);

 private:
  enum class Question : std::uint8_t { kLabel, kJoint };
  struct CachedSearch {
    SearchContext context;
    LabelResult labelled{};
    bool is_joint = false;
    // The number of the last ruling whose budget was charged for this result.
    std::uint64_t ruling = 0;
  };

  /// The result of a search, from the cache if possible. Null once the ruling's budget is used up.
  [[nodiscard]] const CachedSearch* answer(const StretchPly& ply, Question question,
                                           Interpretation interpretation);

  Edition edition_;
  const Labeller* earlier_ = nullptr;
  std::unordered_map<std::uint64_t, CachedSearch> cache_;
  std::uint64_t ruling_ = 0;  ///< The number of the current ruling, counted from 1.
  int moves_left_ = 0;
};

}  // namespace xiangqi::cxa
