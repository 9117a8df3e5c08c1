// The one compact form of a game, behind `serialize_game` and the store in which `merge` keeps
// games.
#pragma once

#include <cstdint>
#include <string>

#include "text/packed_values.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

enum class PackedParts : std::uint8_t {
  kAll,
  /// Without the game's file, number, diagnostics, repairs and final position. Two copies of a
  /// record then have the same bytes.
  kRecordOnly,
};

void pack_game(std::string& bytes, const Game& game, PackedParts parts);
[[nodiscard]] Game unpack_game(PackedValues& values, PackedParts parts);

/// Packs what names a file's output: the file's name, relative path and serial number.
void pack_file(std::string& bytes, const InputFile& file);
void unpack_file(PackedValues& values, InputFile& file);

}  // namespace xiangqi
