// The text of dpxq.com's web board: fields such as [DhtmlXQ_red]...[/DhtmlXQ_red], alone or in a
// page. A point is two digits, its file and its row from Black's side.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "formats/mixed_text/text_scan.hpp"
#include "formats/writer.hpp"

namespace xiangqi::dhtmlxq {

struct Board;

/// Whether [DhtmlXQ] or one of its fields opens here.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether a script gives a field here.
[[nodiscard]] bool script_begins(std::string_view text, std::size_t offset);
/// Takes one board with the page or post around it.
Stretch read(TextScan& scan, Record& record);
/// Warns of whatever is in or around the board, and was not read.
void account_for_page(const Board& board, Record& record);

/// A field's text without \uXXXX and references such as &lt;.
[[nodiscard]] std::string unescaped(std::string_view value);
void write(const Game& game, const WriterSettings& options, Output& out);

struct FieldName {
  std::string_view field;
  std::string_view tag;
};
inline constexpr auto kFieldNames = std::to_array<FieldName>({{"title", "Title"},
                                                              {"event", "Event"},
                                                              {"class", "EventClass"},
                                                              {"group", "Group"},
                                                              {"round", "Round"},
                                                              {"table", "Table"},
                                                              {"date", "Date"},
                                                              {"place", "Site"},
                                                              {"timerule", "TimeControl"},
                                                              {"red", "Red"},
                                                              {"redname", "RedName"},
                                                              {"redteam", "RedTeam"},
                                                              {"redlevel", "RedLevel"},
                                                              {"redrating", "RedElo"},
                                                              {"redtime", "RedTime"},
                                                              {"black", "Black"},
                                                              {"blackname", "BlackName"},
                                                              {"blackteam", "BlackTeam"},
                                                              {"blacklevel", "BlackLevel"},
                                                              {"blackrating", "BlackElo"},
                                                              {"blacktime", "BlackTime"},
                                                              {"open", "Opening"},
                                                              {"ecco", "ECCO"},
                                                              {"remark", "Annotator"},
                                                              {"author", "Author"},
                                                              {"type", "GameType"},
                                                              {"gametype", "Nature"},
                                                              {"endtype", "Termination"},
                                                              {"owner", "Owner"},
                                                              {"other", "Note"},
                                                              {"refer", "Origin"},
                                                              {"judge", "Arbiter"},
                                                              {"record", "Recorder"}});

}  // namespace xiangqi::dhtmlxq
