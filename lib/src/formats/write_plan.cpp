#include "formats/write_plan.hpp"

#include <algorithm>
#include <cassert>
#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "game/replay_stamp.hpp"
#include "messages/catalogue/losses.hpp"
#include "messages/catalogue/options.hpp"
#include "messages/catalogue/writing.hpp"
#include "messages/failure.hpp"
#include "names/game_script.hpp"
#include "names/script_conversion.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr std::string_view kDefaultFormat = "pgn";

/// Throws `std::invalid_argument` for an unknown name of a program, an encoding or a format. `what`
/// completes "NAME is not ...".
[[noreturn]] void refuse_output_name(std::string_view name, std::string_view what) {
  throw std::invalid_argument(fmt::format("\"{}\" is not {}", name, what));
}

NamedProgram chosen_program(const WriteOptions& options) {
  for (const NamedProgram& program : kNamedPrograms) {
    if (same_but_for_case(program.name, options.program)) return program;
  }
  if (!options.program.empty())
    refuse_output_name(options.program, "a program that can be written for");
  return {};
}

Encoding chosen_encoding(const WriteOptions& options) {
  if (options.encoding.empty()) return needs_of(chosen_program(options).program).encoding;
  const auto* const found =
      std::find(kOutputEncodings.begin(), kOutputEncodings.end(), encoding_named(options.encoding));
  if (found == kOutputEncodings.end())
    refuse_output_name(options.encoding, "an encoding that can be written");
  return *found;
}

/// The format to write: the program's own, or the named format, or the format of the file's
/// extension, or else PGN.
const Format* chosen_format(const WriteOptions& options) {
  const Format* const named = format_named(options.format);
  if (!options.format.empty() && (named == nullptr || named->write == nullptr))
    refuse_output_name(options.format, "a format that can be written");
  if (const NamedProgram program = chosen_program(options); program.own_format != nullptr) {
    const Format& own = program.own_format();
    if (named != nullptr && named->name != own.name) throw WrongArgument(msg::kExcelNeedsCsv());
    if (chosen_encoding(options) != Encoding::kUtf8) throw WrongArgument(msg::kExcelNeedsUtf8());
    return &own;
  }
  const Format* const format = named != nullptr ? named : format_for_output(options.file_name);
  return format != nullptr ? format : format_named(kDefaultFormat);
}

/// The notation in which a game with bad moves must be written. A bad move can only be copied as it
/// was written, and it would be misread among moves in another notation.
Notation notation_of_broken(const Game& game) {
  return is_stored_as_points(game, game.bad_moves.begin()->first)
             ? Notation::kUci
             : game.notation.value_or(Notation::kUci);
}

bool has_non_big5_characters(std::string_view text) {
  std::string bytes;
  return !encode(text, Encoding::kBig5, bytes);
}

/// Big5 has no simplified characters. Returns a copy of the game in which each text that Big5
/// cannot hold is converted to traditional characters, or nothing if no text changes.
std::optional<Game> in_big5_characters(const Game& game) {
  const bool needs_change =
      std::any_of(game.tags.begin(), game.tags.end(),
                  [](const Tag& tag) { return has_non_big5_characters(tag.value); }) ||
      std::any_of(game.notes.begin(), game.notes.end(),
                  [](const Notes& notes) {
                    return has_non_big5_characters(notes.comment) ||
                           has_non_big5_characters(notes.comment_before);
                  }) ||
      std::any_of(game.bad_moves.begin(), game.bad_moves.end(),
                  [](const auto& bad) { return has_non_big5_characters(bad.second); });
  if (!needs_change || !can_convert_scripts()) return std::nullopt;
  Game converted = game;
  const auto is_chosen = [](std::string_view, std::string_view text) {
    return has_non_big5_characters(text);
  };
  for (auto& [id, text] : converted.bad_moves)
    text = text_in_script(text, ChineseScript::kTraditional);
  if (!convert_text_of(converted, ChineseScript::kTraditional, is_chosen) &&
      converted.bad_moves == game.bad_moves)
    return std::nullopt;
  return converted;
}

}  // namespace

