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

/// The number that follows the first occurrence of the word `key`.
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

/// Converts a numeric score, recognising mates. Engines without a "mate" keyword report a large
/// round number minus the plies until mate, and a little less for a forbidden repetition. No lead
/// in material comes near such scores.
Score from_points(std::int64_t points) {
  constexpr std::int64_t kLeastDecisive = 9'000;
  constexpr std::int64_t kLongestMate = 100;
  if (std::abs(points) < kLeastDecisive) return {static_cast<int>(points)};
  Score score{points > 0 ? 1 : -1, true};
  for (const std::int64_t mate : {10000, 20000, 30000, 32000}) {
    const std::int64_t plies = mate - std::abs(points);
    if (plies >= 0 && plies < kLongestMate)
      score.moves_to_mate = static_cast<int>((plies + (points > 0 ? 1 : 0)) / 2);
  }
  return score;
}

/// The expected score from 0 to 1, from the win, draw and loss figures after "wdl" in an "info"
/// line.
std::optional<double> expected_score_in(std::span<const std::string> words) {
  const auto found = std::find(words.begin(), words.end(), "wdl");
  if (words.end() - found < 4) return std::nullopt;
  const double wins = parse_number(found[1]).value_or(0);
  const double draws = parse_number(found[2]).value_or(0);
  const double games = wins + draws + parse_number(found[3]).value_or(0);
  return games > 0 ? std::optional((wins + draws / 2) / games) : std::nullopt;
}

/// The score in an "info" line: "score cp N", "score mate N", or UCCI's "score N".
std::optional<Score> score_in(std::span<const std::string> all) {
  constexpr std::int64_t kMaxMoves = 999;
  const std::span words(std::find(all.begin(), all.end(), "score"), all.end());
  std::optional<std::int64_t> points = number_after(words, "score");
  if (const auto moves = points ? std::nullopt : number_after(words, "mate"))
    return Score{*moves > 0 ? 1 : -1, true,
                 static_cast<int>(std::min(std::abs(*moves), kMaxMoves))};
  if (!points) points = number_after(words, "cp");
  if (!points) return std::nullopt;
  Score score = from_points(*points);
  score.expected = expected_score_in(all);
  return score;
}

}  // namespace

std::string handshake_command(EngineProtocol protocol) {
  return protocol == EngineProtocol::kUci ? "uci" : "ucci";
}

std::string setoption_command(EngineProtocol protocol, std::string_view name,
                              std::string_view value) {
  const bool uci = protocol == EngineProtocol::kUci;
  std::string command = fmt::format("setoption {}{}", uci ? "name " : "", name);
  if (!value.empty()) command.append(uci ? " value " : " ").append(value);
  return command;
}

std::string position_command(const Position& position) {
  // Send 0 as the count of plies without a capture. The engine is to judge the position without its
  // history, and Pikafish exits if the count is above 119.
  Setup board = position.setup();
  board.quiet_plies = 0;
  return "position fen " + format_fen(board);
}

std::string go_command(EngineProtocol protocol, const SearchEffort& effort) {
  const bool uci = protocol == EngineProtocol::kUci;
  if (effort.limit == SearchLimit::kMilliseconds) {
    // UCCI has no fixed time for a move, so give the engine a clock with one move to go.
    return uci ? fmt::format("go movetime {}", effort.amount)
               : fmt::format("go time {} movestogo 1", effort.amount);
  }
  std::string command = fmt::format(
      "go {} {}", effort.limit == SearchLimit::kDepth ? "depth" : "nodes", effort.amount);
  if (uci && effort.most_milliseconds > 0)
    command += fmt::format(" movetime {}", effort.most_milliseconds);
  return command;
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
    // Compare the text with each legal move's spelling. The usual parser is too lenient here: it
    // would accept a move whose ranks are counted in the other way.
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
  // Ignore the free text that follows "string" or "message".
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
  if (const std::optional<Score> found = score_in(words)) {
    score = found;
    if (!found->is_decisive) ordinary_score = found;
    score_is_exact = !bound;
  }
  const auto moves = std::find(words.begin(), words.end(), "pv");
  if (moves != words.end()) line.assign(moves + 1, words.end());
}

}  // namespace xiangqi
