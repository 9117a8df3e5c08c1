// The text of dpxq.com's web board: fields such as [DhtmlXQ_red]...[/DhtmlXQ_red], alone or in a
// page. A point is two digits, its file and its row from Black's side.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "formats/text_splitter.hpp"
#include "formats/writing.hpp"

namespace xiangqi::dhtmlxq {

extern const CutFinder kCutFinder;

/// The offset of the first "[DhtmlXQ", in any case, or npos.
[[nodiscard]] std::size_t find_board(std::string_view text);
void read(const Chunk& chunk, RecordSink& sink);
void write(const Game& game, const WriteOptions& options, Output& out);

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
