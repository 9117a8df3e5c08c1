// How games are to be written: `WriteOptions`, checked and completed. `Exporter` writes through
// this.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/format.hpp"
#include "formats/program.hpp"
#include "text/encoding.hpp"
#include "xiangqi/writing.hpp"

namespace xiangqi {

/// The programs that can be written for. Excel gets a format of its own, and the others PGN.
struct NamedProgram {
  std::string_view name;
  Program program = Program::kAny;
  const Format& (*own_format)() = nullptr;
};
inline constexpr std::array kNamedPrograms{
    NamedProgram{"xqwizard", Program::kXqwizard}, NamedProgram{"ccbridge", Program::kCcbridge},
    NamedProgram{"xboard", Program::kXboard}, NamedProgram{"pychess", Program::kPychess},
    NamedProgram{"excel", Program::kAny, excel_csv}};

/// The other encodings would turn Chinese moves into question marks.
inline constexpr std::array kOutputEncodings{Encoding::kUtf8,    Encoding::kUtf16Le,
                                             Encoding::kUtf16Be, Encoding::kGb18030,
                                             Encoding::kGbk,     Encoding::kBig5};

class WritePlan {
 public:
  /// Throws `WrongArgument`, in the command line's words, if the choices do not go together.
  explicit WritePlan(const WriteOptions& options);

  [[nodiscard]] const Format& format() const { return *format_; }
  [[nodiscard]] Encoding encoding() const { return encoding_; }
  /// The facts about the format, as the chosen program needs it.
  [[nodiscard]] WritableFormat facts() const;

  /// The first step, for any thread: writes the game, or sets `encoded.refusal` if the format
  /// cannot hold it at all.
  void write(const Game& game, EncodedGame& encoded) const;
  /// The second step, once the game's numbers are known, which leaves the final bytes.
  void number(EncodedGame& encoded, std::uint64_t in_file, std::uint64_t in_output) const;

 private:
  void check_program() const;
  void encode_body(EncodedGame& encoded) const;

  const Format* format_;
  WriterSettings settings_;
  Encoding encoding_;
};

/// What every file begins with: the byte order mark of UTF-16, and the format's heading.
[[nodiscard]] std::string file_opening(const Format& format, Encoding encoding);

}  // namespace xiangqi
