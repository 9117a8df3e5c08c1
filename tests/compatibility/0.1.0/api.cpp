// Uses every public name of this release as a user's program would. Run it in its own folder.
#include <cstdint>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <utility>

#include <xiangqi/game.hpp>
#include <xiangqi/notation.hpp>
#include <xiangqi/position.hpp>
#include <xiangqi/referee.hpp>
#include <xiangqi/xiangqi.hpp>

namespace {

using namespace xiangqi;

int failures = 0;

void expect(bool holds, int line) {
  if (holds) return;
  std::cerr << "api.cpp:" << line << ": this no longer holds\n";
  ++failures;
}
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), __LINE__)

template <class Enum>
std::string names(std::initializer_list<Enum> values) {
  std::string text;
  for (const Enum value : values) text.append(text.empty() ? "" : " ").append(name(value));
  return text;
}

template <class Exception, class Call>
bool throws(Call call) {
  try {
    call();
  } catch (const Exception&) {
    return true;
  }
  return false;
}

constexpr Move kCentralCannon{.from = Point(7, 2), .to = Point(4, 2)};
constexpr Move kBlockedHorse{{7, 0}, {5, 1}};
constexpr std::string_view kOpening =
    "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

void use_names() {
  EXPECT(!version().empty());
  EXPECT(names({Rule::kGameOver, Rule::kNoSuchPiece, Rule::kOffBoard, Rule::kWrongShape,
                Rule::kPalace, Rule::kRiver, Rule::kOwnPiece, Rule::kHorseLeg, Rule::kElephantEye,
                Rule::kCannonScreen, Rule::kPathBlocked, Rule::kGeneralInCheck,
                Rule::kGeneralsFace}) ==
         "game-over no-such-piece off-board wrong-shape palace river own-piece horse-leg "
         "elephant-eye cannon-screen path-blocked general-in-check generals-face");
  EXPECT(names({Result::kUnknown, Result::kRedWins, Result::kBlackWins, Result::kDraw}) ==
         "* 1-0 0-1 1/2-1/2");
  EXPECT(names({Reason::kCheckmate, Reason::kStalemate, Reason::kDeadPosition, Reason::kRepetition,
                Reason::kPerpetualCheck, Reason::kPerpetualChase, Reason::kMoveLimit}) ==
         "checkmate stalemate dead-position repetition perpetual-check perpetual-chase move-limit");
  EXPECT(names({Notation::kIccs, Notation::kUci, Notation::kUci1, Notation::kWxf,
                Notation::kChinese, Notation::kChineseTraditional, Notation::kVietnamese,
                Notation::kSan}) == "iccs uci uci1 wxf chinese chinese-traditional vietnamese san");
  EXPECT(notation_named("wxf") == Notation::kWxf && !notation_named("no such notation"));
  EXPECT(names({Severity::kWarning, Severity::kError}) == "warning error");
  EXPECT(names({Code::kIllegalMove, Code::kAmbiguousMove, Code::kBadSyntax, Code::kBadEncoding,
                Code::kBadFen, Code::kDamagedFile, Code::kNoGame, Code::kLimitExceeded,
                Code::kImpossiblePosition, Code::kUnreachablePosition, Code::kResultMismatch,
                Code::kResultMissing, Code::kRulingMismatch, Code::kIgnoredMoves,
                Code::kUncertainReading, Code::kUnsupportedFormat, Code::kPlayedOn}) ==
         "illegal-move ambiguous-move bad-syntax bad-encoding bad-fen damaged-file no-game "
         "limit-exceeded impossible-position unreachable-position result-mismatch result-missing "
         "ruling-mismatch ignored-moves uncertain-reading unsupported-format played-on");
}

void use_pieces_and_points() {
  static_assert(kFiles == 9 && kRanks == 10 && opponent(Side::kRed) == Side::kBlack);
  constexpr Piece kHorse(Side::kBlack, Kind::kHorse);
  static_assert(kHorse && !Piece() && kHorse != Piece() && kHorse.index() < Piece::kIndexLimit);
  static_assert(kHorse.side() == Side::kBlack && kHorse.kind() == Kind::kHorse);
  constexpr Point kCorner(8, 9);
  static_assert(kCorner.file() == 8 && kCorner.rank() == 9 && kCorner != Point());
  static_assert(kCorner.index() < Point::kIndexLimit && Point::on_board(8, 9) &&
                !Point::on_board(9, 0));
  const Setup& opening = Setup::opening();
  int file = 0;
  for (const Kind kind :
       {Kind::kChariot, Kind::kHorse, Kind::kElephant, Kind::kAdvisor, Kind::kGeneral})
    EXPECT(opening[Point(file++, 0)] == Piece(Side::kRed, kind));
  EXPECT(opening.pieces[Point(1, 2).index()].kind() == Kind::kCannon);
  EXPECT(opening[Point(0, 3)].kind() == Kind::kSoldier);
}

