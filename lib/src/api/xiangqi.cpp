#include "xiangqi/xiangqi.hpp"

namespace xiangqi {

std::string_view version() { return XIANGQI_VERSION; }

}  // namespace xiangqi
