#include "cli/command.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "messages/words.hpp"
#include "text/strings.hpp"

namespace xiangqi::cli {

Option& Options::add(std::string name, std::string value, std::string help,
                     std::function<void(const std::string&)> set) {
  Option& option = options_.emplace_back(
      Option{std::move(name), std::move(value), std::move(help), std::move(set)});
  option.group = group_;
  return option;
}

Option& Options::flag(std::string name, bool& target, std::string help) {
  return add(std::move(name), "", std::move(help),
             [&target](const std::string&) { target = true; });
}

Option& Options::path(std::string name, std::string value, std::optional<std::string>& target,
                      std::string help) {
  return add(std::move(name), std::move(value), std::move(help),
             [&target](const std::string& text) {
               if (text.empty()) throw UsageError("the path is empty");
               target = text;
             });
}

Option& Options::number(std::string name, std::string value, int least, int most, std::string help,
                        std::function<void(int)> set) {
  return add(
      std::move(name), std::move(value), std::move(help),
      [least, most, set = std::move(set)](const std::string& text) {
        const std::optional<int> number = parse_number(text);
        if (!number || *number < least || *number > most) {
          throw UsageError(fmt::format("\"{}\" is not a whole number from {} to {}", text, least,
                                       with_commas(static_cast<std::uint64_t>(most))));
        }
        set(*number);
      });
}

Option& Options::choice(std::string name, std::string value, std::vector<std::string> choices,
                        const std::string& help, std::function<void(std::size_t)> set) {
  Option& option = add(
      std::move(name), std::move(value), help + ": " + list_of(choices, "or"),
      [choices, set = std::move(set)](const std::string& text) {
        const auto found = std::find_if(
            choices.begin(), choices.end(),
            [&](const std::string& choice) { return same_but_for_case(choice, text); });
        if (found == choices.end())
          throw UsageError(fmt::format("\"{}\" is not one of {}", text, list_of(choices, "or")));
        set(static_cast<std::size_t>(found - choices.begin()));
      });
  option.choices = std::move(choices);
  return option;
}

Commands all_commands() {
  Commands commands;
  for (const auto make : {make_validate, make_replay, make_convert, make_filter, make_stats,
                          make_render_ascii, make_render_svg, make_moves, make_generate}) {
    commands.push_back(make());
  }
  return commands;
}

About about_program() {
  return {
      "xiangqi",
      "validate, replay, convert and draw Chinese-chess game records",
      {{"Check every game in a folder", "xiangqi validate games/"},
       {"Rewrite a file in WXF notation", "xiangqi convert club.pgn --notation wxf"},
       {"Draw the position after two moves", "xiangqi render-ascii --moves '炮二平五 马８进７'"},
       {"See a command's options", "xiangqi convert --help"}}};
}

void say(std::string_view text) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

}  // namespace xiangqi::cli
