// An engine for the tests, which counts material two plies deep. It speaks UCI with ranks from 0,
// adds what it hears to engine.log, and takes these words from the variable SCRIPT:
//
//   ucci, ranks1   UCCI in its own forms; ranks from 1
//   strict, slow   it ends at a wrong greeting; it takes over a second to start
//   silent, chess  it never answers; it answers with a move of Western chess
//   network        it ends at a search unless its working directory has the file "network"
//   noisy          CRLF, bytes that are no UTF-8, a huge line, bounds and second-best lines
//
// and, for the position after Red's move a0a1:
//
//   crash, hang, babble, illegal   these fail; with "once", only if the file "failed" is missing
//   deep           it takes two seconds, and says how far it has come
//   stall          it answers only when told to stop
//   unscored, over it gives no score; it has no move unless the history is left out
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <thread>

#include "xiangqi/notation.hpp"

namespace {

using namespace xiangqi;
using namespace std::chrono_literals;

constexpr int kMate = 10000;

bool is(const std::string& word) {
  const char* const script = std::getenv("SCRIPT");
  return script != nullptr &&
         (" " + std::string(script) + " ").find(" " + word + " ") != std::string::npos;
}

Notation ranks() { return is("ranks1") ? Notation::kUci1 : Notation::kUci; }
void say(const std::string& line) {
  std::cout << line << (is("noisy") ? "\r\n" : "\n") << std::flush;
}

int worth(Piece piece) {
  constexpr std::array kWorth{0, 0, 200, 200, 400, 900, 450, 100};
  return kWorth.at(static_cast<std::size_t>(piece.kind()));
}

/// For the side to move: its lead in material, with its dearest capture.
int standing(const Position& position) {
  int score = 0;
  for (const Point point : position.pieces(position.side_to_move()))
    score += worth(position[point]);
  for (const Point point : position.pieces(opponent(position.side_to_move())))
    score -= worth(position[point]);
  int capture = -kMate;
  for (const Move move : position.legal_moves())
    capture = std::max(capture, worth(position[move.to]));
  return capture < 0 ? 1 - kMate : score + capture;
}

/// As real engines do, it drops the moves from the first that is illegal.
Position read_position(const std::string& line) {
  const std::size_t fen = line.find("fen ") + 4;
  const std::size_t moves = std::min(line.find(" moves"), line.size());
  auto position = std::get<Position>(Position::from(
      std::get<Setup>(parse_fen(line.substr(fen, moves - fen))), Position::Unreachable::kAllow));
  std::istringstream words(line.substr(std::min(moves + 6, line.size())));
  for (std::string word; words >> word;) {
    const auto move = parse_move(position, word, ranks());
    if (!std::holds_alternative<Move>(move)) break;
    position.play(std::get<Move>(move));
  }
  return position;
}

void answer(Position position, bool scored) {
  int best = -kMate;
  std::string move_text;
  for (const Move move : position.legal_moves()) {
    const Played played = position.play(move);
    const int score = -standing(position);
    position.undo(played);
    if (score <= best) continue;
    best = score;
    move_text = format_move(position, move, ranks());
  }
  const std::string uci_score = best == kMate - 1 ? "mate 1" : "cp " + std::to_string(best);
  const std::string score = is("ucci") ? std::to_string(best) : uci_score;
  if (scored) say("info depth 2 score " + score + " pv " + move_text + " a0a0");
  if (is("noisy")) {
    say("info string \xb0\xa1\xff score cp 7777");
    say("info depth 2 multipv 2 score cp -7777 pv a0a0");
    say("info depth 3 score cp 7777 lowerbound");
    say("info score cp 7777 " + std::string(200000, 'x'));
    std::cerr << std::string(100000, 'y') << std::flush;
  }
  say("bestmove " + move_text + (is("ucci") ? " draw" : ""));
}

/// True if that was all the answer.
bool misbehave() {
  if (is("once") && std::ifstream("failed")) return false;
  std::ofstream("failed") << "yes\n";
  if (is("crash")) {
    std::cerr << "out of cheese\n";
    std::_Exit(3);
  }
  if (is("hang")) std::this_thread::sleep_for(100s);
  while (is("babble")) say("info depth 1 score cp 0");
  for (int nodes = 1; is("deep") && nodes <= 20; ++nodes) {
    std::this_thread::sleep_for(100ms);
    say("info nodes " + std::to_string(nodes));
  }
  for (std::string line; is("stall") && line != "stop" && std::getline(std::cin, line);) {
  }
  if (is("illegal")) say("bestmove a9a0");
  if (is("over")) say("nobestmove");
  return is("illegal") || is("over");
}

void search(const std::string& position) {
  if (is("network") && !std::ifstream("network")) {
    say("info string the network is missing");
    std::_Exit(1);
  }
  if (is("chess")) return say("bestmove e8e7");
  const bool marked = position.ends_with(" a0a1");
  if (!marked || !misbehave()) answer(read_position(position), !marked || !is("unscored"));
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): then it has crashed, as an engine may.
  if (is("slow")) std::this_thread::sleep_for(1200ms);
  const std::string greeting = is("ucci") ? "ucci" : "uci";
  std::string position;
  bool greeted = false;
  for (std::string line; std::getline(std::cin, line) && line != "quit";) {
    std::ofstream("engine.log", std::ios::app) << line << '\n';
    if (line == greeting && !is("silent")) {
      greeted = true;
      say("id name Scripted");
      say(is("ucci") ? "option usemillisec type check\noption hashsize type spin\nucciok"
                     : "option name Move Overhead type spin\nuciok");
    }
    if (!greeted && is("strict")) return 1;
    if (!greeted) continue;
    if (line == "isready") say("readyok");
    if (line.starts_with("position ")) position = line;
    if (line.starts_with("go ")) search(position);
  }
  say("bye");
}
