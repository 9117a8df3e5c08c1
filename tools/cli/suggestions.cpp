#include "cli/suggestions.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

#include "cli/language.hpp"
#include "xiangqi/files.hpp"
#include "xiangqi/system.hpp"
#include "xiangqi/text.hpp"
#include "xiangqi/xiangqi.hpp"

namespace xiangqi::cli {
namespace {

/// The Damerau-Levenshtein distance: how many letters must be added, dropped, changed or swapped
/// with their neighbour to turn one text into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  // distance[i][j] is that between the first i letters of `a` and the first j letters of `b`.
  std::vector distance(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& least = distance[i][j] = i + j;
      if (i == 0 || j == 0) continue;
      least = std::min({distance[i - 1][j] + 1, distance[i][j - 1] + 1,
                        distance[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        least = std::min(least, distance[i - 2][j - 2] + 1);
    }
  }
  return distance[a.size()][b.size()];
}

const Option* option_named(std::string_view name, const std::vector<Option>& options) {
  const auto found = std::find_if(options.begin(), options.end(),
                                  [&](const Option& option) { return option.name == name; });
  return found != options.end() ? &*found : nullptr;
}

/// Whether the argument names an option whose value is the next argument.
bool takes_next_argument(const std::string& argument, const std::vector<Option>& options) {
  return std::any_of(options.begin(), options.end(), [&](const Option& option) {
    return !option.value.empty() &&
           (argument == "--" + option.name || argument == std::string{'-', option.letter});
  });
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& names) {
  constexpr std::size_t kLongerThanAnyName = 40;
  if (typed.size() < 2 || typed.size() > kLongerThanAnyName) return std::nullopt;
  const std::string wanted = lower_case(typed);
  // These are no slips of typing, but the words that a new user tries first.
  constexpr auto kSynonyms =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"check", "validate"},
                                                                    {"verify", "validate"},
                                                                    {"fix", "repair"},
                                                                    {"combine", "merge"},
                                                                    {"join", "merge"},
                                                                    {"export", "convert"},
                                                                    {"show", "replay"},
                                                                    {"search", "filter"},
                                                                    {"format", "to"},
                                                                    {"xqstudio", "xqf"}});
  for (const auto& [synonym, name] : kSynonyms) {
    if (wanted == synonym && std::count(names.begin(), names.end(), name) > 0)
      return std::string(name);
  }
  std::optional<std::string> nearest;
  // One slip is allowed for every three letters, so that a short word does not resemble everything.
  std::size_t too_far = wanted.size() / 3 + 1;
  for (const std::string& name : names) {
    const std::size_t distance = edit_distance(wanted, lower_case(name));
    if (distance >= too_far) continue;
    too_far = distance;
    nearest = name;
  }
  if (nearest) return nearest;
  const auto begun = std::find_if(names.begin(), names.end(), [&](const std::string& name) {
    return lower_case(name).starts_with(wanted);
  });
  return begun != names.end() ? std::optional(*begun) : std::nullopt;
}

std::string with_suggestion(const std::string& refusal,
                            const std::optional<std::string>& suggestion) {
  return suggestion ? tr("{refusal}; did you mean {suggestion}?", refusal, *suggestion) : refusal;
}

const Option* option_meant_for(const std::string& value, const Option& given,
                               const std::vector<Option>& options) {
  // The options of each group all describe one file, so users confuse them.
  using Group = std::array<std::string_view, 4>;
  for (const Group& group : {Group{"to", "notation", "output-encoding", "for"},
                             Group{"from", "input-notation", "encoding"}}) {
    if (std::find(group.begin(), group.end(), given.name) == group.end()) continue;
    for (const std::string_view name : group) {
      const Option* const other = option_named(name, options);
      if (other != nullptr && name != given.name &&
          std::count(other->choices.begin(), other->choices.end(), lower_case(value)) > 0)
        return other;
    }
  }
  return nullptr;
}

void refuse_single_dashes(const std::vector<std::string>& arguments,
                          const std::vector<Option>& options) {
  for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
    const std::string& argument = arguments[i];
    if (takes_next_argument(argument, options)) {
      ++i;
    } else if (argument.starts_with('-') &&
               (argument == "-help" || option_named(argument.substr(1), options) != nullptr)) {
      throw UsageError(
          with_suggestion(tr("there is no option {option}", argument), '-' + argument));
    }
  }
}

void refuse_game_as_paths(const std::vector<std::string>& inputs) {
  // Without quotation marks, the shell splits a FEN or a list of moves into several inputs.
  std::string text;
  for (const std::string& input : inputs) {
    if (input == "-" ? text.empty() : status_of(input).has_value()) return;
    text.append(text.empty() ? "" : " ").append(to_valid_utf8(input));
  }
  if (text.empty()) return;
  const std::string quoted = shell_quote() + text + shell_quote();
  if (std::holds_alternative<Setup>(parse_fen(text)))
    throw UsageError(tr("that is a position, not a file; write --fen {fen}", quoted));
  const std::vector<Game> games = read_games(text);
  if (games.size() == 1 && games.front().plies > 0 && games.front().diagnostics.empty())
    throw UsageError(tr("those are moves, not a file; write --moves {moves}", quoted));
}

}  // namespace xiangqi::cli
