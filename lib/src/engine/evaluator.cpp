#include "engine/evaluator.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <unordered_set>
#include <vector>

#include "engine/scale.hpp"
#include "engine/short_mate.hpp"
#include "messages/catalogue/engines.hpp"
#include "platform/child_process.hpp"
#include "platform/files.hpp"
#include "referee/ruling.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "xiangqi/files.hpp"

namespace xiangqi {
namespace {

constexpr std::array<std::string_view, 5> kKnownEngines{"pikafish", "fairy-stockfish", "eleeye",
                                                        "elephanteye", "wukong"};

/// Whether a file's name is that of the engine's program. Releases add the processor or a version
/// to the name, as in "pikafish-avx2.exe".
bool is_program_of(std::string_view engine, const std::string& file) {
  std::string name = lower_case(file);
  if (name.ends_with(".exe")) name.resize(name.size() - 4);
  if (!name.starts_with(engine)) return false;
  const std::string_view rest = std::string_view(name).substr(engine.size());
  const std::size_t dot = rest.rfind('.');
  const bool has_extension = dot != kNotFound && dot + 1 < rest.size() && is_letter(rest[dot + 1]);
  return !has_extension && !rest.ends_with(".7z") && (rest.empty() || !is_letter(rest[0]));
}

/// Finds the programs of known engines beside this program or on the PATH, strongest engine first.
std::vector<Path> find_known_engines() {
  std::array<std::vector<Path>, kKnownEngines.size()> found;
  for (const Path& folder : program_folders()) {
    std::vector<FolderEntry> entries;
    try {
      entries = list_folder(folder);
    } catch (const std::system_error&) {
      continue;  // The PATH often names folders that are gone.
    }
    for (const FolderEntry& entry : entries) {
      for (std::size_t i = 0; i < found.size(); ++i) {
        if (entry.kind == FileKind::kRegular && is_program_of(kKnownEngines[i], entry.name))
          found[i].push_back(folder / entry.name);
      }
    }
  }
  std::vector<Path> all;
  for (const std::vector<Path>& programs : found)
    all.insert(all.end(), programs.begin(), programs.end());
  return all;
}

void check_options(const EngineOptions& options) {
  if (options.amount.value_or(1) < 1 || options.limit > SearchLimit::kMilliseconds ||
      options.protocol > EngineProtocol::kUcci || options.patience.count() < 1 ||
      options.patience > std::chrono::hours(24 * 365) || options.program.find('\0') != kNotFound)
    throw std::invalid_argument("the engine's program, protocol, limit or patience is not valid");
  for (const auto& [name, value] : options.settings) {
    if (trim_ascii(name).empty() || (name + value).find_first_of("\r\n") != kNotFound)
      throw WrongArgument(msg::kEngineBadSetting(name));
  }
}

/// The default limit is a number of nodes. Unlike a depth, that takes every engine about the same
/// time, and unlike a time, it gives the same result on any machine. The time limit is a fallback
/// for an engine that does not count nodes.
constexpr SearchEffort kDefaultEffort{SearchLimit::kNodes, 50'000, 1'500};

SearchEffort effort_for(const EngineOptions& options, Thoroughness thoroughness) {
  SearchEffort effort =
      options.amount ? SearchEffort{options.limit, *options.amount} : kDefaultEffort;
  if (thoroughness == Thoroughness::kQuick) return effort;
  constexpr std::int64_t kTimesLonger = 8;
  constexpr int kPliesDeeper = 4;
  effort.amount = effort.limit == SearchLimit::kDepth ? effort.amount + kPliesDeeper
                                                      : effort.amount * kTimesLonger;
  effort.most_milliseconds *= kTimesLonger;
  return effort;
}

/// The side that a decisive score declares the winner.
Side winner_by(const Score& score, const Position& position) {
  return score.points > 0 ? position.side_to_move() : opponent(position.side_to_move());
}

/// Converts a score from the view of `side` to Red's view.
int to_reds_view(int value, Side side) { return side == Side::kRed ? value : -value; }

}  // namespace

Evaluator::Evaluator(const EngineOptions& options, const std::atomic<bool>* cancelled) {
  check_options(options);
  std::vector<Path> programs;
  if (options.program.empty()) {
    programs = find_known_engines();
    if (programs.empty()) throw EngineFailure(msg::kNoEngine());
  } else if (const std::optional<Path> program = find_program(options.program)) {
    programs.push_back(*program);
  } else {
    throw EngineFailure(msg::kEngineNotFound(options.program));
  }
  // Try each program in turn. A release has a build for each kind of processor, and not every build
  // runs on this machine.
  for (const Path& program : programs) {
    launch_ = {options, program, "", cancelled};
    if (options.program.empty()) launch_.options.program = program.text();
    try {
      start();
      return;
    } catch (const EngineFailure& failure) {
      session_.reset();
      if (passed_over_.empty()) passed_over_ = failure.message();
    }
  }
  throw EngineFailure(passed_over_);
}

Evaluator::~Evaluator() {
  if (session_) session_->quit();
}

EngineSession& Evaluator::session() {
  if (session_) return *session_;
  EngineSession& made = session_.emplace(launch_);
  made.prepare();
  must_reset_ = true;
  return made;
}

/// Runs `work`. If the engine fails, restarts the engine and tries once more.
template <class Work>
auto Evaluator::with_restart(Work work) {
  for (bool retried = false;; retried = true) {
    try {
      return work();
    } catch (const EngineFailure&) {
      session_.reset();
      if (retried) throw;
      ++incidents_.restarts;
    }
  }
}

void Evaluator::start() {
  try {
    static_cast<void>(session());
  } catch (const EngineFailure& failure) {
    if (!session_ && dynamic_cast<const EngineTimeout*>(&failure) != nullptr) throw;
    session_.reset();
    // Retry in the program's own folder. Some engines look for their neural network file in the
    // working directory, and exit if it is not there.
    launch_.folder = launch_.program.parent();
  }
  const EngineSession& started = session();
  name_ = started.name();
  for (const auto& [name, value] : launch_.options.settings) {
    if (!started.find_option(name)) unknown_.push_back(name);
  }
  calibrate();
}

/// Finds the scale of the engine's scores, from how much it thinks that a chariot is worth.
void Evaluator::calibrate() {
  constexpr SearchEffort kBrief{SearchLimit::kDepth, 5};
  double chariot = 0;
  bool is_consistent = true;
  for (const Position& position : calibration_positions()) {
    const SearchReport report = with_restart([&] {
      session().reset_search_state();
      return session().search(position, kBrief).report;
    });
    const int worth =
        report.ordinary_score.value_or(Score()).points * (material_lead(position) > 0 ? 1 : -1);
    is_consistent = is_consistent && worth > 0;
    chariot += worth / static_cast<double>(calibration_positions().size());
    launch_.reports_depth = launch_.reports_depth || report.depth > 1;
  }
  // If the engine did not score every missing chariot as a loss, its scores are left unscaled.
  if (is_consistent) launch_.centipawns_per_point = kChariotCentipawns / chariot;
}

Evaluation Evaluator::evaluate(const Position& position, Thoroughness thoroughness,
                               std::optional<Move> excluded) {
  return with_restart(
      [&] { return ask(position, effort_for(launch_.options, thoroughness), excluded); });
}

Evaluation Evaluator::ask(const Position& start, const SearchEffort& effort,
                          std::optional<Move> excluded) {
  // Some engines play a forced move at once, with no score or a shallow one. So play such moves,
  // and evaluate the position that they lead to.
  constexpr std::size_t kMaxPliesFollowedForScore = 8;
  Evaluation found;
  Position position = start;
  Answer answer = search(position, effort, excluded);
  while ((!answer.score || answer.stopped_early) && found.line.size() < kMaxPliesFollowedForScore) {
    position.play(found.line.emplace_back(answer.line.front()));
    answer = search(position, effort);
  }
  if (!answer.score) session().fail(msg::kEngineNoScore(launch_.options.program));
  const auto followed = static_cast<int>(found.line.size());
  found.line.insert(found.line.end(), answer.line.begin(), answer.line.end());

  if (answer.score->is_decisive) {
    const Side winner = winner_by(*answer.score, position);
    const int claimed =
        answer.score->moves_to_mate + (followed + (start.side_to_move() == winner ? 1 : 0)) / 2;
    if (const std::optional<int> moves = confirm_mate(start, winner, claimed, found.line)) {
      found.centipawns = to_reds_view(kMateCentipawns, winner);
      found.mate = to_reds_view(*moves, winner);
      return found;
    }
  }
  // A decisive score without a confirmed mate comes from a repetition that the engine's rules
  // forbid. It says nothing about the position, so use the last ordinary score, or else count the
  // material.
  const std::optional<Score>& score =
      answer.score->is_decisive ? answer.ordinary_score : answer.score;
  found.is_estimate = !score;
  found.centipawns =
      !score ? material_lead(position)
             : to_reds_view(score->expected
                                ? centipawns_for(*score->expected)
                                : clamp_below_mate(score->points * launch_.centipawns_per_point),
                            position.side_to_move());
  return found;
}

/// Verifies a mate that the engine claims, and returns the winner's number of moves until mate. The
/// engine's line must reach mate without a repetition, and the loser must be unable to delay it by
/// checks. If the line stops before the mate, the engine is asked to continue it.
std::optional<int> Evaluator::confirm_mate(Position position, Side winner, int claimed,
                                           std::vector<Move> line) {
  if (const std::optional<int> moves = short_mate(position, winner)) return moves;
  constexpr int kMaxQuestions = 30;
  std::unordered_set<std::uint64_t> seen{position.key()};
  int moves = 0;
  // Each position with the loser to move, and how many moves the winner has made before it.
  std::vector<std::pair<Position, int>> defences;
  for (int asked = 0; asked < kMaxQuestions; ++asked) {
    for (const Move move : line) {
      if (position.side_to_move() != winner) defences.emplace_back(position, moves);
      moves += position.side_to_move() == winner ? 1 : 0;
      position.play(move);
      if (!seen.insert(position.key()).second) return std::nullopt;
    }
    if (const std::optional<int> rest = short_mate(position, winner)) {
      const int length = std::max({moves + *rest, claimed, kLongestShortMate + 1});
      const auto is_escape = [&](const auto& at) { return outlasts(at.first, length - at.second); };
      return std::any_of(defences.begin(), defences.end(), is_escape) ? std::nullopt
                                                                      : std::optional(length);
    }
    Answer next = search(position, effort_for(launch_.options, Thoroughness::kQuick));
    if (next.score && (!next.score->is_decisive || winner_by(*next.score, position) != winner) &&
        !next.stopped_early)
      break;
    line = std::move(next.line);
  }
  return std::nullopt;
}

Evaluator::Answer Evaluator::search(const Position& position, const SearchEffort& effort,
                                    std::optional<Move> excluded) {
  if (!position.has_legal_move()) return {Score{.points = -1, .is_decisive = true}};
  // Score a dead draw here, because some engines return no move when neither side can win.
  if (is_dead(position)) return {Score(), Score(), {position.legal_moves().front()}};
  EngineSession& engine = session();
  if (std::exchange(must_reset_, false)) engine.reset_search_state();
  auto [report, cut_short] = engine.search(position, effort, excluded);
  if (report.line.empty() || report.line.front() != report.best) report.line = {report.best};
  Answer answer{report.score, report.ordinary_score};
  if (!report.best.empty()) answer.line = legal_line(position, report.line, engine.ranks());
  if (answer.line.empty()) {
    engine.fail(msg::kEngineIllegalMove(launch_.options.program, shortened(report.answer, 60),
                                        format_fen(position)));
  }
  incidents_.cut_short += cut_short ? 1 : 0;
  constexpr int kNodesForSecondPly = 2'000;
  const bool had_room =
      effort.amount > (effort.limit == SearchLimit::kNodes ? kNodesForSecondPly : 1);
  answer.stopped_early = launch_.reports_depth && report.depth == 1 && had_room && !cut_short &&
                         !report.score.value_or(Score()).is_decisive;
  return answer;
}

}  // namespace xiangqi
