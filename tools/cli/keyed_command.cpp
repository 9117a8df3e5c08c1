#include "cli/keyed_command.hpp"

#include <algorithm>
#include <utility>

#include "xiangqi/text.hpp"

namespace xiangqi::cli {

std::string unknown_key_warning(std::string_view key) {
  return lower_case(key) == "year" ? tr("no game has a date that gives its year")
                                   : tr("no game has the tag {name}; a key is a tag such as Red, "
                                        "Event or Date, or else year, plies or folder",
                                        key);
}

void KeyedCommand::declare_keys(Options& options, std::string help) {
  const auto add_keys = [this](const std::string& given) {
    const std::string text = replaced(to_valid_utf8(given), "，", ",");
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.find(',', at), text.size());
      if (keys_.emplace_back(trim_spaces(std::string_view(text).substr(at, end - at))).empty())
        throw UsageError(tr("a key is missing; write them as in Date or year,Red"));
      at = end + 1;
    }
  };
  options.add("by", "KEY[,KEY]", std::move(help), add_keys).repeatable = true;
}

void KeyedCommand::prepare_game(const JobInput& input, KeyedGame& game) const {
  convert(input, game);
  if (!game.has_output) return;
  game.key_bytes.clear();
  game.has_value.clear();
  for (const std::string& key : keys_)
    game.has_value.push_back(append_key(game.key_bytes, input, key));
}

bool KeyedCommand::take_game(const InputFile& file, std::uint64_t number, KeyedGame& game) {
  if (!handle_errors(file, number, game)) return false;
  if (!game.has_output) return true;
  some_game_has_value_.resize(keys_.size());
  for (std::size_t i = 0; i < keys_.size(); ++i)
    some_game_has_value_[i] = some_game_has_value_[i] || game.has_value[i];
  hold(file, game.key_bytes, exporter().hold(file, number, game.encoded));
  return true;
}

void KeyedCommand::finish() {
  for (std::size_t i = 0; i < some_game_has_value_.size(); ++i) {
    if (!some_game_has_value_[i]) warn(unknown_key_warning(keys_[i]));
  }
  send_all();
  WritingCommand::finish();
}

}  // namespace xiangqi::cli
