// `WritePlan` is `WriteOptions` after checking, with the format and the encoding chosen. `Exporter`
// writes every game through a plan.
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

/// A program that `--for` can name. Excel gets a format of its own, and the other programs get PGN.
struct NamedProgram {
  std::string_view name;
  Program program = Program::kAny;
  const Format& (*own_format)() = nullptr;
};
inline constexpr std::array kNamedPrograms{
    NamedProgram{"xqwizard", Program::kXqwizard}, NamedProgram{"ccbridge", Program::kCcbridge},
    NamedProgram{"xboard", Program::kXboard}, NamedProgram{"pychess", Program::kPychess},
    NamedProgram{"excel", Program::kAny, excel_csv}};

/// The encodings that can be written. The others that we read would turn Chinese moves into
/// question marks.
inline constexpr std::array kOutputEncodings{Encoding::kUtf8,    Encoding::kUtf16Le,
                                             Encoding::kUtf16Be, Encoding::kGb18030,
                                             Encoding::kGbk,     Encoding::kBig5};

class WritePlan {
 public:
  /// Throws `WrongArgument`, in the command line's words, if the choices do not go together.
  explicit WritePlan(const WriteOptions& options);

  [[nodiscard]] const Format& format() const { return *format_; }
  [[nodiscard]] Encoding encoding() const { return encoding_; }
  /// Describes the format, with the restrictions of the chosen program applied.
  [[nodiscard]] WritableFormat facts() const;

  /// The first of two steps, which any thread may take: writes the game, with gaps for its number.
  /// It sets `encoded.refusal` instead if the format cannot hold the game at all.
  void write(const Game& game, EncodedGame& encoded) const;
  /// The second step, once the game's numbers are known: fills the gaps. `encoded.bytes` is then
  /// final.
  void number(EncodedGame& encoded, std::uint64_t in_file, std::uint64_t in_output) const;

 private:
  /// Throws `WrongArgument` if the chosen program cannot read the chosen format, notation or
  /// encoding.
  void check_program() const;
  /// Converts the game's text from UTF-8 to the output's encoding, and reports characters that are
  /// lost.
  void encode_body(EncodedGame& encoded) const;

  const Format* format_;
  WriterSettings settings_;
  Encoding encoding_;
};

/// What every file begins with: the byte order mark of UTF-16, and the format's heading.
[[nodiscard]] std::string file_opening(const Format& format, Encoding encoding);

}  // namespace xiangqi