void use_setups() {
  Setup setup;
  EXPECT(!std::get<SetupFault>(Position::from(setup)).only_unreachable);
  setup[Point(3, 9)] = Piece(Side::kBlack, Kind::kGeneral);
  setup[Point(4, 0)] = Piece(Side::kRed, Kind::kGeneral);
  setup[Point(0, 0)] = Piece(Side::kRed, Kind::kSoldier);
  setup.side_to_move = Side::kBlack;
  setup.quiet_plies = 3;
  setup.move_number = 9;
  EXPECT(format_fen(setup) == "3k5/9/9/9/9/9/9/9/9/P3K4 b - - 3 9");
  EXPECT(std::get<Setup>(parse_fen(format_fen(setup))) == setup);
  EXPECT(!std::get<FenFault>(parse_fen("9/9")).message.empty());
  const auto fault = std::get<SetupFault>(Position::from(setup, Position::Unreachable::kRefuse));
  EXPECT(fault.only_unreachable && !fault.message.empty());
  EXPECT(std::get<Position>(Position::from(setup, Position::Unreachable::kAllow)).setup() == setup);
}

void use_positions() {
  Position position;
  const std::uint64_t key = position.key();
  EXPECT(format_fen(position) == kOpening && position.count({Side::kRed, Kind::kSoldier}) == 5);
  EXPECT(!position.in_check() && position.has_legal_move() && position.legal_moves().size() == 44);
  EXPECT(perft(position, 2) == 1920);
  EXPECT(position.is_legal(kCentralCannon) && !position.refusal(kCentralCannon));
  const Refusal refusal = position.refusal(kBlockedHorse).value();
  EXPECT(refusal.rule == Rule::kHorseLeg && refusal.obstacle == Point(6, 0));
  EXPECT(refusal.from == kBlockedHorse.from && refusal.to == kBlockedHorse.to);
  EXPECT(!describe(position, refusal).empty() && !position.try_play(kBlockedHorse));

  const Played played = position.play(kCentralCannon);
  EXPECT(played.move == kCentralCannon && !played.captured && played.quiet_plies_before == 0);
  EXPECT(position[kCentralCannon.to].kind() == Kind::kCannon && position.key() != key);
  EXPECT(position.side_to_move() == Side::kBlack && position.quiet_plies() == 1 &&
         position.move_number() == 1);
  position.undo(played);
  EXPECT(position.key() == key && position.try_play(kCentralCannon));
}

void use_moves() {
  const Position position;
  EXPECT(std::get<Move>(parse_move(position, "炮二平五", Notation::kChinese)) == kCentralCannon);
  EXPECT(format_move(position, kCentralCannon, Notation::kWxf) == "C2=5");
  const auto fault = [&](std::string_view text) {
    return std::get<MoveFault>(parse_move(position, text, Notation::kSan));
  };
  EXPECT(fault("?").cause == MoveFault::Cause::kUnreadable && !fault("?").message.empty());
  EXPECT(fault("Ra6").cause == MoveFault::Cause::kIllegal &&
         fault("Ra6").refusal.value().rule == Rule::kPathBlocked);
  EXPECT(fault("Ce3").cause == MoveFault::Cause::kAmbiguous && fault("Ce3").candidates.size() == 2);
}

void use_the_referee() {
  const RefereeSettings defaults;
  EXPECT(defaults.rules == RuleSet::kWxf && defaults.repetitions == 4 &&
         defaults.move_limit == 100);
  Referee first(Position(), {.rules = RuleSet::kWxf, .repetitions = 2, .move_limit = 0});
  EXPECT(first.play(kBlockedHorse).value().rule == Rule::kHorseLeg && !first.ruling());
  Referee second(std::move(first));
  Referee referee;
  referee = std::move(second);
  for (const Move move :
       {Move{{0, 0}, {0, 1}}, Move{{0, 9}, {0, 8}}, Move{{0, 1}, {0, 0}}, Move{{0, 8}, {0, 9}}})
    EXPECT(!referee.play(move));
  const Ruling ruling = referee.ruling().value();
  EXPECT(ruling.ply == 4 && ruling.reason == Reason::kRepetition && ruling.result == Result::kDraw);
  EXPECT(!ruling.why.empty() && referee.explain_repetition().size() == 4);
  EXPECT(referee.position().key() == Position().key());
}

