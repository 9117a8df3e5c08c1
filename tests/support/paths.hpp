// Where the tests find the checkout and the program.
#pragma once

#include <filesystem>

namespace xiangqi::testing {

/// The root folder of the checkout.
std::filesystem::path source_dir();
/// The folder that holds the built `xiangqi` program.
std::filesystem::path program_dir();

}  // namespace xiangqi::testing
