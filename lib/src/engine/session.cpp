#include "engine/session.hpp"

#include <algorithm>
#include <utility>

#include "messages/catalogue/engines.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"

namespace xiangqi {
namespace {

/// Time enough for an engine that is neither loading nor thinking.
constexpr std::chrono::seconds kMoment{2};

/// Whether a search has come further, and is still within its limit.
bool has_advanced(const SearchReport& report, std::int64_t depth, std::int64_t nodes,
                  SearchLimit limit, std::int64_t amount) {
  if (report.depth == depth && report.nodes == nodes) return false;
  if (limit == SearchLimit::kDepth) return report.depth <= amount;
  return limit == SearchLimit::kNodes && report.nodes <= amount && report.depth <= 256;
}

}  // namespace

EngineSession::EngineSession(EngineLaunch& launch) : launch_(launch) {
  std::optional<EngineProtocol>& known = launch.options.protocol;
  Duration wait = launch.options.patience;
  std::optional<EngineProtocol> heard;
  if (!known) {
    start_and_say(EngineProtocol::kUci);
    try {
      if (hear_greeting(std::min<Duration>(wait, kMoment / 2)) == EngineProtocol::kUci) {
        known = EngineProtocol::kUci;
        return;
      }
      // It is slow to load, or has ignored us. Whichever greeting it answers, it is started anew,
      // since one that knows both would change its protocol or its game at the second.
      channel_->send(greeting_of(EngineProtocol::kUcci));
      heard = hear_greeting(wait);
      if (!heard) wait = std::min<Duration>(wait, kMoment);
    } catch (const EngineFailure&) {
      heard = EngineProtocol::kUcci;  // Many of those end at any other first word.
    }
  }
  start_and_say(known.value_or(heard.value_or(EngineProtocol::kUcci)));
  if (hear_greeting(wait) != protocol_) channel_->give_up();
  known = protocol_;
}

void EngineSession::start_and_say(EngineProtocol protocol) {
  protocol_ = protocol;
  name_ = launch_.options.program;
  options_.clear();
  channel_.emplace(launch_.options.program, launch_.program, launch_.folder, launch_.dismissed);
  channel_->send(greeting_of(protocol));
}

std::optional<EngineProtocol> EngineSession::hear_greeting(Duration wait) {
  constexpr std::string_view kIdName = "id name ";
  constexpr std::size_t kMostOptions = 1000;
  constexpr std::size_t kLongestName = 100;
  const Duration deadline = channel_->waited() + wait;
  while (const std::optional<std::string> line = channel_->receive(deadline)) {
    if (line == "uciok") return EngineProtocol::kUci;
    if (line == "ucciok") return EngineProtocol::kUcci;
    if (line->starts_with(kIdName)) name_ = shortened(line->substr(kIdName.size()), kLongestName);
    std::optional<std::string> option = declared_option(*line);
    if (option && options_.size() < kMostOptions) options_.push_back(std::move(*option));
  }
  return std::nullopt;
}

std::optional<std::string> EngineSession::listed(std::string_view option) const {
  // UCCI's names have no spaces, so an engine that speaks both has "_" there.
  const std::string wanted = replaced(option, " ", "_");
  const auto found = std::find_if(options_.begin(), options_.end(), [&](const std::string& own) {
    return same_but_for_case(replaced(own, " ", "_"), wanted);
  });
  return found != options_.end() ? std::optional(*found) : std::nullopt;
}

void EngineSession::set_if_listed(std::string_view option, std::string_view value) {
  if (const std::optional<std::string> own = listed(option))
    channel_->send(setoption_command(protocol_, *own, value));
}

void EngineSession::prepare() {
  set_if_listed("UCI_Variant", "xiangqi");
  set_if_listed("usemillisec", "true");
  // A move from a book has no score, and contempt favours whoever is to move.
  set_if_listed("usebook", "false");
  set_if_listed("OwnBook", "false");
  set_if_listed("UCI_AnalyseMode", "true");
  set_if_listed("Analysis Contempt", "Off");
  for (const auto& [option, value] : launch_.options.settings)
    channel_->send(setoption_command(protocol_, listed(option).value_or(option), value));
  find_ranks();
}

void EngineSession::await_ready() {
  channel_->send("isready");
  const Duration deadline = channel_->waited() + launch_.options.patience;
  while (const std::optional<std::string> line = channel_->receive(deadline)) {
    if (line == "readyok") return;
  }
  channel_->give_up();
}

void EngineSession::find_ranks() {
  // Black has two moves, both from e9, which others call e10. So no answer is legal in both
  // countings, and none is a move of Western chess.
  const Position probe =
      std::get<Position>(Position::from(std::get<Setup>(parse_fen("4k4/9/9/9/9/9/P8/9/9/3K5 b"))));
  const SearchReport report = search(probe, {}, SearchLimit::kDepth, 1).report;
  for (const Notation ranks : {Notation::kUci, Notation::kUci1}) {
    ranks_ = ranks;
    if (!report.best.empty() && !legal_line(probe, {&report.best, 1}, ranks).empty()) return;
  }
  throw EngineFailure(msg::kEngineNoXiangqi(launch_.options.program, shortened(report.answer, 60)));
}

void EngineSession::forget() {
  // Fairy-Stockfish has no "newgame" under UCCI, but a button that does the same.
  if (protocol_ == EngineProtocol::kUci) {
    channel_->send("ucinewgame");
  } else {
    channel_->send(setoption_command(protocol_, listed("Clear Hash").value_or("newgame"), ""));
  }
}

EngineSession::Searched EngineSession::search(const Position& start, std::span<const Move> moves,
                                              SearchLimit limit, int amount) {
  // This also passes over whatever it said after its last answer.
  await_ready();
  channel_->send(position_command(protocol_, ranks_, start, moves));
  channel_->send(go_command(protocol_, limit, amount));

  const Duration patience = launch_.options.patience;
  const Duration began = channel_->waited();
  const bool timed = limit == SearchLimit::kMilliseconds;
  const Duration due = began + std::chrono::milliseconds(timed ? amount : 0);
  Duration deadline = due + patience;
  Searched searched;
  SearchReport& report = searched.report;
  for (bool stopped = false;;) {
    // Not every UCCI engine says whether it reads the time as seconds, so we watch the clock too.
    const bool watched = timed && protocol_ == EngineProtocol::kUcci && report.score && !stopped;
    const std::optional<std::string> line = channel_->receive(watched ? due : deadline);
    if (!line) {
      if (std::exchange(stopped, true)) channel_->give_up();
      channel_->send("stop");
      searched.cut_short = !timed;
      deadline = channel_->waited() + (watched ? patience : std::min<Duration>(patience, kMoment));
      continue;
    }
    const std::int64_t depth = report.depth;
    const std::int64_t nodes = report.nodes;
    if (report.take(*line)) return searched;
    // Each depth takes longer than all before it, so a long search may be silent for longer.
    if (!stopped && has_advanced(report, depth, nodes, limit, amount))
      deadline = channel_->waited() + patience + 4 * (channel_->waited() - began);
  }
}

}  // namespace xiangqi
