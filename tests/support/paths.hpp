// Where the tests find the checkout and the program.
#pragma once

#include <filesystem>

namespace xiangqi::testing {

std::filesystem::path source_dir();
std::filesystem::path program_dir();

}  // namespace xiangqi::testing
