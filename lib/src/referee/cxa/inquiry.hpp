// What one search works with: a limit, and answers to the questions that the book leaves open.
#pragma once

#include <cstdint>

namespace xiangqi::cxa {

enum class Edition : std::uint8_t { k2011, k2020 };

/// How the book's open points are read. Each reading but the first differs from it in one answer,
/// and a ruling is certain if they all agree on it.
enum class Interpretation : std::uint8_t {
  kUsual,
  kFewerNewThreats,  ///< A threat is old if its victim was open to any attack before.
  kMoreNewThreats,   ///< It is old only if the same piece could really carry it out before.
  kNoDrawingPost,
  kProtectorsAreTied,  ///< A protector does not chase if it would lose more than it takes.
  kDearGuards,         ///< Two advisors or elephants are worth more than a horse.
  kLongerLines,
};

class Inquiry {
 public:
  /// The limit is on moves tried, not on time, so that a ruling is the same on every machine.
  Inquiry(Interpretation interpretation, int moves, Edition edition = Edition::k2011)
      : interpretation_(interpretation), edition_(edition), left_(moves) {}

  [[nodiscard]] Edition edition() const { return edition_; }

  /// Whether it reads the point in that other way. Ask only where the answer makes a difference.
  [[nodiscard]] bool takes(Interpretation other) {
    consulted_ |= mask_of(other);
    return other == interpretation_;
  }
  /// If not, that interpretation would have found the same.
  [[nodiscard]] bool consulted(Interpretation other) const {
    return (consulted_ & mask_of(other)) != 0;
  }
  // The checks that a line may have.
  [[nodiscard]] int checks_to_mate() { return takes(Interpretation::kLongerLines) ? 10 : 8; }
  [[nodiscard]] int checks_to_gain() { return takes(Interpretation::kLongerLines) ? 4 : 3; }

  [[nodiscard]] bool spend() { return --left_ >= 0; }
  [[nodiscard]] bool ran_out() const { return left_ < 0; }
  [[nodiscard]] int left() const { return left_; }

 private:
  static constexpr unsigned mask_of(Interpretation other) {
    return 1U << static_cast<unsigned>(other);
  }

  Interpretation interpretation_;
  Edition edition_;
  int left_;
  unsigned consulted_ = 0;
};

}  // namespace xiangqi::cxa
