#include "formats/write_plan.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "messages/catalogue/losses.hpp"
#include "messages/catalogue/options.hpp"
#include "messages/catalogue/writing.hpp"
#include "messages/failure.hpp"
#include "names/game_script.hpp"
#include "names/script_conversion.hpp"
#include "text/utf8.hpp"

namespace xiangqi {
namespace {

constexpr std::string_view kDefaultFormat = "pgn";

const Format* chosen_format(const WriteRequest& request) {
  if (request.program.own_format != nullptr) {
    const Format& own = request.program.own_format();
    if (request.format != nullptr && request.format->name != own.name)
      throw WrongArgument(msg::kExcelNeedsCsv());
    if (request.encoding.value_or(Encoding::kUtf8) != Encoding::kUtf8)
      throw WrongArgument(msg::kExcelNeedsUtf8());
    return &own;
  }
  const Format* const format = request.format != nullptr ? request.format : request.format_by_name;
  return format != nullptr && format->write != nullptr ? format : format_named(kDefaultFormat);
}

bool is_beyond_big5(std::string_view text) {
  std::string bytes;
  return !encode(text, Encoding::kBig5, bytes);
}

/// Big5 has no simplified characters. Returns the game with traditional ones in each text that has
/// some, or nothing if it needs no change.
std::optional<Game> in_big5_characters(const Game& game) {
  const bool needs_change =
      std::any_of(game.tags.begin(), game.tags.end(),
                  [](const Tag& tag) { return is_beyond_big5(tag.value); }) ||
      std::any_of(game.notes.begin(), game.notes.end(), [](const Notes& notes) {
        return is_beyond_big5(notes.comment) || is_beyond_big5(notes.comment_before);
      });
  if (!needs_change || !can_convert_scripts()) return std::nullopt;
  Game converted = game;
  const auto is_chosen = [](std::string_view, std::string_view text) {
    return is_beyond_big5(text);
  };
  if (!convert_text_of(converted, ChineseScript::kTraditional, is_chosen)) return std::nullopt;
  return converted;
}

}  // namespace

WritePlan::WritePlan(const WriteRequest& request)
    : format_(chosen_format(request)),
      notation_(request.notation),
      program_(request.program.program),
      encoding_(request.encoding.value_or(needs_of(program_).encoding)),
      worst_accepted_(request.truncates ? FaultScope::kMainLine : FaultScope::kVariations),
      variations_(request.variations),
      all_losses_(request.all_losses) {
  assert(format_ != nullptr && format_->write != nullptr);
  if (request.encoding && !format_->is_text) {
    throw WrongArgument(msg::kFormatHasOwnEncoding(format_->name));
  }
  if (program_ != Program::kAny) check_program();
}

void WritePlan::check_program() const {
  if (format_->name != kDefaultFormat) throw WrongArgument(msg::kProgramNeedsPgn());
  const bool old = needs_of(program_).is_old;
  if (notation_ && !can_read(program_, *notation_)) {
    throw WrongArgument(old ? msg::kProgramNeedsOldNotation() : msg::kProgramNeedsSan());
  }
  if (!can_read(program_, encoding_)) {
    throw WrongArgument(old ? msg::kProgramNeedsOldEncoding() : msg::kProgramLacksEncoding());
  }
}

std::optional<Message> WritePlan::write(const Game& game, const GameOrigin& origin,
                                        Output& out) const {
  WriterSettings settings{notation_, program_, encoding_ == Encoding::kBig5, origin.start_was_given,
                          origin.file};
  settings.variations = variations_;
  settings.all_losses = all_losses_;
  if (origin.closing_result != Result::kUnknown && origin.closing_result != game.result) {
    settings.closing_result = origin.closing_result;
    if (!format_->holds_two_results) lose(out, msg::kLostSecondResult());
  }
  const std::optional<Game> converted =
      encoding_ == Encoding::kBig5 ? in_big5_characters(game) : std::nullopt;
  try {
    format_->write(converted ? *converted : game, settings, out);
  } catch (const Unwritable& refusal) {
    out.body.clear();
    return refusal.reason;
  }
  // A format without tags and comments, such as a list of moves, has lost nothing by that.
  if (converted && format_->holds_text) lose(out, msg::kLostSimplified());
  // Encoding would move the gaps, so text that has some waits for `number`.
  if (!out.body.has_gaps()) encode_body(out);
  return std::nullopt;
}

void WritePlan::number(Output& out, std::uint64_t in_file, std::uint64_t in_output) const {
  if (!out.body.has_gaps()) return;
  out.body.fill(in_file, in_output);
  encode_body(out);
}

void WritePlan::encode_body(Output& out) const {
  if (encoding_ == Encoding::kUtf8) return;
  std::string bytes;
  if (!encode(out.body.text(), encoding_, bytes))
    out.lost.push_back(msg::kLostInEncoding(name(encoding_)));
  out.body.text() = std::move(bytes);
}

std::string file_opening(const Format& format, Encoding encoding) {
  std::string bytes;
  if (is_utf16(encoding)) encode(kByteOrderMark, encoding, bytes);
  encode(format.heading, encoding, bytes);
  return bytes;
}

}  // namespace xiangqi
