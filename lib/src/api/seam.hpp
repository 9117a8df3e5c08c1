// The one place where `xiangqi::core` and `xiangqi::xiangqi` differ in what the same call does.
//
// The core is compiled once, and goes into both libraries. Each adds its own definition of this
// function: api/core_seam.cpp, or io/system_seam.cpp. Those files hold nothing else, so that a
// linker never needs both.
#pragma once

#include <memory>

namespace xiangqi {

class ByteSource;
class GameSupply;
struct ReadPlan;

using SupplyOpener = std::unique_ptr<GameSupply> (*)(ByteSource& source, const ReadPlan& plan);

/// How this library reads bytes and streams: one of the two below.
[[nodiscard]] SupplyOpener linked_supply_opener();

// The source must outlive the supply.
/// On the caller's thread, and without unpacking anything.
[[nodiscard]] std::unique_ptr<GameSupply> open_core_supply(ByteSource& source,
                                                           const ReadPlan& plan);
/// With archives and threads.
[[nodiscard]] std::unique_ptr<GameSupply> open_system_supply(ByteSource& source,
                                                             const ReadPlan& plan);

}  // namespace xiangqi
