// Binds the library's `Referee`, which is the compiled object inside a Python `Board`. A refused
// move or position is returned as a value, and the Python code raises the exception.
#include <array>

#include "move_numbers.hpp"
#include "parts.hpp"

namespace xiangqi::python {
namespace {

using Start = std::variant<Position, Message>;

Start start_from(std::string_view fen, bool allow_unreachable) {
  const std::variant<Setup, FenFault> parsed = parse_fen(fen);
  const Setup* const setup = std::get_if<Setup>(&parsed);
  if (setup == nullptr) return explain_fen(fen);
  const auto checked = Position::from(
      *setup, allow_unreachable ? Position::Unreachable::kAllow : Position::Unreachable::kRefuse);
  const Position* const position = std::get_if<Position>(&checked);
  return position != nullptr ? Start(*position) : explain_setup(*setup);
}

/// Parses a move in the referee's position, in the given notation or else in any notation.
std::variant<Move, MoveFault> parse_in(const Referee& referee, std::string_view text,
                                       std::optional<Notation> notation) {
  return notation ? parse_move(referee.position(), text, *notation)
                  : parse_any_move(referee.position(), text);
}

/// Parses a move. Returns its code, or on failure the tuple (cause, rule, message, candidates).
nb::object parse_values(const Referee& referee, std::string_view text, OptionalName notation_name) {
  constexpr std::array kCauses{"invalid", "illegal", "ambiguous"};
  const std::optional<Notation> notation = notation_of(notation_name);
  const std::variant<Move, MoveFault> parsed = parse_in(referee, text, notation);
  if (const Move* const move = std::get_if<Move>(&parsed)) return nb::int_(code_of(*move));
  const auto& fault = std::get<MoveFault>(parsed);
  return nb::make_tuple(kCauses.at(static_cast<std::size_t>(fault.cause)),
                        fault.refusal ? name(fault.refusal->rule) : "",
                        message_values(explain_move(referee.position(), text, notation)),
                        codes_of(fault.candidates));
}

/// Returns the tuple (rule, message) for a refused move, or None if there is no refusal.
nb::object refusal_values(const Referee& referee, const std::optional<Refusal>& refusal) {
  if (!refusal) return nb::none();
  return nb::make_tuple(name(refusal->rule),
                        message_values(explain_refusal(referee.position(), *refusal)));
}

std::vector<int> squares_of(const std::vector<Point>& points) {
  std::vector<int> squares;
  squares.reserve(points.size());
  for (const Point point : points) squares.push_back(square_of(point));
  return squares;
}

DrawOptions draw_options(OptionalName style, bool flip, std::string_view language) {
  DrawOptions options{.flip = flip, .language = language_of(language)};
  if (style == "western") options.style = PieceStyle::kWestern;
  if (style == "chinese") options.style = PieceStyle::kChinese;
  if (style == "chinese-simplified") options.style = PieceStyle::kChineseSimplified;
  if (style && !options.style)
    throw std::invalid_argument("the style must be western, chinese or chinese-simplified");
  return options;
}

/// The bytes of an SVG or PNG file. `arrows` and `marks` are text, as on the command line.
nb::bytes picture(const Referee& self, bool is_png, OptionalName style, bool flip,
                  std::string_view language, std::string title, std::string_view theme,
                  std::optional<int> width, const std::vector<std::string>& arrows,
                  const std::vector<std::string>& marks) {
  const Setup setup = self.position().setup();
  DrawOptions options = draw_options(style, flip, language);
  if (!self.moves().empty()) options.last_move = self.moves().back();
  options.title = std::move(title);
  const std::optional<Theme> known_theme = theme_named(theme);
  if (!known_theme) throw std::invalid_argument("the theme must be white, wood or mono");
  options.theme = *known_theme;
  options.width = width;
  for (const std::string& mark : marks) options.marks.push_back(parse_mark(mark));
  for (const std::string& arrow : arrows) {
    const std::variant<Move, Message> parsed = parse_arrow(setup, arrow);
    if (const Message* const why = std::get_if<Message>(&parsed))
      throw std::invalid_argument(why->text(options.language));
    options.arrows.push_back(std::get<Move>(parsed));
  }
  return bytes_of(is_png ? draw_png(setup, options) : draw_svg(setup, options));
}

void bind_moves(nb::class_<Referee>& type) {
  type.def("parse", &parse_values, nb::arg(), nb::arg().none())
      .def("play",
           [](Referee& self, int code) { return refusal_values(self, self.play(move_of(code))); })
      .def("refusal",
           [](const Referee& self, int code) {
             return refusal_values(self, self.position().refusal(move_of(code)));
           })
      .def("play_all",
           [](Referee& self, const std::vector<int>& codes) {
             for (const int code : codes) {
               if (const std::optional<Refusal> refusal = self.play(move_of(code)))
                 throw std::invalid_argument(describe(self.position(), *refusal));
             }
           })
      .def("undo",
           [](Referee& self) {
             const std::optional<Move> move = self.undo();
             return move ? std::optional(code_of(*move)) : std::nullopt;
           })
      .def("moves", [](const Referee& self) { return codes_of(self.moves()); })
      .def("last_move",
           [](const Referee& self) {
             return self.moves().empty() ? std::nullopt
                                         : std::optional(code_of(self.moves().back()));
           })
      .def("legal_moves",
           [](const Referee& self) { return codes_of(self.position().legal_moves()); })
      .def("has_legal_move", [](const Referee& self) { return self.position().has_legal_move(); })
      .def("is_legal",
           [](const Referee& self, int code) { return self.position().is_legal(move_of(code)); })
      .def("format", [](const Referee& self, int code, std::string_view notation) {
        return format_move(self.position(), move_of(code),
                           notation_of(notation).value_or(Notation::kUci));
      });
}

void bind_position(nb::class_<Referee>& type) {
  type.def("fen", [](const Referee& self) { return format_fen(self.position()); })
      .def("red_to_move",
           [](const Referee& self) { return self.position().side_to_move() == Side::kRed; })
      .def("counters",
           [](const Referee& self) {
             return std::pair(self.position().quiet_plies(), self.position().move_number());
           })
      .def("key", [](const Referee& self) { return self.position().key(); })
      .def("piece", [](const Referee& self,
                       int square) { return signed_kind(self.position()[point_of(square)]); })
      .def("pieces",
           [](const Referee& self) {
             const SignedBoard board = signed_board(self.position().setup());
             return std::vector<int>(board.begin(), board.end());
           })
      .def("checkers", [](const Referee& self) { return squares_of(self.position().checkers()); })
      .def("attackers",
           [](const Referee& self, bool red, int square) {
             return squares_of(
                 self.position().attackers(red ? Side::kRed : Side::kBlack, point_of(square)));
           })
      .def(
          "text",
          [](const Referee& self, OptionalName style, bool flip, std::string_view language) {
            return draw_text(self.position().setup(), draw_options(style, flip, language));
          },
          nb::arg().none(), nb::arg(), nb::arg())
      .def("picture", &picture, nb::arg(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg(),
           nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace

void bind_referee(nb::module_& module) {
  nb::class_<Referee> type(module, "Referee", nb::is_final());
  type.def("copy", [](const Referee& self) { return Referee(self); })
      .def("outcome", [](const Referee& self) { return outcome_values(self.ruling()); })
      .def("repetition",
           [](const Referee& self, std::string_view notation) {
             nb::list messages;
             for (const Message& message :
                  self.repetition_messages(notation_of(notation).value_or(Notation::kUci)))
               messages.append(message_values(message));
             return messages;
           })
      .def("opening", [](const Referee& self, std::string_view language) {
        return opening_values(built_in_openings().classify(self.moves(), language_of(language)));
      });
  bind_moves(type);
  bind_position(type);
  module.def("default_move_limit", [](std::string_view rules) {
    return default_move_limit(named(rules, RuleSet::kCxa2020, "a rule set"));
  });
  // Returns a referee, or else the message that says why the position is refused.
  module.def("open_referee",
             [](std::string_view fen, bool allow_unreachable, const RefereeValues& values) {
               const RefereeSettings settings = settings_of(values);
               const Start start = start_from(fen, allow_unreachable);
               const Position* const position = std::get_if<Position>(&start);
               return position != nullptr ? nb::cast(Referee(*position, settings))
                                          : message_values(std::get<Message>(start));
             });
  module.def("numbered_moves", [] { return codes_of(move_numbers().moves()); });
}

}  // namespace xiangqi::python