void use_games() {
  std::vector<Game> games;
  const GameHandler keep = [&](const Game& game) { games.push_back(game); };
  read_path("stored/escapes.pgn", keep);
  read_path("stored/annotated.xqf", keep, ReadOptions());
  std::istringstream stream("h3e3");
  read_stream(stream, keep,
              {.format = "pgn",
               .encoding = "utf-8",
               .notation = Notation::kUci1,
               .referee = {.rules = RuleSet::kNone},
               .allow_unreachable = true});
  EXPECT(games.size() == 3 && main_line(games.at(2)) == std::vector{kCentralCannon});

  const Game& game = games.at(0);
  const Tag& first_tag = game.tags.at(0);
  EXPECT(first_tag.name == "Game" && first_tag.value == "Chinese Chess" &&
         tag(game, "Site") == "two\nlines");
  EXPECT(is_sound(game) && game.start == Setup::opening() && game.result == Result::kDraw);
  EXPECT(game.format == "pgn" && game.encoding == "utf-8" && game.notation == Notation::kWxf);
  const NodeId id = game.nodes[kRoot].next;
  const Node& node = game.nodes[id];
  const Notes& notes = game.notes[node.notes];
  EXPECT(node.legal && node.move == kCentralCannon && game.nodes[node.next].next == kRoot);
  EXPECT(notes.comment.starts_with("one\n[Event") && notes.nags == std::vector{1, 14});
  EXPECT(notes_of(game, node.alternative).comment_before == "or");

  const Game& mate = games.at(1);
  EXPECT(mate.plies == 7 && mate.final_position.value().in_check());
  EXPECT(mate.ending.value().reason == Reason::kCheckmate && mate.rulings.size() == 1);

  const WrittenGame written = write_game(game);
  EXPECT(written.lost.empty() && main_line(read_games(written.bytes).at(0)) == main_line(game));
  EXPECT(!write_game(game, "wxf").lost.empty());
  EXPECT(write_game(game, "pgn", Notation::kIccs).bytes.find("H2-E2") != std::string::npos);
  EXPECT(throws<std::invalid_argument>([&] { return write_game(game, "no such format"); }));
  EXPECT(
      throws<std::invalid_argument>([] { return read_games("", {.format = "no such format"}); }));
  EXPECT(throws<std::runtime_error>([&] { read_path("no such file", keep); }));
}

void use_diagnostics() {
  const Game game = read_games("1. 炮二平五 马８进７\n2. 马二进四 车９平８ 3. 马三退五").at(0);
  const Diagnostic& fault = game.diagnostics.at(0);
  EXPECT(!is_sound(game) && fault.severity == Severity::kError && fault.code == Code::kIllegalMove);
  EXPECT(!fault.message.empty() && fault.rule == Rule::kHorseLeg && !fault.offset);
  EXPECT(fault.line == 2 && fault.column == 4 && fault.ply == 3 && !fault.variation);
  EXPECT(fault.move == "马二进四" && fault.position == game.final_position.value().setup());
  const Excerpt& excerpt = fault.excerpt;
  EXPECT(excerpt.before == "2. " && excerpt.fault == "马二进四" &&
         excerpt.after == " 车９平８ 3. 马三退五");
  const Suggestion& suggestion = fault.suggestions.at(0);
  EXPECT(suggestion.ply == 3 && suggestion.text == "马二进三" &&
         suggestion.move == Move{{7, 0}, {6, 2}});
  EXPECT(throws<std::invalid_argument>([&] { return write_game(game); }));
}

}  // namespace

int main() {
  try {
    use_names();
    use_pieces_and_points();
    use_setups();
    use_positions();
    use_moves();
    use_the_referee();
    use_games();
    use_diagnostics();
  } catch (const std::exception& error) {
    std::cerr << "api.cpp: " << error.what() << '\n';
    return 1;
  }
  return failures == 0 ? 0 : 1;
}
