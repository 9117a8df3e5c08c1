// WXF files, as written by XieXie and PlayOK: lines of a keyword and a value from "FORMAT WXF" on,
// and then the moves between START{ and }END. This folder reads the header and writes the format.
// People edit these files and paste them among other text, so assemble/ finds them and reads their
// moves.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/text_scan.hpp"
#include "formats/writer.hpp"
#include "game/record.hpp"

namespace xiangqi::wxf_file {

/// Whether the line is the first of a WXF file: FORMAT and the name of a notation.
[[nodiscard]] bool is_format_line(std::string_view line);
/// Whether a FORMAT line begins at the offset.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// The offset after "START{" if the line begins with that.
[[nodiscard]] std::optional<std::size_t> moves_start(std::string_view text, std::size_t offset);

/// Where a WXF file's header ends.
struct HeaderEnd {
  std::size_t offset = 0;  ///< Where the moves begin.
  bool in_braces = false;  ///< The moves come after START{, and so should end at }END.
};
/// Reads the keyword lines from the offset on into the record's tags and start position.
[[nodiscard]] HeaderEnd read_header(const TextScan& scan, std::size_t offset, Record& record);

/// Writes the main line, laid out as XieXie does.
void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::wxf_file
