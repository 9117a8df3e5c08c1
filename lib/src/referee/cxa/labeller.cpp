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
  if (answers_.size() > kMostRemembered) answers_.clear();
  ++ruling_;
  left_ = kLimitForRuling;
}

// NOLINTNEXTLINE(misc-no-recursion): see `answer`.
const Labelling& Labeller::label(const Ply& ply, Interpretation interpretation) {
  static const Labelling ran_out{Label::kIdle, Excuse::kSearchRanOut};
  const Answer* found = answer(ply, Question::kLabel, Interpretation::kUsual);
  if (found != nullptr && found->inquiry.consulted(interpretation))
    found = answer(ply, Question::kLabel, interpretation);
  return found != nullptr ? found->labelling : ran_out;
}

std::optional<bool> Labeller::is_joint(const Ply& ply, Interpretation interpretation) {
  const Answer* const found = answer(ply, Question::kJoint, interpretation);
  if (found == nullptr || found->inquiry.ran_out()) return std::nullopt;
  return found->is_joint;
}

// NOLINTNEXTLINE(misc-no-recursion): whether a chase is joint needs its label, and no more.
const Labeller::Answer* Labeller::answer(const Ply& ply, Question question,
                                         Interpretation interpretation) {
  assert(ruling_ > 0);
  const std::uint64_t key = ply.key + 2 * ix(interpretation) + ix(question);
  auto known = answers_.find(key);
  if (known != answers_.end() && known->second.ruling == ruling_) return &known->second;
  if (left_ <= 0) return nullptr;
  if (known == answers_.end() && earlier_ != nullptr && earlier_->answers_.contains(key))
    known = answers_.emplace(key, earlier_->answers_.at(key)).first;
  if (known == answers_.end()) {
    Answer fresh{Inquiry(interpretation, kLimitForMove, edition_)};
    const Orientation turned(ply.before, ply.move);
    if (question == Question::kLabel) {
      fresh.labelling = label_move(turned(ply.before), turned(ply.move), fresh.inquiry);
      fresh.labelling.threat = turned(fresh.labelling.threat);
    } else {
      const Labelling& chase = label(ply, interpretation);
      assert(chase.label == Label::kChase);
      fresh.is_joint = ChaseFinder(turned(ply.before), turned(ply.move), fresh.inquiry)
                           .is_joint(turned(chase.threat));
    }
    known = answers_.emplace(key, std::move(fresh)).first;
  }
  known->second.ruling = ruling_;
  // Even a label that needs no search is charged 50 moves, so that the work is bounded however long
  // the stretch is.
  left_ -= kLimitForMove - known->second.inquiry.left() + 50;
  return &known->second;
}

}  // namespace xiangqi::cxa
