#pragma once

#include <array>
#include <string_view>

namespace xiangqi::dhtmlxq {

/// A DhtmlXQ field that holds a tag. `kFieldNames` lists them in the order in which they are
/// written.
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
