#include "formats/format.hpp"

#include <algorithm>
#include <array>

#include "formats/archive_signatures.hpp"
#include "formats/ccbridge/cbf.hpp"
#include "formats/ccbridge/cbl.hpp"
#include "formats/ccbridge/cbr.hpp"
#include "formats/csv/writer.hpp"
#include "formats/dhtmlxq/writer.hpp"
#include "formats/joined.hpp"
#include "formats/jsonl/writer.hpp"
#include "formats/lines/lines.hpp"
#include "formats/loose_text/reader.hpp"
#include "formats/mixed_text/text_reader.hpp"
#include "formats/mixed_text/text_splitter.hpp"
#include "formats/mxq/mxq.hpp"
#include "formats/pgn/writer.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "formats/xqf/xqf.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// For text that the user says is of this kind.
template <TextKind Kind, bool OneGameALine = false>
std::unique_ptr<Splitter> text_splitter(std::optional<Encoding> forced) {
  return std::make_unique<TextSplitter>(forced, TextState{Kind, Kind, OneGameALine, OneGameALine});
}

template <Measure MeasureGame>
std::unique_ptr<Splitter> binary_splitter(std::optional<Encoding> forced) {
  return one_game_splitter(MeasureGame, forced);
}

constexpr auto kLooseText = text_splitter<TextKind::kLoose>;

constexpr Format kAnyText{
    .name = "pgn",
    .extension = ".pgn",
    .splitter = [](std::optional<Encoding> forced) -> std::unique_ptr<Splitter> {
      return std::make_unique<TextSplitter>(forced, TextState());
    },
    .read = read_text,
    .is_catch_all = true};

constexpr Format kGivenGame{
    .name = "pgn", .extension = ".pgn", .read = loose_text::read_given, .is_catch_all = true};

constexpr Format kExcelCsv{.name = "csv",
                           .extension = ".csv",
                           .write = csv::write_for_excel,
                           .heading = csv::kExcelHeading};

constexpr std::array kFormats{
    Format{.name = "pgn",
           .extension = ".pgn",
           .splitter = kLooseText,
           .read = read_text,
           .write = pgn::write,
           .is_catch_all = true,
           .holds_two_results = true},
    Format{.name = "jsonl",
           .extension = ".jsonl",
           .splitter = text_splitter<TextKind::kJson>,
           .read = read_text,
           .write = jsonl::write},
    Format{.name = "moves",
           .extension = ".txt",
           .splitter = text_splitter<TextKind::kLoose, true>,
           .read = read_text,
           .write = write_moves},
    Format{.name = "uci",
           .extension = ".txt",
           .splitter = kLooseText,
           .read = read_text,
           .write = write_uci},
    Format{.name = "fen",
           .extension = ".fen",
           .splitter = kLooseText,
           .read = read_text,
           .write = write_fen},
    Format{.name = "positions", .extension = ".tsv", .write = write_positions},
    Format{.name = "csv",
           .extension = ".csv",
           .splitter = text_splitter<TextKind::kCsv>,
           .read = read_text,
           .write = csv::write,
           .heading = csv::kHeading},
    Format{.name = "xqf",
           .extension = ".xqf",
           .splitter = binary_splitter<xqf::measure>,
           .read = xqf::read,
           .write = xqf::write,
           .is_text = false,
           .is_binary = true,
           .one_game = true},
    Format{.name = "cbr",
           .extension = ".cbr",
           .splitter = binary_splitter<ccbridge::measure_cbr>,
           .read = ccbridge::read_cbr,
           .write = ccbridge::write_cbr,
           .is_text = false,
           .is_binary = true,
           .one_game = true},
    Format{.name = "cbf",
           .extension = ".cbf",
           .splitter = text_splitter<TextKind::kCbf>,
           .read = read_text,
           .write = ccbridge::write_cbf,
           .is_text = false,
           .one_game = true},
    Format{.name = "cbl",
           .extension = ".cbl",
           .splitter = ccbridge::library_splitter,
           .read = ccbridge::read_library_game,
           .write = ccbridge::write_cbr,
           .is_text = false,
           .is_binary = true,
           .library = true,
           .index_writer = ccbridge::library_index_writer},
    Format{.name = "dhtmlxq",
           .extension = ".ubb",
           .splitter = text_splitter<TextKind::kDhtmlxq>,
           .read = read_text,
           .write = dhtmlxq::write},
    Format{.name = "wxf",
           .extension = ".wxf",
           .splitter = kLooseText,
           .read = read_text,
           .write = wxf_file::write},
    Format{.name = "pfc",
           .extension = ".pfc",
           .splitter = text_splitter<TextKind::kPfc>,
           .read = read_text},
    Format{.name = "mxq",
           .extension = ".mxq",
           .splitter = binary_splitter<mxq::measure>,
           .read = mxq::read,
           .is_text = false,
           .is_binary = true},
};

}  // namespace

