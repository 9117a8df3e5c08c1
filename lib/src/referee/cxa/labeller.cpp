#include "referee/cxa/labeller.hpp"

#include <cassert>
#include <utility>

#include "referee/cxa/orientation.hpp"

namespace xiangqi::cxa {
namespace {

// The budgets for one label and for one ruling, in moves tried. No move in the rule book's examples
// needs more than a tenth of `kLimitForMove`.
constexpr int kLimitForMove = 200'000;
constexpr int kLimitForRuling = 600'000;
constexpr std::size_t kMostRemembered = 10'000;

}  // namespace

void Labeller::begin_ruling() {
  if (cache_.size() > kMostRemembered) cache_.clear();
  ++ruling_;
  moves_left_ = kLimitForRuling;
}

// NOLINTNEXTLINE(misc-no-recursion): see `answer`.
const LabelResult& Labeller::label(const StretchPly& ply, Interpretation interpretation) {
  static const LabelResult ran_out{MoveLabel::kIdle, IdleReason::kSearchRanOut};
  const CachedSearch* found = answer(ply, Question::kLabel, Interpretation::kUsual);
  if (found != nullptr && found->context.consulted(interpretation))
    found = answer(ply, Question::kLabel, interpretation);
  return found != nullptr ? found->labelled : ran_out;
}

std::optional<bool> Labeller::is_joint(const StretchPly& ply, Interpretation interpretation) {
  const CachedSearch* const found = answer(ply, Question::kJoint, interpretation);
  if (found == nullptr || found->context.ran_out()) return std::nullopt;
  return found->is_joint;
}

// NOLINTNEXTLINE(misc-no-recursion): whether a chase is joint needs its label, and no more.
const Labeller::CachedSearch* Labeller::answer(const StretchPly& ply, Question question,
                                               Interpretation interpretation) {
  assert(ruling_ > 0);
  const std::uint64_t key = ply.key + 2 * ix(interpretation) + ix(question);
  auto known = cache_.find(key);
  if (known != cache_.end() && known->second.ruling == ruling_) return &known->second;
  if (moves_left_ <= 0) return nullptr;
  if (known == cache_.end() && earlier_ != nullptr && earlier_->cache_.contains(key))
    known = cache_.emplace(key, earlier_->cache_.at(key)).first;
  if (known == cache_.end()) {
    CachedSearch fresh{SearchContext(interpretation, kLimitForMove, edition_)};
    const CanonicalView turned(ply.before, ply.move);
    if (question == Question::kLabel) {
      fresh.labelled = label_move(turned(ply.before), turned(ply.move), fresh.context);
      fresh.labelled.threat = turned(fresh.labelled.threat);
    } else {
      const LabelResult& chase = label(ply, interpretation);
      assert(chase.label == MoveLabel::kChase);
      fresh.is_joint = ChaseFinder(turned(ply.before), turned(ply.move), fresh.context)
                           .is_joint(turned(chase.threat));
    }
    known = cache_.emplace(key, std::move(fresh)).first;
  }
  known->second.ruling = ruling_;
  // Even a label that needs no search is charged 50 moves, so that the work is bounded however long
  // the stretch is.
  moves_left_ -= kLimitForMove - known->second.context.moves_left() + 50;
  return &known->second;
}

}  // namespace xiangqi::cxa
