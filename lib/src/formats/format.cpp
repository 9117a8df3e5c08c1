#include "formats/format.hpp"

#include <algorithm>
#include <array>

#include "formats/binary.hpp"
#include "formats/ccbridge/ccbridge.hpp"
#include "formats/dhtmlxq.hpp"
#include "formats/jsonl.hpp"
#include "formats/lines.hpp"
#include "formats/pgn/layout.hpp"
#include "formats/pgn/pgn.hpp"
#include "formats/wxf_file.hpp"
#include "formats/xqf.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

template <const CutFinder& Finder, bool OneGameALine = false>
std::unique_ptr<Splitter> text_splitter(std::optional<Encoding> forced) {
  return std::make_unique<TextSplitter>(Finder, forced, TextState{OneGameALine});
}

constexpr auto kLooseText = text_splitter<pgn::kCutFinder>;

constexpr std::array kFormats{
    Format{.name = "pgn",
           .extension = ".pgn",
           .splitter = kLooseText,
           .read = pgn::read,
           .write = pgn::write},
    Format{.name = "jsonl",
           .extension = ".jsonl",
           .splitter = text_splitter<jsonl::kCutFinder>,
           .read = jsonl::read,
           .write = jsonl::write},
    Format{.name = "moves",
           .extension = ".txt",
           .splitter = text_splitter<pgn::kCutFinder, true>,
           .read = pgn::read,
           .write = write_moves},
    Format{.name = "uci",
           .extension = ".txt",
           .splitter = kLooseText,
           .read = pgn::read,
           .write = write_uci},
    Format{.name = "fen",
           .extension = ".fen",
           .splitter = kLooseText,
           .read = pgn::read,
           .write = write_fen},
    Format{.name = "positions", .extension = ".tsv", .write = write_positions},
    Format{.name = "csv", .extension = ".csv", .write = write_csv, .heading = kCsvHeading},
    Format{.name = "xqf",
           .extension = ".xqf",
           .splitter = whole_file_splitter,
           .read = xqf::read,
           .write = xqf::write,
           .is_text = false,
           .one_game = true},
    Format{.name = "cbr",
           .extension = ".cbr",
           .splitter = whole_file_splitter,
           .read = ccbridge::read_cbr,
           .write = ccbridge::write_cbr,
           .is_text = false,
           .one_game = true},
    Format{.name = "cbf",
           .extension = ".cbf",
           .splitter = whole_file_splitter,
           .read = ccbridge::read_cbf,
           .write = ccbridge::write_cbf,
           .is_text = false,
           .one_game = true},
    Format{.name = "cbl",
           .extension = ".cbl",
           .splitter = ccbridge::library_splitter,
           .read = ccbridge::read_library_game,
           .write = ccbridge::write_cbr,
           .is_text = false,
           .library = true,
           .binder = ccbridge::library_binder},
    Format{.name = "dhtmlxq",
           .extension = ".ubb",
           .splitter = text_splitter<dhtmlxq::kCutFinder>,
           .read = dhtmlxq::read,
           .write = dhtmlxq::write},
    Format{.name = "wxf",
           .extension = ".wxf",
           .splitter = kLooseText,
           .read = pgn::read,
           .write = write_wxf_file},
};

bool has_tag_before(std::string_view head, std::size_t end) {
  for (std::size_t at = head.find('['); at < end; at = head.find('[', at + 1)) {
    if (tag_starts_at(head, at) && trim_ascii(line_at(head, at)).ends_with("\"]")) return true;
  }
  return false;
}

/// The name of the text format, or nothing if more text could still change the answer.
std::optional<std::string_view> text_format(std::string_view head) {
  std::string decoded;
  if (const std::optional<Encoding> utf16 = detect_utf16(head)) {
    decoded = decode(head, *utf16);
    head = decoded;
  }
  if (head.starts_with(kByteOrderMark)) head.remove_prefix(kByteOrderMark.size());
  head = trim_ascii(head);
  if (tag_starts_at(head, 0) || pgn::is_wxf_format_line(repaired(line_at(head.substr(0, 64), 0))))
    return "pgn";
  if (jsonl::recognises(head)) return "jsonl";
  if (ccbridge::is_cbf(head)) return "cbf";
  const std::size_t board = dhtmlxq::find_board(head);
  if (has_tag_before(head, board)) return "pgn";
  return board == kNotFound ? std::nullopt : std::optional<std::string_view>("dhtmlxq");
}

std::string_view format_name(Input& input) {
  constexpr std::size_t kSignature = 16;
  constexpr std::size_t kSearched = std::size_t{1} << 20U;
  std::string_view head = input.buffered();
  while (head.size() < kSignature && !input.ended() && !head.ends_with('\n'))
    head = input.fill(head.size() + 1);
  if (ccbridge::is_cbr(head)) return "cbr";
  if (ccbridge::is_library(head)) return "cbl";
  if (xqf::recognises(head)) return "xqf";
  for (;;) {
    if (const std::optional<std::string_view> found = text_format(head.substr(0, kSearched)))
      return *found;
    if (input.ended() || head.size() >= kSearched) return "pgn";
    // Whole lines from a pipe that has paused are answered now; a web page is waited for.
    if (head.ends_with('\n') && !trim_ascii(head).empty() && !trim_ascii(head).starts_with('<') &&
        input.source().idle())
      return "pgn";
    head = input.fill_until_idle(std::min(kSearched, head.size() * 4 + 1), head.size());
  }
}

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
      std::find_if(kFormats.begin(), kFormats.end(),
                   [&](const Format& format) { return format.extension == extension; });
  // These two could mean several formats, and the one that loses nothing is the safe guess.
  return found == kFormats.end() || extension == ".txt" || extension == ".tsv" ? nullptr : found;
}

const Format& detect_format(Input& input) { return *format_named(format_name(input)); }

const Format& claimed_format(std::string_view path, std::string_view head) {
  const Format* const claimed = format_for_output(path);
  const bool cut_in_signature =
      !head.empty() && head.size() < 16 && (head.starts_with("XQ") || head.starts_with("CC"));
  return claimed != nullptr && !claimed->is_text && (looks_binary(head) || cut_in_signature)
             ? *claimed
             : kFormats.front();
}

bool looks_binary(std::string_view head) {
  head = head.substr(0, 512);
  const std::size_t zeros = head.find(std::string_view("\0\0\0", 3));
  // Text may be padded with NULs, but only at its end.
  return zeros != kNotFound && (zeros < 4 || head.find_first_not_of('\0', zeros) != kNotFound);
}

bool is_blank_file(std::string_view bytes) {
  return bytes.find_first_not_of(std::string_view(" \t\r\n\0\x1A\xEF\xBB\xBF\xFF\xFE", 11)) ==
         kNotFound;
}

std::string_view reported_name(const Format& format) {
  return format.read == pgn::read ? "pgn" : format.name;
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
  if (among({".pgn", ".xqf", ".cbr", ".cbl", ".cbf", ".wxf", ".ubb", ".fen", ".jsonl"}))
    return Extension::kRecord;
  return among({".mxq", ".che", ".chn", ".ccm", ".pfc", ".xgf", ".xqi"}) ? Extension::kUnsupported
                                                                         : Extension::kOther;
}

}  // namespace xiangqi
