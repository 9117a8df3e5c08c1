#include "cli/explorer.hpp"

#include <algorithm>

#include "cli/command.hpp"
#include "cli/language.hpp"
#include "xiangqi/system.hpp"

namespace xiangqi::cli {

bool started_from_explorer(const std::vector<std::string>& arguments) {
  // Explorer gives full paths. A command comes from a shortcut or a script, and must not wait.
  const auto is_dropped = [](const std::string& path) {
    return !Path(path).parent().text().empty();
  };
  return has_own_window() && std::all_of(arguments.begin(), arguments.end(), is_dropped);
}

void show_guide() {
  say(tr("xiangqi checks, converts and draws records of Chinese-chess games.") + "\n\n" +
      tr("To check games, drag their files or a folder onto xiangqi.exe.") + "\n\n" +
      tr("For more, type cmd in the address bar of this folder, press Enter, and try these:") +
      "\n"
      "  xiangqi validate samples\n"
      "  xiangqi convert samples\\games\\*.xqf -o games.pgn\n"
      "  xiangqi --help\n\n" +
      tr("The manual is in the docs folder.") + "\n");
}

void keep_window_open() {
  say("\n" + tr("Press any key to close this window.") + "\n");
  wait_for_key();
}

}  // namespace xiangqi::cli
