// The programs for which PGN can be tailored, and what each of them needs.
#pragma once

#include <cstdint>
#include <optional>

#include "text/encoding.hpp"
#include "xiangqi/notation.hpp"

namespace xiangqi {

/// A program whose needs differ from standard PGN.
enum class Program : std::uint8_t { kAny, kXqwizard, kCcbridge, kXboard, kPychess };

struct ProgramNeeds {
  /// The program is a Windows program from before Unicode. It wants GBK or Big5, short lines that
  /// end in CRLF and no escapes, and it reads only the first game of a file.
  bool is_legacy_windows = false;
  /// The program is for Western chess, and also plays xiangqi. It reads only SAN, and has no tag
  /// Game.
  bool is_western = false;
  bool only_utf8 = false;
  /// The notation to write unless the user chooses another. If this is empty, each game keeps its
  /// own notation.
  std::optional<Notation> notation{};
  /// The encoding to write unless the user chooses another.
  Encoding encoding = Encoding::kUtf8;
};

[[nodiscard]] ProgramNeeds needs_of(Program program);
[[nodiscard]] bool can_read(Program program, Notation notation);
[[nodiscard]] bool can_read(Program program, Encoding encoding);

}  // namespace xiangqi
