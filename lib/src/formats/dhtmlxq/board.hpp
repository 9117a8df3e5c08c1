// Collecting the fields of one DhtmlXQ board, which is that format's word for a game. The fields
// may come from its [DhtmlXQ] block and from the scripts of the page around it.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/text_scan.hpp"

namespace xiangqi::dhtmlxq {

/// One field of a board, such as [DhtmlXQ_red]...[/DhtmlXQ_red].
struct Field {
  std::string name;  ///< The name after "DhtmlXQ_", in lower case.
  std::string_view value;
  Span span;  ///< Where the value stands, or the script's expression that it was joined from.
};

/// The fields of one board, and the text in and around it that is no field.
struct BoardFields {
  std::deque<Field> fields;  ///< Every field, in the order of the file.
  /// The first field with each name.
  std::unordered_map<std::string_view, Field*> by_name;
  std::vector<const Field*> repeats;  ///< Fields that repeat a name with another value.
  /// Storage for the values that were joined from a script's strings.
  std::deque<std::string> joined;

  std::vector<Span> inside;  ///< The text between the board's fields.
  std::vector<Span> around;  ///< The text of the page or post before and after the board.
  /// The board stands in an HTML page.
  bool in_page = false;
  /// [DhtmlXQ] was found.
  bool opened = false;
  /// [/DhtmlXQ] was found.
  bool closed = false;
  std::size_t end = 0;  ///< The end of the block, or of as much of it as there is.
};

/// Whether [DhtmlXQ] or one of its fields opens here.
[[nodiscard]] bool begins(std::string_view text, std::size_t offset);
/// Whether a script's assignment or string that holds a field begins here.
[[nodiscard]] bool script_begins(std::string_view text, std::size_t offset);

/// Collects one board from `scan.at`, and advances the scan to where the next game may begin.
/// Fields that are not closed are reported in the record.
[[nodiscard]] BoardFields collect_board(TextScan& scan, Record& record);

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
