#pragma once

#include <string_view>
#include <vector>

#include "formats/format.hpp"
#include "game/tags.hpp"
#include "messages/catalogue/readers.hpp"

namespace xiangqi::ccbridge {

/// The fields of a library's own header, which are passed on as tags of its games.
class LibraryTags {
 public:
  void add(std::string_view name, std::string_view value) { add_field(fields_, name, value); }
  /// Gives the chunk its tags. Every game gets the library's name, but only the first game gets the
  /// other fields.
  void give_to(Chunk& chunk) {
    chunk.tags = fields_.tags;
    std::erase_if(fields_.tags, [](const Tag& field) { return field.name != "Library"; });
  }

 private:
  Game fields_;
};

/// Fills the chunk with the error for a library that is larger than `kMostLibraryBytes`.
inline void refuse_large_library(Chunk& chunk) {
  chunk.fault = make_diagnostic(Severity::kError, Code::kLimitExceeded,
                                msg::kLibraryTooLarge(kMostLibraryBytes >> 30U));
  chunk.fault_is_a_game = false;
}

}  // namespace xiangqi::ccbridge
