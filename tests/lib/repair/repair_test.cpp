#include "repair/repair.hpp"

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The repair's index must be within the legal start of the moves.
bool completes(const std::string& moves, const Repair& repair) {
  std::vector<MovePattern> line;
  Position position;
  for (const std::string& move : split(moves, ' ')) {
    if (line.size() < repair.index) position.play(move_of(move));
    line.push_back(stored_pattern(move_of(move)));
  }
  return try_repair(repair, position, line, {}).completes;
}

TEST(Repair, EachKindMendsItsOwnSlip) {
  EXPECT_TRUE(completes("h2e2 h9g7 h0f1 i9h9", {2, Repair::Replace{move_of("h0g2")}}));
  EXPECT_FALSE(completes("h2e2 h9g7 h0f1 i9h9 i0h0", {2, Repair::Replace{move_of("b0c2")}}));
  EXPECT_TRUE(completes("h2e2 h0g2 i9h9", {1, Repair::Insert{move_of("h9g7")}}));
  EXPECT_FALSE(completes("h2e2 h0g2 i9h9", {1, Repair::Insert{move_of("b9c7")}}));
  EXPECT_TRUE(completes("h2e2 h9g7 h2e2 h9g7 h0g2", {2, Repair::Delete{2}}));
  EXPECT_FALSE(completes("h2e2 h9g7 h2e2 h9g7 h0g2", {2, Repair::Delete{1}}));
  EXPECT_TRUE(completes("h2e2 h9g7 i0h0 i9h9 h0g2", {2, Repair::Exchange{2}}));
  EXPECT_FALSE(completes("h2e2 h9g7 i0h0 i9h9 h0g2", {1, Repair::Exchange{2}}));
}

}  // namespace
}  // namespace xiangqi::testing
