// The binary serialisation of a game. `serialize_game` uses it, and so does the store in which
// `merge` keeps games.
#pragma once

#include <cstdint>
#include <string>

#include "text/packed_values.hpp"
#include "xiangqi/game.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

/// Which members of a `Game` are serialised.
enum class PackedParts : std::uint8_t {
  kAll,
  /// Leaves out the game's file, number, diagnostics, repairs and final position, so that identical
  /// records from different places have the same bytes.
  kRecordOnly,
};

void pack_game(std::string& bytes, const Game& game, PackedParts parts);
[[nodiscard]] Game unpack_game(PackedValues& values, PackedParts parts);

/// Packs the members that are needed to name a file's output: name, relative path and serial
/// number.
void pack_file(std::string& bytes, const InputFile& file);
void unpack_file(PackedValues& values, InputFile& file);

}  // namespace xiangqi
