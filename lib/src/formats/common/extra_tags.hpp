// Tags that a format's header has no room for. They follow the opening comment, where other
// programs show them as text:
//
//   The author's own comment.
//   [%tags]
//   "Event": "the whole of a long name"
//   "Source": "books/a.xqf"
//
// Each line is a member of a JSON object. The header still has as much of each value as fits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/writer.hpp"
#include "game/record.hpp"
#include "text/encoding.hpp"

namespace xiangqi {

/// Keeps track of which of a game's tags the header holds whole, while the header is written.
class HeaderTags {
 public:
  /// `encoding` is that of the format's text. The game must outlive this object.
  HeaderTags(const Game& game, Encoding encoding) : game_(game), encoding_(encoding) {}

  /// Encodes a tag's value for a field of at most `room` bytes. It is cut between characters.
  [[nodiscard]] std::string fitted(std::string_view name, std::size_t room);
  /// Notes that the header holds the whole value of the game's first tag with this name.
  void note_as_held(std::string_view name) { held_.push_back(name); }

  /// A node's comment. That of the root is followed by the tags that the header does not hold.
  [[nodiscard]] std::string comment(NodeId node, Output& out) const;

 private:
  const Game& game_;
  Encoding encoding_;
  std::vector<std::string_view> held_;
};

/// Takes the extra tags out of the opening comment, once the header and that comment are read. Each
/// replaces the header's cut value. If the header says something else, as it does after an edit in
/// another program, the extra value becomes a rival value, such as Event_2.
void restore_extra_tags(Record& record);

}  // namespace xiangqi
