#include "engine/session.hpp"

#include <algorithm>
#include <utility>

#include "messages/catalogue/engines.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// How long to wait for an answer from an engine that is neither loading nor searching.
constexpr std::chrono::seconds kShortWait{2};

/// An engine that reports a greater depth than this is looping, and not searching.
constexpr std::int64_t kMaxPlausibleDepth = 256;

/// Whether a search that is limited by depth or nodes reports other figures than the previous
/// `depth` and `nodes`, and is still within its limit. It is false for a limit of time.
bool earns_more_time(const SearchReport& report, std::int64_t depth, std::int64_t nodes,
                     SearchLimit limit, std::int64_t amount) {
  if (report.depth == depth && report.nodes == nodes) return false;
  if (limit == SearchLimit::kDepth) return report.depth <= amount;
  return limit == SearchLimit::kNodes && report.nodes <= amount &&
         report.depth <= kMaxPlausibleDepth;
}

}  // namespace

EngineSession::EngineSession(EngineLaunch& launch) : launch_(launch) {
  std::optional<EngineProtocol>& known = launch.options.protocol;
  Duration wait = launch.options.patience;
  std::optional<EngineProtocol> heard;
  if (!known) {
    start_handshake(EngineProtocol::kUci);
    try {
      if (read_handshake(std::min<Duration>(wait, kShortWait / 2)) == EngineProtocol::kUci) {
        known = EngineProtocol::kUci;
        return;
      }
      // The engine is slow to load, or has ignored "uci". Whichever handshake it now answers, it is
      // restarted below, because an engine that knows both protocols would switch its protocol or
      // its game on the second handshake.
      channel_->send(handshake_command(EngineProtocol::kUcci));
      heard = read_handshake(wait);
      if (!heard) wait = std::min<Duration>(wait, kShortWait);
    } catch (const EngineFailure&) {
      heard = EngineProtocol::kUcci;  // Many UCCI engines exit on any other first command.
    }
  }
  start_handshake(known.value_or(heard.value_or(EngineProtocol::kUcci)));
  if (read_handshake(wait) != protocol_) channel_->throw_timeout();
  known = protocol_;
}

void EngineSession::start_handshake(EngineProtocol protocol) {
  protocol_ = protocol;
  name_ = launch_.options.program;
  options_.clear();
  channel_.emplace(launch_.options.program, launch_.program, launch_.folder, launch_.cancelled);
  channel_->send(handshake_command(protocol));
}

std::optional<EngineProtocol> EngineSession::read_handshake(Duration wait) {
  constexpr std::string_view kIdName = "id name ";
  constexpr std::size_t kMaxOptions = 1000;
  constexpr std::size_t kLongestName = 100;
  const Duration deadline = channel_->waited() + wait;
  while (const std::optional<std::string> line = channel_->receive(deadline)) {
    if (line == "uciok") return EngineProtocol::kUci;
    if (line == "ucciok") return EngineProtocol::kUcci;
    if (line->starts_with(kIdName)) name_ = shortened(line->substr(kIdName.size()), kLongestName);
    std::optional<std::string> option = declared_option(*line);
    if (option && options_.size() < kMaxOptions) options_.push_back(std::move(*option));
  }
  return std::nullopt;
}

std::optional<std::string> EngineSession::find_option(std::string_view option) const {
  // Option names in UCCI cannot contain spaces, so an engine that speaks both protocols uses "_".
  const std::string wanted = replaced(option, " ", "_");
  const auto found = std::find_if(options_.begin(), options_.end(), [&](const std::string& own) {
    return same_but_for_case(replaced(own, " ", "_"), wanted);
  });
  return found != options_.end() ? std::optional(*found) : std::nullopt;
}

void EngineSession::set_if_listed(std::string_view option, std::string_view value) {
  if (const std::optional<std::string> own = find_option(option))
    channel_->send(setoption_command(protocol_, *own, value));
}

