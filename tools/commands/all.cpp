#include "commands/all.hpp"

#include <memory>

// A row for each command, in the order of the help. It names the function that the command's file
// defines, and is used twice below: to declare that function, and to call it.
#define XIANGQI_COMMANDS(ROW) \
  ROW(make_validate)          \
  ROW(make_replay)            \
  ROW(make_convert)           \
  ROW(make_repair)            \
  ROW(make_filter)            \
  ROW(make_merge)             \
  ROW(make_diff)              \
  ROW(make_edit)              \
  ROW(make_classify)          \
  ROW(make_sort)              \
  ROW(make_split)             \
  ROW(make_stats)             \
  ROW(make_analyse)           \
  ROW(make_solve)             \
  ROW(make_render_ascii)      \
  ROW(make_render_svg)        \
  ROW(make_render_png)        \
  ROW(make_render_gif)        \
  ROW(make_render_html)       \
  ROW(make_moves)             \
  ROW(make_generate)

namespace xiangqi::cli {

#define XIANGQI_DECLARE(make) std::unique_ptr<Command> make();
XIANGQI_COMMANDS(XIANGQI_DECLARE)

Commands all_commands() {
  Commands commands;
#define XIANGQI_ADD(make) commands.push_back(make());
  XIANGQI_COMMANDS(XIANGQI_ADD)
  return commands;
}

About describe_program() {
  return {"xiangqi",
          tr("validate, replay, convert and draw Chinese-chess game records"),
          {{tr("Check every game in a folder"), "xiangqi validate games/"},
           {tr("Rewrite a file in WXF notation"), "xiangqi convert club.pgn --notation wxf"},
           {tr("Draw the position after two moves"),
            "xiangqi render-ascii --moves '炮二平五 马８进７'"},
           {tr("See a command's options"), "xiangqi convert -h"}}};
}

}  // namespace xiangqi::cli
