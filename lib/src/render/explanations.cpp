#include "render/explanations.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "check/ending.hpp"
#include "game/tree.hpp"
#include "messages/catalogue/reports.hpp"
#include "referee/ruling.hpp"
#include "render/verdict_json.hpp"
#include "text/display.hpp"

namespace xiangqi {
namespace {

/// Switches the settings to the CXA rules. A move limit other than the default is assumed to be the
/// user's choice, and is kept.
RefereeSettings under_cxa(RefereeSettings settings) {
  if (settings.move_limit == default_move_limit(settings.rules))
    settings.move_limit = default_move_limit(RuleSet::kCxa);
  settings.rules = RuleSet::kCxa;
  return settings;
}

void explain_at(std::vector<ExplainedRuling>& explanations, const Game& game,
                const std::vector<int>& plies, const RefereeSettings& settings, Notation notation) {
  Referee referee(start_position(game), settings);
  std::optional<Referee> chinese;
  if (settings.rules == RuleSet::kWxf) chinese.emplace(start_position(game), under_cxa(settings));
  const std::vector<Move> moves = main_line(game);
  int played = 0;
  for (const int ply : plies) {
    for (; played < ply; ++played) {
      static_cast<void>(referee.play(moves[ix(played)]));
      if (chinese) static_cast<void>(chinese->play(moves[ix(played)]));
    }
    ExplainedRuling explanation{played, referee.repetition_messages(notation), {}};
    if (const std::optional<Ruling> ruling = chinese ? referee.ruling() : std::nullopt) {
      std::optional<Ruling> other = chinese->ruling();
      if (!other || other->result != ruling->result)
        explanation.otherwise = OtherRuling{std::move(other)};
    }
    if (!explanation.effects.empty() || explanation.otherwise)
      explanations.push_back(std::move(explanation));
  }
}

std::string& separated(std::string& list) { return list.append(list.back() == '[' ? "" : ", "); }

}  // namespace

std::vector<ExplainedRuling> explain_rulings(const Game& game, const MoveListStyle& style) {
  const int last = std::min(style.last_ply.value_or(game.plies), game.plies);
  std::vector<int> plies;
  for (const Ruling& ruling : game.rulings) {
    if (ruling.ply <= last) plies.push_back(ruling.ply);
  }
  std::vector<ExplainedRuling> explanations;
  explain_at(explanations, game, plies, style.referee, style.notation);
  // The ruling-mismatch warning is also given for a game that ends on the third occurrence of a
  // position, where the referee makes no ruling yet. Explain that repetition too.
  const auto is_mismatch = [](const Diagnostic& found) {
    return found.code == Code::kRulingMismatch;
  };
  if (last == game.plies && !game.ending &&
      std::any_of(game.diagnostics.begin(), game.diagnostics.end(), is_mismatch)) {
    RefereeSettings early = style.referee;
    early.repetitions = kEngineRepetitions;
    explain_at(explanations, game, {last}, early, style.notation);
  }
  return explanations;
}

Message describe_difference(int ply, const OtherRuling& other) {
  if (!other.ruling) return msg::kCxaPlaysOn(ply, default_move_limit(RuleSet::kCxa));
  return msg::kCxaDiffers(ply, other.ruling->reason, other.ruling->result,
                          grounds_and_basis(*other.ruling));
}

void append_explanations_json(std::string& out, const std::vector<ExplainedRuling>& explanations,
                              Language language) {
  out += R"(, "explanations": [)";
  for (const ExplainedRuling& explanation : explanations) {
    if (explanation.effects.empty()) continue;
    fmt::format_to(std::back_inserter(separated(out)), R"({{"ply": {}, "stretch": [)",
                   explanation.ply);
    for (const Message& effect : explanation.effects)
      append_json(separated(out), effect.text(language));
    out += R"(], "moves": [)";
    int ply = explanation.ply - static_cast<int>(explanation.effects.size());
    for (const Message& effect : explanation.effects) {
      fmt::format_to(std::back_inserter(separated(out)), R"({{"ply": {})", ++ply);
      append_data(out, effect);
      out += '}';
    }
    out += "]}";
  }
  out += R"(], "cxa_differences": [)";
  for (const auto& [ply, effects, otherwise] : explanations) {
    if (!otherwise) continue;
    fmt::format_to(std::back_inserter(separated(out)), R"({{"ply": {}, "ruling": )", ply);
    if (otherwise->ruling) {
      append_ruling_json(out, *otherwise->ruling, language);
    } else {
      out += "null";
    }
    out += '}';
  }
  out += ']';
}

}  // namespace xiangqi
