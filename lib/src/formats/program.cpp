#include "formats/program.hpp"

namespace xiangqi {

ProgramNeeds needs_of(Program program) {
  switch (program) {
    case Program::kXqwizard:
    case Program::kCcbridge:
      return {
          .is_legacy_windows = true, .notation = Notation::kChinese, .encoding = Encoding::kGbk};
    case Program::kXboard: return {.is_western = true, .notation = Notation::kSan};
    case Program::kPychess:
      return {.is_western = true, .only_utf8 = true, .notation = Notation::kSan};
    case Program::kAny: break;
  }
  return {};
}

bool can_read(Program program, Notation notation) {
  const ProgramNeeds needs = needs_of(program);
  if (needs.is_western) return notation == Notation::kSan;
  return !needs.is_legacy_windows || notation == Notation::kChinese ||
         notation == Notation::kChineseTraditional || notation == Notation::kWxf ||
         notation == Notation::kIccs;
}

bool can_read(Program program, Encoding encoding) {
  if (program == Program::kAny) return true;
  const ProgramNeeds needs = needs_of(program);
  if (encoding == Encoding::kUtf8) return !needs.is_legacy_windows;
  return !needs.only_utf8 && !is_utf16(encoding);
}

}  // namespace xiangqi
