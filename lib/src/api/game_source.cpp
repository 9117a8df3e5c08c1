#include "api/game_source.hpp"

#include <cstddef>
#include <stdexcept>
#include <string_view>

#include <fmt/format.h>

#include "game/replay_stamp.hpp"
#include "referee/repetition_rules.hpp"

namespace xiangqi {
namespace {

/// Throws `std::invalid_argument` for a wrong name in an option. `what` completes "NAME is not
/// ...".
[[noreturn]] void refuse_name(std::string_view name, std::string_view what) {
  throw std::invalid_argument(fmt::format("\"{}\" is not {}", name, what));
}

/// Returns the code, or throws `std::invalid_argument` if the value is none of the enumerators.
Code known_code(Code code) {
  if (static_cast<std::size_t>(code) >= kCodeCount)
    throw std::invalid_argument("there is no such code");
  return code;
}

Policy policy_for(const ReadOptions& options) {
  Policy policy;
  for (const Code code : options.allow) {
    if (!can_allow(known_code(code))) refuse_name(name(code), "a code that can be allowed");
    policy.allow(code);
  }
  for (const Code code : options.deny) {
    if (!can_deny(known_code(code))) refuse_name(name(code), "a code that can be denied");
    policy.deny(code);
  }
  if (options.strict) policy.deny_all();
  return policy;
}

CheckOptions check_options_for(const ReadOptions& options) {
  check_notation(options.notation);
  // This call throws for an unknown rule set, so that the error comes now and not at the first
  // game.
  static_cast<void>(repetition_rules(options.referee.rules));
  if (options.repair > RepairMode::kGuess)
    throw std::invalid_argument("there is no such mode of repair");
  CheckOptions check;
  check.repair = options.repair;
  check.chosen = options.chosen;
  check.language = options.language;
  check.referee = options.referee;
  check.notation = options.notation;
  check.policy = policy_for(options);
  return check;
}

/// The output of a `GameSource` for one game: a copy that outlives the reader's record.
struct GameCopy : JobOutput {
  [[nodiscard]] std::size_t bytes() const override { return memory_of(game); }
  Game game;
};

}  // namespace

ReadPlan plan_for(const ReadOptions& options) {
  ReadSettings settings;
  settings.format = format_named(options.format);
  settings.encoding = encoding_named(options.encoding);
  if (!options.format.empty() && (settings.format == nullptr || settings.format->read == nullptr))
    refuse_name(options.format, "a format that can be read");
  if (!options.encoding.empty() && !settings.encoding)
    refuse_name(options.encoding, "a known encoding");
  check_language(options.language);
  if (options.threads < 0) throw std::invalid_argument("the number of threads is negative");
  return {settings,
          check_options_for(options),
          options.name.empty() ? "-" : options.name,
          options.threads,
          options.keep_going ? options.keep_going : [] { return true; },
          options.language,
          options.while_waiting ? options.while_waiting : [] {},
          options.on_skipped};
}

std::size_t memory_of(const Game& game) {
  std::size_t bytes = sizeof(Game) + game.nodes.size() * sizeof(Node) +
                      game.diagnostics.size() * sizeof(Diagnostic) +
                      game.rulings.size() * sizeof(Ruling) +
                      game.repairs.size() * sizeof(AppliedRepair);
  for (const Tag& entry : game.tags) bytes += sizeof(Tag) + entry.value.size();
  for (const Notes& notes : game.notes) bytes += sizeof(Notes) + notes.comment.size();
  for (const auto& entry : game.bad_moves) bytes += 2 * sizeof(entry) + entry.second.size();
  return bytes;
}

std::optional<Game> GameSource::next() {
  if (!plan_.keep_going()) stop();
  std::optional<Item> item = next_item();
  for (; item && std::holds_alternative<SkippedFile>(*item); item = next_item())
    plan_.on_skipped(std::get<SkippedFile>(*item));
  if (!item) return std::nullopt;
  if (const Message* const why = std::get_if<Message>(&*item))
    throw std::runtime_error(why->text(plan_.language));
  return std::get<Game>(std::move(*item));
}

void GameSource::for_each_game(const GameHandler& handler) {
  while (const std::optional<Game> game = next()) handler(*game);
}

std::unique_ptr<JobOutput> GameSource::make_output() const { return std::make_unique<GameCopy>(); }

void GameSource::prepare(const JobInput& checked, JobOutput& output) const {
  Game& game = static_cast<GameCopy&>(output).game;
  game = checked.game;
  stamp_as_replayed(game);
}

bool GameSource::take(const InputFile& /*file*/, std::uint64_t number, JobOutput& output) {
  Game& game = static_cast<GameCopy&>(output).game;
  game.number = number;
  return deliver_game(game);
}

void GameSource::take_unreadable(const InputFile& /*file*/, const Message& error) {
  deliver_failure(error);
}

void GameSource::take_skipped(const InputFile& file) {
  if (plan_.on_skipped) deliver_skipped({file.name, file.why_skipped});
}

SerialGameSource::SerialGameSource(const ReadPlan& read_plan, const ProducerFactory& make_producer)
    : GameSource(read_plan),
      producer_(make_producer(stopped_)),
      pipeline_(*producer_, plan().settings, plan().check, *this, stopped_) {}

bool SerialGameSource::advance() {
  try {
    return pipeline_.advance();
  } catch (...) {
    stop();
    throw;
  }
}

std::optional<GameSource::Item> SerialGameSource::next_item() {
  while (waiting_.empty() && advance()) {
    if (waiting_.empty()) plan().while_waiting();
  }
  if (stopped_ || waiting_.empty()) return std::nullopt;
  std::optional<Item> item = std::move(waiting_.front());
  waiting_.pop_front();
  return item;
}

void SerialGameSource::for_each_game(const GameHandler& handler) {
  handler_ = &handler;
  if (!plan().keep_going()) return;
  while (advance()) plan().while_waiting();
}

bool SerialGameSource::deliver_game(Game& game) {
  if (handler_ == nullptr) {
    waiting_.emplace_back(std::move(game));
    return true;
  }
  (*handler_)(game);
  return plan().keep_going();
}

void SerialGameSource::deliver_skipped(SkippedFile skipped) {
  if (handler_ != nullptr) return plan().on_skipped(skipped);
  waiting_.emplace_back(std::move(skipped));
}

void SerialGameSource::deliver_failure(Message why) {
  if (handler_ != nullptr) throw std::runtime_error(why.text(plan().language));
  waiting_.emplace_back(std::move(why));
}

}  // namespace xiangqi
