// How games are to be written: the user's choices, checked and completed. The program and the
// public API both write through this, and so give the same bytes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/format.hpp"
#include "formats/program.hpp"
#include "repair/cut.hpp"
#include "text/encoding.hpp"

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

/// What the user chose; each may be left open.
struct WriteRequest {
  const Format* format = nullptr;
  const Format* format_by_name =
      nullptr;  ///< What the output's name suggests, if nothing else says.
  std::optional<Notation> notation;
  NamedProgram program;
  std::optional<Encoding> encoding;
  bool truncates = false;   ///< A game whose main line is broken is cut there, and not left out.
  bool variations = false;  ///< The formats of main lines cover the whole tree.
  bool all_losses = false;  ///< As `WriterSettings::all_losses`.
};

/// What is known of a game from the way it was read.
struct GameOrigin {
  std::string_view file;
  Result closing_result = Result::kUnknown;  ///< The one after its moves.
  bool start_was_given = false;              ///< By the user, who need not be told it again.
};

class WritePlan {
 public:
  /// Throws `WrongArgument`, in the command line's words, if the choices do not go
  /// together.
  explicit WritePlan(const WriteRequest& request);

  [[nodiscard]] const Format& format() const { return *format_; }
  [[nodiscard]] Encoding encoding() const { return encoding_; }
  /// Whether the program that it is for would miss all but the first game of a file.
  [[nodiscard]] bool wants_one_game() const { return needs_of(program_).is_old; }
  /// Whether a game with such faults is written, once its bad lines are cut.
  [[nodiscard]] bool accepts(FaultScope scope) const { return scope <= worst_accepted_; }

  /// The first step, for any thread: writes a game in which every linked move is legal. If the
  /// format cannot hold it at all, this writes nothing and returns why.
  [[nodiscard]] std::optional<Message> write(const Game& game, const GameOrigin& origin,
                                             Output& out) const;
  /// The second step, once the game's numbers are known. It leaves the final bytes in `out.body`.
  void number(Output& out, std::uint64_t in_file, std::uint64_t in_output) const;

 private:
  void check_program() const;
  void encode_body(Output& out) const;

  const Format* format_;
  std::optional<Notation> notation_;
  Program program_;
  Encoding encoding_;
  FaultScope worst_accepted_;
  bool variations_;
  bool all_losses_;
};

/// What every file begins with: the byte order mark of UTF-16, and the format's heading.
[[nodiscard]] std::string file_opening(const Format& format, Encoding encoding);

}  // namespace xiangqi