WritePlan::WritePlan(const WriteOptions& options)
    : format_(chosen_format(options)), encoding_(chosen_encoding(options)) {
  check_notation(options.notation);
  check_language(options.language);
  settings_ = {.notation = options.notation,
               .program = chosen_program(options).program,
               .traditional_only = encoding_ == Encoding::kBig5,
               .start_is_known = options.start_is_known,
               .keeps_faults = options.on_error == BrokenGame::kKeep,
               .variations = options.variations,
               .all_losses = options.all_losses};
  if (!options.encoding.empty() && !format_->is_text)
    throw WrongArgument(msg::kFormatHasOwnEncoding(format_->name));
  if (settings_.keeps_faults && (!format_->holds_bad_moves || !options.program.empty()))
    throw WrongArgument(msg::kKeepNeedsPgnOrJson());
  if (settings_.program != Program::kAny) check_program();
}

void WritePlan::check_program() const {
  if (format_->name != kDefaultFormat) throw WrongArgument(msg::kProgramNeedsPgn());
  const bool old = needs_of(settings_.program).is_legacy_windows;
  if (settings_.notation && !can_read(settings_.program, *settings_.notation))
    throw WrongArgument(old ? msg::kProgramNeedsOldNotation() : msg::kProgramNeedsSan());
  if (!can_read(settings_.program, encoding_))
    throw WrongArgument(old ? msg::kProgramNeedsOldEncoding() : msg::kProgramLacksEncoding());
}

WritableFormat WritePlan::facts() const {
  WritableFormat facts{format_->name, format_->extension,
                       format_->one_game || needs_of(settings_.program).is_legacy_windows,
                       format_->is_text, format_->is_binary};
  for (const Notation notation : kNotations) {
    if (format_->has_notation && can_read(settings_.program, notation))
      facts.notations.push_back(notation);
  }
  if (facts.notations.size() == 1) facts.notations.clear();
  return facts;
}

void WritePlan::write(const Game& game, EncodedGame& encoded) const {
  Output out{encoded.bytes, encoded.lost};
  WriterSettings settings = settings_;
  if (!game.bad_moves.empty()) {
    assert(settings.keeps_faults);
    settings.notation = notation_of_broken(game);
    if (settings_.notation && settings_.notation != settings.notation)
      lose(out, msg::kLostChosenNotation());
  }
  if (game.second_result.value_or(game.result) != game.result && !format_->holds_two_results &&
      !settings.keeps_faults)
    lose(out, msg::kLostSecondResult());
  const std::optional<Game> converted =
      encoding_ == Encoding::kBig5 ? in_big5_characters(game) : std::nullopt;
  try {
    format_->write(converted ? *converted : game, settings, out);
  } catch (const Unwritable& refusal) {
    encoded.bytes.clear();
    encoded.refusal = msg::kUnwritable(format_->name, refusal.reason);
    return;
  }
  // A format without tags and comments, such as a list of moves, loses nothing by the conversion.
  if (converted && format_->holds_text) lose(out, msg::kLostSimplified());
  // Encoding changes byte offsets, so text with gaps is encoded only after `number` has filled
  // them.
  if (encoded.bytes.gaps().empty()) encode_body(encoded);
}

void WritePlan::number(EncodedGame& encoded, std::uint64_t in_file, std::uint64_t in_output) const {
  if (encoded.bytes.gaps().empty()) return;
  encoded.bytes.fill(in_file, in_output);
  encode_body(encoded);
}

void WritePlan::encode_body(EncodedGame& encoded) const {
  if (encoding_ == Encoding::kUtf8) return;
  std::string bytes;
  if (!encode(encoded.bytes.text(), encoding_, bytes))
    encoded.lost.push_back(msg::kLostInEncoding(name(encoding_)));
  encoded.bytes.text() = std::move(bytes);
}

std::string file_opening(const Format& format, Encoding encoding) {
  std::string bytes;
  if (is_utf16(encoding)) encode(kByteOrderMark, encoding, bytes);
  encode(format.heading, encoding, bytes);
  return bytes;
}

}  // namespace xiangqi
