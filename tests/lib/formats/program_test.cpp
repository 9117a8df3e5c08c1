#include "formats/program.hpp"

#include <gtest/gtest.h>

namespace xiangqi {
namespace {

TEST(ProgramNeeds, EachProgramCanReadWhatItGetsByDefault) {
  for (const Program program :
       {Program::kXqwizard, Program::kCcbridge, Program::kXboard, Program::kPychess}) {
    const ProgramNeeds needs = needs_of(program);
    EXPECT_TRUE(can_read(program, needs.encoding));
    EXPECT_TRUE(can_read(program, needs.notation.value_or(Notation::kUci1)));
  }
}

TEST(ProgramNeeds, OldProgramsReadNoUnicodeAndWesternOnesOnlySan) {
  EXPECT_FALSE(can_read(Program::kXqwizard, Encoding::kUtf8));
  EXPECT_TRUE(can_read(Program::kCcbridge, Encoding::kBig5));
  EXPECT_FALSE(can_read(Program::kCcbridge, Notation::kSan));
  EXPECT_FALSE(can_read(Program::kXboard, Notation::kWxf));
  EXPECT_TRUE(can_read(Program::kXboard, Encoding::kGbk));
  EXPECT_FALSE(can_read(Program::kPychess, Encoding::kGbk));
  EXPECT_TRUE(can_read(Program::kAny, Notation::kVietnamese));
}

}  // namespace
}  // namespace xiangqi
