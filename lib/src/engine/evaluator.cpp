#include "engine/evaluator.hpp"

#include <algorithm>
#include <stdexcept>

#include "messages/catalogue/engines.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// From the score of the position that `line` reaches in `plies`, for the side to move there.
Evaluation for_red(Evaluation score, Side mover, std::size_t plies, std::vector<Move> line) {
  const bool mover_wins = score.centipawns > 0;
  // The last of those plies was his opponent's.
  const int earlier_moves = static_cast<int>(mover_wins ? plies / 2 : (plies + 1) / 2);
  const int sign = mover == Side::kRed ? 1 : -1;
  if (score.mate) score.mate = sign * (*score.mate + (mover_wins ? earlier_moves : -earlier_moves));
  return {sign * score.centipawns, score.mate, std::move(line)};
}

}  // namespace

EngineLaunch plan_launch(const EngineOptions& options) {
  if (options.amount < 1 || options.limit > SearchLimit::kMilliseconds ||
      options.protocol > EngineProtocol::kUcci || options.patience.count() < 1 ||
      options.patience > std::chrono::hours(24 * 365) || options.program.find('\0') != kNotFound)
    throw std::invalid_argument("the engine's program, protocol, limit or patience is not valid");
  for (const auto& [name, value] : options.settings) {
    if (trim_ascii(name).empty() || (name + value).find_first_of("\r\n") != kNotFound)
      throw WrongArgument(msg::kEngineBadSetting(name));
  }
  const std::optional<Path> program = find_program(options.program);
  if (!program) throw EngineFailure(msg::kEngineNotFound(options.program));
  return {options, *program};
}

Evaluator::~Evaluator() {
  if (session_) session_->quit();
}

EngineSession& Evaluator::session() {
  if (session_) return *session_;
  EngineSession& made = session_.emplace(launch_);
  made.prepare();
  must_forget_ = true;
  return made;
}

void Evaluator::start() {
  try {
    static_cast<void>(session());
  } catch (const EngineFailure& failure) {
    const bool greeted = session_.has_value();
    session_.reset();
    if (!greeted && failure.message().id() == msg::kEngineSilent("", "").id()) throw;
    // Some look for their network file in the working directory, and end if it is not there.
    launch_.folder = launch_.program.parent();
  }
  const EngineSession& started = session();
  name_ = started.name();
  for (const auto& [name, value] : launch_.options.settings) {
    if (!started.listed(name)) unknown_.push_back(name);
  }
}

void Evaluator::evaluate(const Position& start, std::span<const Move> moves, std::size_t first,
                         std::span<Evaluation> found) {
  must_forget_ = true;
  // Backwards, so that what the engine has learnt of a move's consequences helps it to judge it.
  for (std::size_t i = found.size(); i-- > 0;) {
    for (bool retried = false;; retried = true) {
      try {
        found[i] = ask(start, moves.first(first + i));
        break;
      } catch (const EngineFailure&) {
        session_.reset();
        if (retried) throw;
        ++mishaps_.restarts;
      }
    }
  }
}

Evaluation Evaluator::ask(const Position& start, std::span<const Move> moves) {
  // Some engines play a forced move at once and give no score, so we follow it.
  constexpr std::size_t kMostUnscored = 8;
  Position position = start;
  for (const Move move : moves) position.play(move);
  std::vector<Move> history(moves.begin(), moves.end());
  std::vector<Move> line;
  for (std::size_t plies = 0; plies < kMostUnscored; ++plies) {
    std::vector<Move> rest;
    const std::optional<Evaluation> score = position.has_legal_move()
                                                ? search(start, history, position, rest)
                                                : Evaluation{-kMateCentipawns, 0};
    if (score) {
      line.insert(line.end(), rest.begin(), rest.end());
      return for_red(*score, position.side_to_move(), plies, std::move(line));
    }
    line.push_back(rest.front());
    history.push_back(rest.front());
    position.play(rest.front());
  }
  throw EngineFailure(msg::kEngineNoScore(launch_.options.program));
}

std::optional<Evaluation> Evaluator::search(const Position& start, std::span<const Move> moves,
                                            const Position& reached, std::vector<Move>& line) {
  const EngineOptions& options = launch_.options;
  EngineSession& engine = session();
  if (std::exchange(must_forget_, false)) engine.forget();
  EngineSession::Searched searched = engine.search(start, moves, options.limit, options.amount);
  if (searched.report.best.empty()) {
    // By its rules a repetition or the move limit has ended the game, but the players went on.
    Setup afresh = reached.setup();
    afresh.quiet_plies = 0;
    const auto bare = Position::from(afresh, Position::Unreachable::kAllow);
    if (const Position* const position = std::get_if<Position>(&bare))
      searched = engine.search(*position, {}, options.limit, options.amount);
  }
  SearchReport& report = searched.report;
  if (report.line.empty() || report.line.front() != report.best) report.line = {report.best};
  if (!report.best.empty()) line = legal_line(reached, report.line, engine.ranks());
  if (line.empty()) {
    throw EngineFailure(msg::kEngineIllegalMove(options.program, shortened(report.answer, 60),
                                                format_fen(reached)));
  }
  mishaps_.cut_short += searched.cut_short ? 1 : 0;
  return report.score;
}

}  // namespace xiangqi
