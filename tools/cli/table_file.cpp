#include "cli/table_file.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include "cli/language.hpp"
#include "cli/options.hpp"
#include "messages/catalogue/files.hpp"
#include "messages/failure.hpp"
#include "platform/files.hpp"

namespace xiangqi::cli {
namespace {

std::string table_bytes(const TableFile& table) {
  constexpr std::size_t kLargestTable = std::size_t{64} << 20U;
  const ReadableFile file(table.path);
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (bytes.size() <= kLargestTable) {
    std::error_code error;
    const std::optional<std::size_t> size = file.read(buffer.data(), buffer.size(), error);
    if (error) throw std::system_error(error);
    if (size == std::size_t{0}) return bytes;
    bytes.append(buffer.data(), size.value_or(0));
  }
  throw UsageError(table.if_too_large);
}

}  // namespace

void load_table_file(const TableFile& table, const InputOptions& input, PathRegister& paths,
                     const std::function<void(std::string_view)>& parse) {
  const bool games_come_on_input =
      !input.fen && !input.moves &&
      (input.paths.empty() || std::count(input.paths.begin(), input.paths.end(), "-") > 0);
  if (table.path == "-" && games_come_on_input) throw UsageError(table.if_input_is_taken);
  paths.add_side_input(table.path);
  try {
    parse(table_bytes(table));
  } catch (const std::system_error& error) {
    throw UsageError(
        msg::kCannotRead(table.path, explain_error(error.code())).text(program_language()));
  } catch (const std::invalid_argument& error) {
    throw UsageError(tr("{option} {file}: {why}", table.option, table.path,
                        words_of(error, program_language())));
  }
}

}  // namespace xiangqi::cli
