// The only source that is compiled with the checkout's paths, so that ccache can reuse all others.
#include "support/paths.hpp"

namespace xiangqi::testing {

std::filesystem::path source_dir() { return XIANGQI_SOURCE_DIR; }
std::filesystem::path program_dir() { return XIANGQI_BINARY_DIR; }

}  // namespace xiangqi::testing
