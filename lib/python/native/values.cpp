#include "values.hpp"

#include <algorithm>
#include <iterator>

namespace xiangqi::python {

Point point_of(int square) {
  if (square < 0 || square >= kSquares)
    throw std::invalid_argument("a square is a number from 0 to 89");
  return {square % kFiles, square / kFiles};
}

Move move_of(int code) { return {point_of(code / kSquares), point_of(code % kSquares)}; }

std::vector<int> codes_of(const std::vector<Move>& moves) {
  std::vector<int> codes;
  codes.reserve(moves.size());
  std::transform(moves.begin(), moves.end(), std::back_inserter(codes), code_of);
  return codes;
}

std::optional<Notation> notation_of(OptionalName text) {
  if (!text) return std::nullopt;
  return named(*text, Notation::kSan, "a notation");
}

Language language_of(std::string_view text) {
  const std::optional<Language> language = language_named(text);
  return language ? *language : named(text, Language::kVietnamese, "a language");
}

RefereeSettings settings_of(const RefereeValues& values) {
  const auto& [rules, repetitions, move_limit] = values;
  if (repetitions < 2) throw std::invalid_argument("repetitions must be at least 2");
  if (move_limit < 0) throw std::invalid_argument("move_limit must be at least 0");
  return {named(rules, RuleSet::kCxa2020, "a rule set"), repetitions, move_limit};
}

nb::str text_of(std::string_view text) {
  PyObject* const made =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (made == nullptr) throw nb::python_error();
  return nb::steal<nb::str>(made);
}

nb::object message_values(const Message& message) {
  if (message.empty()) return nb::none();
  nb::dict texts;
  for (int i = 0; i <= static_cast<int>(Language::kVietnamese); ++i) {
    const auto language = static_cast<Language>(i);
    texts[text_of(name(language))] = text_of(message.text(language));
  }
  return nb::make_tuple(message.id(), text_of(message.arguments_json()), texts);
}

nb::object outcome_values(const std::optional<Ruling>& ruling) {
  if (!ruling) return nb::none();
  return nb::make_tuple(name(ruling->reason), name(ruling->result), ruling->ply,
                        message_values(ruling->data), name(ruling->rules),
                        message_values(ruling->doubt));
}

nb::object opening_values(const std::optional<Opening>& opening) {
  if (!opening) return nb::none();
  return nb::make_tuple(opening->code, opening->name, opening->variation);
}

const OpeningTable& built_in_openings() {
  static const OpeningTable table;
  return table;
}

}  // namespace xiangqi::python
