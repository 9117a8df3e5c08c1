// What the splitters of both versions of a library share.
#pragma once

#include <string_view>
#include <vector>

#include "formats/format.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/readers.hpp"

namespace xiangqi::ccbridge {

/// A library's own fields, as tags for its games.
class LibraryTags {
 public:
  void add(std::string_view name, std::string_view value) { add_field(fields_, name, value); }
  /// The library's name goes with every game, its other fields with the first.
  void give_to(Chunk& chunk) {
    chunk.tags = fields_.tags;
    std::erase_if(fields_.tags, [](const Tag& field) { return field.name != "Library"; });
  }

 private:
  Game fields_;
};

/// Makes the chunk stand for a library that is larger than `kMostLibraryBytes`.
inline void refuse_large_library(Chunk& chunk) {
  chunk.fault = make_diagnostic(Severity::kError, Code::kLimitExceeded,
                                msg::kLibraryTooLarge(kMostLibraryBytes >> 30U));
  chunk.fault_is_a_game = false;
}

}  // namespace xiangqi::ccbridge
