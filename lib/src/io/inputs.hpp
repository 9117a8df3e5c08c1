// What a run reads.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/feeder.hpp"
#include "platform/files.hpp"

namespace xiangqi {

struct InputOptions : ReadSettings {
  std::vector<std::string> paths;  ///< "-", or none, is standard input.
  /// In place of paths: one game given as a position, moves or both.
  std::optional<std::string> fen;
  std::optional<std::string> moves;
  /// A source that the caller owns. A path then only gives it a name.
  ByteSource* source = nullptr;

  std::vector<FileId> passed_over;  ///< Files and folders being written.
};

}  // namespace xiangqi
