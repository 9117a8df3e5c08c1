// Converts the library's small values to and from Python. Values from Python are checked here.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "xiangqi/xiangqi.hpp"

namespace xiangqi::python {

namespace nb = nanobind;

// A square is rank * 9 + file, and a move's code is from * 90 + to.
inline constexpr int kSquares = kFiles * kRanks;
constexpr int square_of(Point point) { return point.rank() * kFiles + point.file(); }
constexpr int code_of(Move move) { return square_of(move.from) * kSquares + square_of(move.to); }
[[nodiscard]] Point point_of(int square);
[[nodiscard]] Move move_of(int code);
[[nodiscard]] std::vector<int> codes_of(const std::vector<Move>& moves);

/// A piece as a number: its kind, negated for Black, or 0 for an empty point.
constexpr int signed_kind(Piece piece) {
  return static_cast<int>(piece.kind()) * (piece.side() == Side::kRed ? 1 : -1);
}

/// Returns the enumerator named `text`, searching from the first to `last`. If there is none, it
/// throws an error that says that `text` is not `what`, such as "a notation".
template <class Enum>
[[nodiscard]] Enum named(std::string_view text, Enum last, std::string_view what) {
  std::string known;
  for (int i = 0; i <= static_cast<int>(last); ++i) {
    if (name(static_cast<Enum>(i)) == text) return static_cast<Enum>(i);
    known.append(i == 0 ? "" : ", ").append(name(static_cast<Enum>(i)));
  }
  throw std::invalid_argument(
      '"' + std::string(text).append("\" is not ").append(what).append("; choose from ") + known);
}

/// One entry of a dict of options. A value of the wrong type is a `TypeError` that names the
/// option.
template <class Value>
[[nodiscard]] Value option(const nb::dict& options, const char* name) {
  // Look the option up first, because that may throw and `try_cast` must not.
  const nb::object given = options[name];
  Value value{};
  if (nb::try_cast(given, value)) return value;
  throw nb::type_error((std::string(name) + " has the wrong type, or is out of range").c_str());
}

using OptionalName = std::optional<std::string_view>;
[[nodiscard]] std::optional<Notation> notation_of(OptionalName text);
[[nodiscard]] Language language_of(std::string_view text);

/// The referee's settings as Python passes them: (rule set, repetitions, move limit).
using RefereeValues = std::tuple<std::string, int, int>;
[[nodiscard]] RefereeSettings settings_of(const RefereeValues& values);

/// Makes a Python string. Bytes that are not UTF-8, as in some file names, become U+FFFD.
[[nodiscard]] nb::str text_of(std::string_view text);
[[nodiscard]] inline nb::bytes bytes_of(std::string_view bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

// The next three functions return the tuples from which Python makes a `Message`, an `Outcome` and
// an `Opening`, or None if there is no value.
/// The tuple has the message's text in every language, so that a `Message` can be pickled.
[[nodiscard]] nb::object message_values(const Message& message);
[[nodiscard]] nb::object outcome_values(const std::optional<Ruling>& ruling);
[[nodiscard]] nb::object opening_values(const std::optional<Opening>& opening);

[[nodiscard]] const OpeningTable& built_in_openings();

}  // namespace xiangqi::python
