// Labels the moves of repetitions, each only once, and with a limit on the work for one ruling.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "referee/cxa/label.hpp"
#include "referee/cxa/stretch.hpp"

namespace xiangqi::cxa {

class Labeller {
 public:
  explicit Labeller(Edition edition) : edition_(edition) {}
  /// It takes over what the other has found, as it needs it, and leaves that one unchanged.
  explicit Labeller(const Labeller* earlier) : edition_(earlier->edition_), earlier_(earlier) {}

  [[nodiscard]] Edition edition() const { return edition_; }

  /// Renews the limit. A remembered label counts against it as when it was found, so that no
  /// answer depends on what was asked before.
  void begin_ruling();

  /// It holds until the next `begin_ruling`.
  [[nodiscard]] const Labelling& label(const Ply& ply,
                                       Interpretation interpretation = Interpretation::kUsual);
  /// For a move that `label` calls a chase. Nothing if the search ran out.
  [[nodiscard]] std::optional<bool> is_joint(
      const Ply& ply, Interpretation interpretation = Interpretation::kUsual);

 private:
  enum class Question : std::uint8_t { kLabel, kJoint };
  struct Answer {
    Inquiry inquiry;
    Labelling labelling{};
    bool is_joint = false;
    std::uint64_t ruling = 0;  // The last against whose limit it was counted.
  };

  /// Null once the limit is reached.
  [[nodiscard]] const Answer* answer(const Ply& ply, Question question,
                                     Interpretation interpretation);

  Edition edition_;
  const Labeller* earlier_ = nullptr;
  std::unordered_map<std::uint64_t, Answer> answers_;
  std::uint64_t ruling_ = 0;
  int left_ = 0;
};

}  // namespace xiangqi::cxa