void EngineSession::prepare() {
  set_if_listed("UCI_Variant", "xiangqi");
  set_if_listed("usemillisec", "true");
  // Turn off opening books, whose moves have no score, and contempt, which favours the side to
  // move.
  set_if_listed("usebook", "false");
  set_if_listed("OwnBook", "false");
  set_if_listed("UCI_AnalyseMode", "true");
  set_if_listed("UCI_ShowWDL", "true");
  set_if_listed("Analysis Contempt", "Off");
  for (const auto& [option, value] : launch_.options.settings)
    channel_->send(setoption_command(protocol_, find_option(option).value_or(option), value));
  find_ranks();
}

void EngineSession::await_ready() {
  channel_->send("isready");
  const Duration deadline = channel_->waited() + launch_.options.patience;
  while (const std::optional<std::string> line = channel_->receive(deadline)) {
    if (line == "readyok") return;
  }
  channel_->throw_timeout();
}

void EngineSession::find_ranks() {
  // In this position Black has two moves, both from the point that is e9 or e10, depending on how
  // ranks are counted. So no answer is legal in both ways of counting, or in Western chess.
  const Position probe =
      std::get<Position>(Position::from(std::get<Setup>(parse_fen("4k4/9/9/9/9/9/P8/9/9/3K5 b"))));
  const SearchReport report = search(probe, {SearchLimit::kDepth, 1}).report;
  for (const Notation ranks : {Notation::kUci, Notation::kUci1}) {
    ranks_ = ranks;
    if (!report.best.empty() && !legal_line(probe, {&report.best, 1}, ranks).empty()) return;
  }
  fail(msg::kEngineNoXiangqi(launch_.options.program, shortened(report.answer, 60)));
}

void EngineSession::reset_search_state() {
  // Fairy-Stockfish has no "newgame" option under UCCI, but its "Clear Hash" option does the same.
  if (protocol_ == EngineProtocol::kUci) {
    channel_->send("ucinewgame");
  } else {
    channel_->send(setoption_command(protocol_, find_option("Clear Hash").value_or("newgame"), ""));
  }
}

void EngineSession::start_search(const Position& position, const SearchEffort& effort,
                                 std::optional<Move> excluded) {
  // Waiting for "readyok" also discards any output that followed the engine's last answer.
  await_ready();
  channel_->send(position_command(position));
  std::string go = go_command(protocol_, effort);
  if (excluded && protocol_ == EngineProtocol::kUcci) {
    channel_->send("banmoves " + format_move(position, *excluded, ranks_));
  } else if (excluded) {
    go += " searchmoves";
    for (const Move move : position.legal_moves()) {
      if (move != *excluded) go.append(" ").append(format_move(position, move, ranks_));
    }
  }
  channel_->send(go);
}

EngineSession::SearchOutcome EngineSession::search(const Position& position,
                                                   const SearchEffort& effort,
                                                   std::optional<Move> excluded) {
  start_search(position, effort, excluded);
  const Duration patience = launch_.options.patience;
  const Duration began = channel_->waited();
  const std::chrono::milliseconds time(
      effort.limit == SearchLimit::kMilliseconds ? effort.amount : effort.most_milliseconds);
  const bool timed = time.count() > 0;
  const Duration due = began + time;
  Duration deadline = due + patience;
  SearchOutcome outcome;
  SearchReport& report = outcome.report;
  for (bool stopped = false;;) {
    // Enforce the time limit here once there is a score, because an engine may obey only one of two
    // limits, or may take UCCI's milliseconds for seconds.
    const bool watched = timed && report.score && !stopped &&
                         (protocol_ == EngineProtocol::kUcci || effort.most_milliseconds > 0);
    const std::optional<std::string> line = channel_->receive(watched ? due : deadline);
    if (!line) {
      if (std::exchange(stopped, true)) channel_->throw_timeout();
      channel_->send("stop");
      outcome.cut_short = !timed;
      deadline =
          channel_->waited() + (watched ? patience : std::min<Duration>(patience, kShortWait));
      continue;
    }
    const std::int64_t depth = report.depth;
    const std::int64_t nodes = report.nodes;
    if (report.take(*line)) return outcome;
    // Extend the deadline in proportion to the time so far. Each depth takes longer than all
    // earlier depths together, so a long search may be silent for longer.
    if (!stopped && earns_more_time(report, depth, nodes, effort.limit, effort.amount))
      deadline =
          std::max(deadline, channel_->waited() + patience + 4 * (channel_->waited() - began));
  }
}

}  // namespace xiangqi
