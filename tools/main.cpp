#include <exception>
#include <new>
#include <string>
#include <system_error>
#include <vector>

#include "cli/dispatch.hpp"
#include "commands/all.hpp"
#include "platform/system.hpp"
#include "text/display.hpp"

namespace {

int fail(std::string_view message) {
  xiangqi::cli::say("xiangqi: error: " + xiangqi::printable(message) + "\n");
  return xiangqi::cli::kFailed;
}

}  // namespace

int main(int argc, char** argv) {
  xiangqi::handle_signals();
  try {
    return xiangqi::cli::dispatch(xiangqi::cli::about_program(), xiangqi::cli::all_commands(),
                                  {argv + 1, argv + argc});
  } catch (const std::system_error& error) {
    return error.code() == std::errc::broken_pipe ? xiangqi::cli::kSound : fail(error.what());
  } catch (const std::bad_alloc&) {
    return fail("out of memory");
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}
