// The files of XieXie and PlayOK: lines of a keyword and a value, from "FORMAT WXF" on, and then
// the moves between START{ and }END. People edit them and paste them among other text, so it is
// the reader of loose text that finds them and reads their moves.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/text_scan.hpp"
#include "formats/writer.hpp"
#include "game/record.hpp"

namespace xiangqi::wxf_file {

[[nodiscard]] bool is_format_line(std::string_view line);
/// Whether such a line begins here.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// The offset after "START{" if the line begins with that.
[[nodiscard]] std::optional<std::size_t> moves_start(std::string_view text, std::size_t offset);

struct HeaderEnd {
  std::size_t offset = 0;  ///< Where the moves begin.
  bool in_braces = false;  ///< START{ opened them.
};
/// Reads the keyword lines.
[[nodiscard]] HeaderEnd read_header(const TextScan& scan, std::size_t offset, Record& record);

/// In the layout of XieXie.
void write(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::wxf_file
