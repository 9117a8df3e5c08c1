// The lists of game numbers that --game takes.
#include <algorithm>
#include <limits>

#include "messages/catalogue/options.hpp"
#include "messages/failure.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "xiangqi/pipeline.hpp"

namespace xiangqi {

GameNumbers::GameNumbers(std::string_view list) {
  const std::string text = replaced(replaced(folded(to_valid_utf8(list)), "、", ","), "–", "-");
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t end = std::min(text.find(',', at), text.size());
    const std::string_view item = trim(std::string_view(text).substr(at, end - at));
    const std::size_t dash = item.find('-');
    const std::optional<int> first = parse_number(trim(item.substr(0, dash)));
    const std::optional<int> last =
        dash == kNotFound ? first : parse_number(trim(item.substr(dash + 1)));
    const bool is_open = dash != kNotFound && dash + 1 == item.size();
    if (first.value_or(0) < 1 || (!is_open && last < first))
      throw WrongArgument(msg::kNotGameNumbers(to_valid_utf8(list)));
    ranges_.push_back(
        {static_cast<std::uint64_t>(first.value_or(1)),
         last ? static_cast<std::uint64_t>(*last) : std::numeric_limits<std::uint64_t>::max()});
    at = end + 1;
  }
  std::sort(ranges_.begin(), ranges_.end(),
            [](const Range& a, const Range& b) { return a.first < b.first; });
}

bool GameNumbers::contains(std::uint64_t number) const {
  return std::any_of(ranges_.begin(), ranges_.end(), [&](const Range& range) {
    return range.first <= number && number <= range.last;
  });
}

std::uint64_t GameNumbers::last() const {
  std::uint64_t highest = 0;
  for (const Range& range : ranges_) highest = std::max(highest, range.last);
  return highest;
}

std::optional<std::uint64_t> GameNumbers::first_beyond(std::uint64_t count) const {
  const auto found = std::find_if(ranges_.begin(), ranges_.end(),
                                  [&](const Range& range) { return range.first > count; });
  return found != ranges_.end() ? std::optional(found->first) : std::nullopt;
}

}  // namespace xiangqi
