// The games that merge has read, kept out of memory until it knows which belong together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "collection/copy_groups.hpp"
#include "io/spool.hpp"
#include "pipeline/feeder.hpp"

namespace xiangqi::cli {

struct HeldCopy {
  std::uint64_t source = 0;  ///< For `HeldCopies::file_of`.
  std::uint64_t number = 0;  ///< In its file.
  bool cut = false;          ///< At a bad move.
  std::string packed;        ///< By `pack_game`.
};
[[nodiscard]] Game game_of(const HeldCopy& copy);

/// Many threads may read at once, while none adds.
class HeldCopies {
 public:
  void add(const SourceFile& file, std::uint64_t number, bool cut, std::string_view packed);
  void read(CopyId id, HeldCopy& copy) const;
  [[nodiscard]] SourceFile file_of(const HeldCopy& copy) const;
  /// About how many bytes it takes when packed.
  [[nodiscard]] std::uint64_t size_of(CopyId id) const;

 private:
  Spool games_;
  Spool files_;
  std::deque<std::uint64_t> places_;
  std::optional<std::uint64_t> last_serial_;
  std::uint64_t last_source_ = 0;
  std::string entry_;
};

}  // namespace xiangqi::cli
