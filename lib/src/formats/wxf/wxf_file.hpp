#pragma once

#include "formats/writer.hpp"

namespace xiangqi {

/// The layout of XieXie. These files are read as loose text.
void write_wxf_file(const Game& game, const WriterSettings& options, Output& out);

}  // namespace xiangqi
