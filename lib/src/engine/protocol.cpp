#include "engine/protocol.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include <fmt/format.h>

#include "text/strings.hpp"

namespace xiangqi {
namespace {

std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (std::size_t at = skip_white(text, 0); at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \t", at), text.size());
    words.emplace_back(text.substr(at, end - at));
    at = skip_white(text, end);
  }
  return words;
}

/// The number after the first such word.
std::optional<std::int64_t> number_after(std::span<const std::string> words, std::string_view key) {
  const auto found = std::find(words.begin(), words.end(), key);
  if (words.end() - found < 2) return std::nullopt;
  std::string_view text = found[1];
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  constexpr std::int64_t kLargest = std::int64_t{1} << 60U;
  return std::clamp(number, -kLargest, kLargest);
}

int below_mate(std::int64_t number) {
  return static_cast<int>(
      std::clamp<std::int64_t>(number, 1 - kMateCentipawns, kMateCentipawns - 1));
}

Evaluation mate_in(std::int64_t moves) {
  // We ask only where there is a move, so "mate 0" is a loss by the engine's rules of repetition.
  if (moves == 0) return {1 - kMateCentipawns};
  return {moves > 0 ? kMateCentipawns : -kMateCentipawns, below_mate(moves)};
}

/// UCCI has no word for mate. Engines take the plies until then from a large round number.
Evaluation from_bare_score(std::int64_t score) {
  constexpr std::int64_t kLongestMate = 100;
  for (const std::int64_t mate : {10000, 20000, 30000, 32000}) {
    const std::int64_t plies = mate - std::abs(score);
    if (plies < 0 || plies >= kLongestMate) continue;
    const std::int64_t moves = std::max<std::int64_t>(1, (plies + (score > 0 ? 1 : 0)) / 2);
    return mate_in(score > 0 ? moves : -moves);
  }
  return {below_mate(score)};
}

std::optional<Evaluation> score_in(std::span<const std::string> words) {
  words = {std::find(words.begin(), words.end(), "score"), words.end()};
  if (const auto bare = number_after(words, "score")) return from_bare_score(*bare);
  if (const auto moves = number_after(words, "mate")) return mate_in(*moves);
  if (const auto centipawns = number_after(words, "cp")) return Evaluation{below_mate(*centipawns)};
  return std::nullopt;
}

}  // namespace

std::string greeting_of(EngineProtocol protocol) {
  return protocol == EngineProtocol::kUci ? "uci" : "ucci";
}

std::string setoption_command(EngineProtocol protocol, std::string_view name,
                              std::string_view value) {
  const bool uci = protocol == EngineProtocol::kUci;
  std::string command = fmt::format("setoption {}{}", uci ? "name " : "", name);
  if (!value.empty()) command.append(uci ? " value " : " ").append(value);
  return command;
}

std::string position_command(EngineProtocol protocol, Notation ranks, Position start,
                             std::span<const Move> moves) {
  // Engines have room for only so much history, and UCCI wants none from before a capture.
  constexpr std::size_t kMostPlies = 200;
  Position position = start;
  std::string history;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    history.append(" ").append(format_move(position, moves[i], ranks));
    const bool captures = static_cast<bool>(position.play(moves[i]).captured);
    if (moves.size() - i > kMostPlies || (captures && protocol == EngineProtocol::kUcci)) {
      start = position;
      history.clear();
    }
  }
  return fmt::format("position fen {}{}{}", format_fen(start), history.empty() ? "" : " moves",
                     history);
}

std::string go_command(EngineProtocol protocol, SearchLimit limit, int amount) {
  if (limit == SearchLimit::kDepth) return fmt::format("go depth {}", amount);
  if (limit == SearchLimit::kNodes) return fmt::format("go nodes {}", amount);
  // UCCI knows only a clock, so this is one with a single move to go.
  return protocol == EngineProtocol::kUci ? fmt::format("go movetime {}", amount)
                                          : fmt::format("go time {} movestogo 1", amount);
}

std::optional<std::string> declared_option(std::string_view line) {
  constexpr std::string_view kOption = "option ";
  constexpr std::string_view kName = "name ";
  if (!line.starts_with(kOption)) return std::nullopt;
  line = trim_ascii(line.substr(kOption.size()));
  if (line.starts_with(kName)) line.remove_prefix(kName.size());
  return std::string(trim_ascii(line.substr(0, line.find(" type "))));
}

std::vector<Move> legal_line(Position position, std::span<const std::string> moves,
                             Notation ranks) {
  std::vector<Move> line;
  for (const std::string& text : moves) {
    const std::vector<Move> legal = position.legal_moves();
    // By its spelling, since our reader of moves forgives what here means other ranks.
    const auto move = std::find_if(legal.begin(), legal.end(), [&](Move candidate) {
      return to_lower(text.front()) == 'a' + candidate.from.file() &&
             same_but_for_case(format_move(position, candidate, ranks), text);
    });
    if (move == legal.end()) break;
    line.push_back(*move);
    position.play(*move);
  }
  return line;
}

bool SearchReport::take(std::string_view text) {
  const std::vector<std::string> words = words_in(text);
  if (words.empty()) return false;
  if (words[0] == "info") take_info(words);
  if (words[0] != "bestmove" && words[0] != "nobestmove") return false;
  answer = text;
  if (words[0] == "bestmove" && words.size() > 1 && words[1] != "(none)" && words[1] != "0000")
    best = words[1];
  return true;
}

void SearchReport::take_info(std::span<const std::string> words) {
  // After these words comes free text.
  words = {words.begin(), std::find_if(words.begin(), words.end(), [](const std::string& word) {
             return word == "string" || word == "message";
           })};
  depth = std::max(depth, number_after(words, "depth").value_or(0));
  nodes = std::max(nodes, number_after(words, "nodes").value_or(0));
  if (number_after(words, "multipv").value_or(1) > 1) return;
  const bool bound = std::any_of(words.begin(), words.end(), [](const std::string& word) {
    return word == "lowerbound" || word == "upperbound";
  });
  if (bound && score_is_exact) return;
  if (const std::optional<Evaluation> found = score_in(words)) {
    score = found;
    score_is_exact = !bound;
  }
  const auto moves = std::find(words.begin(), words.end(), "pv");
  if (moves != words.end()) line.assign(moves + 1, words.end());
}

}  // namespace xiangqi
