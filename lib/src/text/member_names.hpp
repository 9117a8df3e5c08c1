// The names of an archive's members as UTF-8. Those made on Chinese Windows are in GBK or Big5,
// and nothing says so.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/encoding.hpp"

namespace xiangqi {

/// Neither function returns an empty name.
class MemberNames {
 public:
  /// For a name that the archive says is UTF-8.
  [[nodiscard]] static std::string declared(std::string_view bytes);
  /// For any other. Where a name leaves doubt, the earlier ones of the archive settle it.
  [[nodiscard]] std::string guess(std::string_view bytes);

 private:
  std::optional<Encoding> earlier_;
};

}  // namespace xiangqi
