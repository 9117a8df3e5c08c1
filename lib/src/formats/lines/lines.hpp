// Output for other programs: a line for each game, or for each ply.
#pragma once

#include <string_view>

#include "formats/writer.hpp"

namespace xiangqi {

inline constexpr std::string_view kCsvHeading =
    "file,game,event,site,date,round,red,black,result,ecco,opening,title,plies,ending\n";
/// Without a byte order mark, Excel takes a file for the system's old encoding.
inline constexpr std::string_view kExcelCsvHeading =
    "\uFEFFfile,game,event,site,date,round,red,black,result,ecco,opening,title,plies,ending\n";
static_assert(kExcelCsvHeading.substr(3) == kCsvHeading);

void write_moves(const Game& game, const WriterSettings& options, Output& out);
void write_uci(const Game& game, const WriterSettings& options, Output& out);
void write_fen(const Game& game, const WriterSettings& options, Output& out);
void write_positions(const Game& game, const WriterSettings& options, Output& out);
void write_csv(const Game& game, const WriterSettings& options, Output& out);
/// Text that Excel would turn into a date or a number is written as `="1-0"`.
void write_excel_csv(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi
