// The table of formats. To add a format, give it a folder, and a row here:
//
// - A text format defines a `TextSyntax`, and uses `text_splitter` and `read_text`. See pfc/.
// - A binary format has `recognises`, a splitter and `read`. See mxq/, or xqf/ for a format with a
//   signature and a writer.
//
// Detection tries the formats in the order of this table, and help and messages list them in the
// same order.
#pragma once

#include <array>
#include <string_view>

#include "formats/assemble/reader.hpp"
#include "formats/ccbridge/cbf.hpp"
#include "formats/ccbridge/cbl.hpp"
#include "formats/ccbridge/cbr.hpp"
#include "formats/csv/reader.hpp"
#include "formats/csv/writer.hpp"
#include "formats/dhjhtmlxq/dhjhtmlxq.hpp"
#include "formats/dhtmlxq/reader.hpp"
#include "formats/dhtmlxq/writer.hpp"
#include "formats/format.hpp"
#include "formats/joined.hpp"
#include "formats/jsonl/jsonl.hpp"
#include "formats/lines/lines.hpp"
#include "formats/mixed_text/text_reader.hpp"
#include "formats/mixed_text/text_splitter.hpp"
#include "formats/mxq/mxq.hpp"
#include "formats/pfc/pfc.hpp"
#include "formats/pgn/writer.hpp"
#include "formats/wxf/wxf_file.hpp"
#include "formats/xqf/xqf.hpp"

namespace xiangqi {

inline constexpr std::array kFormats{
    Format{.name = "pgn",
           .extension = ".pgn",
           .extension_kind = Extension::kRecord,
           .syntax = &loose_text::kSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = pgn::write,
           .is_catch_all = true,
           .holds_two_results = true,
           .holds_bad_moves = true,
           .has_notation = true},
    Format{.name = "jsonl",
           .extension = ".jsonl",
           .extension_kind = Extension::kRecord,
           .syntax = &jsonl::kSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = jsonl::write,
           .holds_bad_moves = true,
           .has_notation = true},
    Format{.name = "text",
           .extension = ".txt",
           .is_chosen_by_extension = false,
           .write = write_numbered_text,
           .has_notation = true},
    Format{.name = "moves",
           .extension = ".txt",
           .is_chosen_by_extension = false,
           .syntax = &loose_text::kGameList,
           .splitter = text_splitter,
           .read = read_text,
           .write = write_moves,
           .holds_text = false,
           .has_notation = true,
           .one_game_a_line = true},
    Format{.name = "uci",
           .extension = ".txt",
           .is_chosen_by_extension = false,
           .syntax = &loose_text::kSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = write_uci,
           .holds_text = false},
    Format{.name = "fen",
           .extension = ".fen",
           .other_extension = ".epd",
           .extension_kind = Extension::kRecord,
           .syntax = &loose_text::kSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = write_fen,
           .holds_text = false},
    Format{.name = "positions",
           .extension = ".tsv",
           .is_chosen_by_extension = false,
           .write = write_positions,
           .holds_text = false,
           .has_notation = true},
    Format{.name = "csv",
           .extension = ".csv",
           .syntax = &csv::kSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = csv::write,
           .heading = csv::kHeading},
    Format{.name = "xqf",
           .extension = ".xqf",
           .extension_kind = Extension::kRecord,
           .recognises = xqf::recognises,
           .signature = {"XQ", xqf::is_signature},
           .splitter = one_game_splitter<xqf::measure>,
           .read = xqf::read,
           .write = xqf::write,
           .is_text = false,
           .is_binary = true,
           .one_game = true},
    Format{.name = "cbr",
           .extension = ".cbr",
           .extension_kind = Extension::kRecord,
           .recognises = ccbridge::is_cbr,
           .signature = {"CC", ccbridge::is_cbr},
           .splitter = one_game_splitter<ccbridge::measure_cbr>,
           .read = ccbridge::read_cbr,
           .write = ccbridge::write_cbr,
           .is_text = false,
           .is_binary = true,
           .one_game = true},
    Format{.name = "cbf",
           .extension = ".cbf",
           .extension_kind = Extension::kRecord,
           .syntax = &ccbridge::kCbfSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = ccbridge::write_cbf,
           .is_text = false,
           .one_game = true},
    Format{.name = "cbl",
           .extension = ".cbl",
           .extension_kind = Extension::kRecord,
           .recognises = ccbridge::is_library,
           .signature = {"CC", ccbridge::is_library},
           .splitter = ccbridge::library_splitter,
           .read = ccbridge::read_library_game,
           .write = ccbridge::write_cbr,
           .is_text = false,
           .is_binary = true,
           .library = true,
           .index_writer = ccbridge::library_index_writer},
    Format{.name = "dhtmlxq",
           .extension = ".ubb",
           .extension_kind = Extension::kRecord,
           .syntax = &dhtmlxq::kSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = dhtmlxq::write},
    Format{.name = "dhjhtmlxq",
           .extension = ".txt",
           .is_chosen_by_extension = false,
           .syntax = &dhjhtmlxq::kSyntax,
           .splitter = text_splitter,
           .read = read_text},
    Format{.name = "wxf",
           .extension = ".wxf",
           .extension_kind = Extension::kRecord,
           .syntax = &loose_text::kSyntax,
           .splitter = text_splitter,
           .read = read_text,
           .write = wxf_file::write},
    Format{.name = "pfc",
           .extension = ".pfc",
           .extension_kind = Extension::kShared,
           .syntax = &pfc::kSyntax,
           .splitter = text_splitter,
           .read = read_text},
    Format{.name = "mxq",
           .extension = ".mxq",
           .extension_kind = Extension::kShared,
           .recognises = mxq::recognises,
           .splitter = one_game_splitter<mxq::measure>,
           .read = mxq::read,
           .is_text = false,
           .is_binary = true},
};

/// The extensions of xiangqi formats that we cannot read. Such a file is reported, and not skipped
/// in silence.
inline constexpr auto kUnsupportedExtensions =
    std::to_array<std::string_view>({".che", ".chn", ".ccm", ".xgf", ".xqi"});

}  // namespace xiangqi
