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

/// How this library reads bytes and streams: one of the two below.
[[nodiscard]] GameSourceOpener linked_source_opener();

// The `ByteSource` must outlive the `GameSource` that reads it.
/// On the caller's thread, and without unpacking anything.
[[nodiscard]] std::unique_ptr<GameSource> open_core_source(ByteSource& source,
                                                           const ReadPlan& plan);
/// With archives and threads.
[[nodiscard]] std::unique_ptr<GameSource> open_system_source(ByteSource& source,
                                                             const ReadPlan& plan);

}  // namespace xiangqi
