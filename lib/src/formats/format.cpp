#include "formats/format.hpp"

#include <algorithm>
#include <array>

#include "formats/archive_signatures.hpp"
#include "formats/assemble/layout.hpp"
#include "formats/assemble/reader.hpp"
#include "formats/csv/writer.hpp"
#include "formats/format_table.hpp"
#include "formats/mixed_text/text_reader.hpp"
#include "formats/mixed_text/text_splitter.hpp"
#include "formats/unwrap/word.hpp"
#include "game/tags.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// The format of a text file that the user gave no format for: see `any_text`.
constexpr Format kAnyText{.name = "pgn",
                          .extension = ".pgn",
                          .splitter = text_splitter,
                          .read = read_text,
                          .is_catch_all = true};

/// The format of the text inside a Microsoft Word document.
constexpr Format kWordText{.name = "pgn",
                           .extension = ".pgn",
                           .splitter = word_splitter,
                           .read = read_text,
                           .is_catch_all = true};

/// The format of a game that the caller gave as a FEN and moves.
constexpr Format kGivenGame{
    .name = "pgn", .extension = ".pgn", .read = read_given_game, .is_catch_all = true};

constexpr Format kExcelCsv{.name = "csv",
                           .extension = ".csv",
                           .write = csv::write_for_excel,
                           .heading = csv::kExcelHeading};

/// For each byte, whether a format's signature begins with it.
constexpr std::array<bool, 256> kMayBeginSignature = [] {
  std::array<bool, 256> table{};
  for (const Format& format : kFormats) {
    if (!format.signature.start.empty()) table[byte_at(format.signature.start, 0)] = true;
  }
  return table;
}();

/// The first format in `kFormats` that passes the test, or null.
template <class Test>
const Format* find_format(Test&& test) {
  const auto* const found = std::find_if(kFormats.begin(), kFormats.end(), test);
  return found == kFormats.end() ? nullptr : found;
}

/// The first format whose `Signature::start` the bytes begin with, or null. If `whole` is set, the
/// bytes must pass the signature's full test too.
const Format* format_with_signature(std::string_view bytes, bool whole) {
  return find_format([&](const Format& format) {
    const Signature& signature = format.signature;
    return !signature.start.empty() && bytes.starts_with(signature.start) &&
           (!whole || signature.stands_at(bytes));
  });
}

}  // namespace

std::span<const Format> formats() { return kFormats; }

const Format* format_named(std::string_view name) {
  return find_format([&](const Format& format) { return same_but_for_case(format.name, name); });
}

const Format* format_for_output(std::string_view path) {
  const std::string extension = extension_of(path);
  return find_format([&](const Format& format) {
    return format.extension == extension && format.is_chosen_by_extension &&
           format.write != nullptr;
  });
}

const Format& any_text() { return kAnyText; }

const Format& excel_csv() { return kExcelCsv; }

const Format& given_game_format() { return kGivenGame; }

std::string given_game_bytes(const std::optional<std::string>& fen, std::string_view moves) {
  return loose_text::join_fen_and_moves(fen, moves);
}

const Format* binary_format_of(std::string_view head) {
  return find_format([&](const Format& format) {
    return format.recognises != nullptr && format.recognises(head);
  });
}

std::size_t find_binary_file(std::string_view bytes, std::size_t offset) {
  // A binary record or an archive almost always has a NUL, and text seldom does, so this test
  // usually saves the search.
  if (bytes.find('\0', offset) == kNotFound) return kNotFound;
  for (std::size_t at = offset; at + 1 < bytes.size(); ++at) {
    const std::string_view rest = bytes.substr(at);
    if (begins_appended_archive(rest)) return at;
    if (kMayBeginSignature[byte_at(bytes, at)] && format_with_signature(rest, true) != nullptr)
      return at;
  }
  return kNotFound;
}

const Format& detect_format(Input& input, std::string_view path) {
  constexpr std::size_t kSignature = 16;
  std::string_view head = input.buffered();
  while (head.size() < kSignature && !input.ended() && !head.ends_with('\n'))
    head = input.fill(head.size() + 1);
  if (const Format* const binary = binary_format_of(head)) return *binary;
  if (is_word_text(head)) return kWordText;
  const Format* const claimed = format_for_output(path);
  const bool cut_in_signature =
      head.size() < kSignature && format_with_signature(head, false) != nullptr;
  return claimed != nullptr && !claimed->is_text && (looks_binary(head) || cut_in_signature)
             ? *claimed
             : kAnyText;
}

bool looks_binary(std::string_view head) {
  head = head.substr(0, 1024);
  head = head.substr(0, std::min<std::size_t>(find_binary_file(head, 1), 512));
  const std::size_t zeros = head.find(std::string_view("\0\0\0", 3));
  // Text may be padded with NULs, but only at its end.
  return zeros != kNotFound && (zeros < 4 || head.find_first_not_of('\0', zeros) != kNotFound);
}

bool is_blank_file(std::string_view bytes) {
  return bytes.find_first_not_of(std::string_view(" \t\r\n\0\x1A\xEF\xBB\xBF\xFF\xFE", 11)) ==
         kNotFound;
}

bool opens_with_game(std::string_view bytes) {
  return !looks_binary(bytes) && text_opens_with_game(bytes);
}

bool is_clearly_a_game(const Record& record) {
  if (record.format != "pgn") return true;
  const auto is_game_tag = [](const Tag& tag) {
    return tag.name != "Title" && known_tag(tag.name) != nullptr;
  };
  if (std::any_of(record.tags.begin(), record.tags.end(), is_game_tag)) return true;
  if (record.plies > 0 && is_sound(record)) return true;
  if (record.start_span.size != 0 &&
      loose_text::is_certain_start(record.text, line_start(record.text, record.start_span.offset)))
    return true;
  return record.written.size() > 2 &&
         ((record.written[1].pattern.traits | record.written[2].pattern.traits) &
          trait::kUnreadable) == 0;
}

std::string_view reported_name(const Format& format) {
  return format.syntax != nullptr ? format.syntax->name : format.name;
}

Extension classify_extension(std::string_view path) {
  const std::string extension = extension_of(path);
  if (extension.empty()) return Extension::kOther;
  const Format* const owner = find_format([&](const Format& format) {
    return format.extension == extension || format.other_extension == extension;
  });
  if (owner != nullptr) return owner->extension_kind;
  return std::find(kUnsupportedExtensions.begin(), kUnsupportedExtensions.end(), extension) !=
                 kUnsupportedExtensions.end()
             ? Extension::kUnsupported
             : Extension::kOther;
}

}  // namespace xiangqi