std::span<const Format> formats() { return kFormats; }

const Format* format_named(std::string_view name) {
  const auto* const found =
      std::find_if(kFormats.begin(), kFormats.end(),
                   [&](const Format& format) { return same_but_for_case(format.name, name); });
  return found == kFormats.end() ? nullptr : found;
}

const Format* format_for_output(std::string_view path) {
  const std::string extension = extension_of(path);
  const auto* const found =
      std::find_if(kFormats.begin(), kFormats.end(), [&](const Format& format) {
        return format.extension == extension && format.write != nullptr;
      });
  // These two could mean several formats, and the one that loses nothing is the safe guess.
  return found == kFormats.end() || extension == ".txt" || extension == ".tsv" ? nullptr : found;
}

const Format& any_text() { return kAnyText; }

const Format& excel_csv() { return kExcelCsv; }

const Format& given_game_format() { return kGivenGame; }

std::string given_game_bytes(const std::optional<std::string>& fen, std::string_view moves) {
  return loose_text::join_given(fen, moves);
}

const Format* binary_format_of(std::string_view head) {
  if (ccbridge::is_cbr(head)) return format_named("cbr");
  if (ccbridge::is_library(head)) return format_named("cbl");
  if (xqf::recognises(head)) return format_named("xqf");
  return mxq::recognises(head) ? format_named("mxq") : nullptr;
}

std::size_t find_binary_file(std::string_view bytes, std::size_t offset) {
  // Each signature has a NUL, and text seldom does.
  if (bytes.find('\0', offset) == kNotFound) return kNotFound;
  for (std::size_t at = offset; at + 1 < bytes.size(); ++at) {
    const std::string_view rest = bytes.substr(at);
    if (begins_appended_archive(rest)) return at;
    if (bytes[at] != 'X' && bytes[at] != 'C') continue;
    if (xqf::is_signature(rest) || ccbridge::is_cbr(rest) || ccbridge::is_library(rest)) return at;
  }
  return kNotFound;
}

const Format& detect_format(Input& input, std::string_view path) {
  constexpr std::size_t kSignature = 16;
  std::string_view head = input.buffered();
  while (head.size() < kSignature && !input.ended() && !head.ends_with('\n'))
    head = input.fill(head.size() + 1);
  if (const Format* const binary = binary_format_of(head)) return *binary;
  const Format* const claimed = format_for_output(path);
  const bool cut_in_signature = !head.empty() && head.size() < kSignature &&
                                (head.starts_with("XQ") || head.starts_with("CC"));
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

std::string_view reported_name(const Format& format) {
  return format.splitter == kLooseText || format.name == "moves" ? "pgn" : format.name;
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./");
  return dot == kNotFound || path[dot] != '.' ? std::string() : lower_case(path.substr(dot));
}

Extension classify_extension(std::string_view path) {
  const std::string extension = extension_of(path);
  const auto among = [&](std::initializer_list<std::string_view> list) {
    return std::find(list.begin(), list.end(), extension) != list.end();
  };
  if (among({".pgn", ".xqf", ".cbr", ".cbl", ".cbf", ".wxf", ".ubb", ".fen", ".epd", ".jsonl"}))
    return Extension::kRecord;
  if (among({".mxq", ".pfc"})) return Extension::kShared;
  return among({".che", ".chn", ".ccm", ".xgf", ".xqi"}) ? Extension::kUnsupported
                                                         : Extension::kOther;
}

}  // namespace xiangqi
