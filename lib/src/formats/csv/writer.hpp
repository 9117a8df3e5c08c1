// An index of games for a spreadsheet: a row of tags for each, without its moves.
#pragma once

#include <string_view>

#include "formats/writer.hpp"

namespace xiangqi::csv {

inline constexpr std::string_view kHeading =
    "file,game,event,site,date,round,red,black,result,ecco,opening,title,plies,ending\n";
/// Without a byte order mark, Excel takes a file for the system's old encoding.
inline constexpr std::string_view kExcelHeading =
    "\uFEFFfile,game,event,site,date,round,red,black,result,ecco,opening,title,plies,ending\n";
static_assert(kExcelHeading.substr(3) == kHeading);

void write(const Game& game, const WriterSettings& options, Output& out);
/// Text that Excel would turn into a date or a number is written as `="1-0"`.
void write_for_excel(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi::csv
