#include "messages/sentence.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <type_traits>

#include "messages/arguments.hpp"

namespace xiangqi {
namespace detail {

Arguments& MessageBuilder::arguments() {
  if (!arguments_) {
    arguments_ = std::make_shared<Arguments>();
    arguments_->values.reserve(wording_.name_count);
  }
  return *arguments_;
}

template <class Value>
void MessageBuilder::add(const Value& value) {
  using Stored = std::conditional_t<std::is_same_v<Value, Text>, std::string, Value>;
  arguments().values.push_back({Stored(value)});
}

template void MessageBuilder::add(const Number&);
template void MessageBuilder::add(const Text&);
template void MessageBuilder::add(const std::string&);
template void MessageBuilder::add(const Side&);
template void MessageBuilder::add(const Kind&);
template void MessageBuilder::add(const Piece&);
template void MessageBuilder::add(const Point&);
template void MessageBuilder::add(const Move&);
template void MessageBuilder::add(const PlacedPiece&);
template void MessageBuilder::add(const SpelledMove&);
template void MessageBuilder::add(const QuotedMove&);
template void MessageBuilder::add(const Result&);
template void MessageBuilder::add(const Reason&);
template void MessageBuilder::add(const Notation&);
template void MessageBuilder::add(const Message&);

void MessageBuilder::gather(std::size_t count) {
  std::vector<Argument>& values = arguments().values;
  const auto first = values.end() - static_cast<std::ptrdiff_t>(count);
  std::vector<Argument> items(std::make_move_iterator(first),
                              std::make_move_iterator(values.end()));
  values.erase(first, values.end());
  values.push_back({std::move(items)});
}

Message MessageBuilder::finish() {
  assert((arguments_ ? arguments_->values.size() : 0) == wording_.name_count);
  return MessageAccess::make(&wording_, std::move(arguments_));
}

}  // namespace detail

namespace {

using detail::Argument;
using detail::MessageAccess;

/// Adds to `points` each point that the arguments name, also inside nested messages and lists,
/// without duplicates.
// NOLINTNEXTLINE(misc-no-recursion): messages nest only as deep as the catalogue's entries do.
void collect_points(const std::vector<Argument>& arguments, std::vector<Point>& points) {
  const auto add = [&](Point point) {
    if (std::find(points.begin(), points.end(), point) == points.end()) points.push_back(point);
  };
  for (const auto& [value] : arguments) {
    if (const auto* const point = std::get_if<Point>(&value)) add(*point);
    if (const auto* const placed = std::get_if<PlacedPiece>(&value); placed && placed->piece)
      add(placed->point);
    if (const auto* const move = std::get_if<Move>(&value)) {
      add(move->from);
      add(move->to);
    }
    if (const auto* const inner = std::get_if<Message>(&value))
      collect_points(MessageAccess::arguments(*inner).values, points);
    if (const auto* const items = std::get_if<std::vector<Argument>>(&value))
      collect_points(*items, points);
  }
}

}  // namespace

std::string_view Message::id() const { return empty() ? "" : wording_->id; }

std::vector<Point> Message::points() const {
  std::vector<Point> points;
  collect_points(MessageAccess::arguments(*this).values, points);
  return points;
}

// NOLINTNEXTLINE(misc-no-recursion): as above.
bool operator==(const Message& a, const Message& b) {
  return a.id() == b.id() &&
         MessageAccess::arguments(a).values == MessageAccess::arguments(b).values;
}

// NOLINTNEXTLINE(misc-no-recursion): as above.
bool has_ranks_from_one(const Message& message) {
  const detail::Arguments& arguments = MessageAccess::arguments(message);
  bool found = arguments.ranks_from_one;
  for (const auto& [value] : arguments.values) {
    if (const auto* const inner = std::get_if<Message>(&value))
      found = found || has_ranks_from_one(*inner);
  }
  return found;
}

Message with_ranks(const Message& message, bool from_one) {
  const detail::Arguments& old = MessageAccess::arguments(message);
  if (old.ranks_from_one == from_one) return message;
  return MessageAccess::make(MessageAccess::wording(message),
                             std::make_shared<const detail::Arguments>(
                                 detail::Arguments{old.values, from_one, old.own_wording}));
}

}  // namespace xiangqi
