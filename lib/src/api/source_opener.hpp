// The one place where `xiangqi::core` and `xiangqi::xiangqi` differ in what the same call does.
//
// The core is compiled once, and goes into both libraries. Each adds its own definition of this
// function: api/core_opener.cpp, or io/system_opener.cpp. Those files hold nothing else, so that a
// linker never needs both.
#pragma once

#include <memory>

namespace xiangqi {

class ByteSource;
class GameSource;
struct ReadPlan;

using GameSourceOpener = std::unique_ptr<GameSource> (*)(ByteSource& source, const ReadPlan& plan);

/// Returns the function that the linked library uses to read bytes and streams: `open_core_source`
/// or `open_system_source`.
[[nodiscard]] GameSourceOpener linked_source_opener();

// The `ByteSource` must outlive the `GameSource` that reads it.
/// Reads on the caller's thread, and refuses archives.
[[nodiscard]] std::unique_ptr<GameSource> open_core_source(ByteSource& source,
                                                           const ReadPlan& plan);
/// Reads archives too, and uses as many threads as the plan asks for.
[[nodiscard]] std::unique_ptr<GameSource> open_system_source(ByteSource& source,
                                                             const ReadPlan& plan);

}  // namespace xiangqi
