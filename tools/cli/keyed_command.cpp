#include "cli/keyed_command.hpp"

#include <algorithm>
#include <utility>

#include "cli/held_game.hpp"
#include "collection/keys.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::cli {

std::string unknown_key_warning(std::string_view key) {
  const std::string words = same_but_for_case(key, "year")
                                ? tr("no game has a date that gives its year")
                                : tr("no game has the tag {name}; a key is a tag such as Red, "
                                     "Event or Date, or else year or plies",
                                     printable(key));
  return "xiangqi: warning: " + words + '\n';
}

void KeyedCommand::declare_keys(Options& options, std::string help) {
  const auto add_keys = [this](const std::string& given) {
    const std::string text = replaced(repaired(given), "，", ",");
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.find(',', at), text.size());
      if (keys_.emplace_back(trim(std::string_view(text).substr(at, end - at))).empty())
        throw UsageError(tr("a key is missing; write them as in Date or year,Red"));
      at = end + 1;
    }
  };
  options.add("by", "KEY[,KEY]", std::move(help), add_keys).repeatable = true;
}

void KeyedCommand::prepare_game(const CheckedRecord& checked, KeyedGame& game) const {
  if (make_writable(checked, game)) write_game(checked, game);
  if (game.fault_scope >= FaultScope::kVariations) keep_original(checked, game);
  if (!game.has_output) return;
  game.rank.clear();
  game.has_key.clear();
  for (const std::string& key : keys_) {
    const std::string value = value_of_key(checked.record, key);
    // A result is no tag that could be misspelled, and "*" is one.
    game.has_key.push_back(!says_nothing(value) || value == "*");
    add_to_rank(game.rank, key, value);
  }
}

bool KeyedCommand::take_game(const SourceFile& file, std::uint64_t number, KeyedGame& game) {
  if (!screen(file, number, game)) return false;
  if (!game.has_output) return true;
  some_game_has_.resize(keys_.size());
  for (std::size_t i = 0; i < keys_.size(); ++i)
    some_game_has_[i] = some_game_has_[i] || game.has_key[i];
  count_losses(game);
  bytes_.clear();
  pack_source(bytes_, file);
  pack_number(bytes_, number);
  pack_written(bytes_, game);
  hold(file, game.rank, spool_.add(bytes_));
  return true;
}

KeyedCommand::HeldGame& KeyedCommand::recall(std::uint64_t place) {
  spool_.read(place, bytes_);
  PackedValues values(bytes_);
  unpack_source(values, recalled_.file);
  recalled_.number = values.number();
  unpack_written(values, recalled_.game);
  return recalled_;
}

void KeyedCommand::finish() {
  for (std::size_t i = 0; i < some_game_has_.size(); ++i) {
    if (!some_game_has_[i] && !common().quiet) log(unknown_key_warning(keys_[i]));
  }
  send_all();
  WritingCommand::finish();
}

}  // namespace xiangqi::cli
