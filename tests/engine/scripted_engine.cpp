// An engine for the tests, which counts material two plies deep. It speaks UCI with ranks from 0,
// adds what it hears to engine.log, and takes these words from the variable SCRIPT:
//
//   ucci, ranks1   UCCI in its own forms; ranks from 1
//   strict, slow   it ends at a wrong greeting; it takes over a second to start
//   silent, chess  it never answers; it answers with a move of Western chess
//   network        it ends at a search unless its working directory has the file "network"
//   noisy          CRLF, bytes that are no UTF-8, a huge line, bounds and second-best lines
//   chariot=N      its scale, in which a chariot is worth N points and not 900
//   wdl            it offers figures for a win, a draw and a loss, and its points are nonsense
//   endless        it heeds neither nodes nor time, and answers only when told to stop
//   hasty          with one legal move it stops at depth 1, and with no attacker it has no move
//
// and, for the position after Red's first move a0a1:
//
//   crash, hang, babble, illegal   these fail; with "once", only if the file "failed" is missing
//   deep           it takes two seconds, and says how far it has come
//   stall          it answers only when told to stop
//   unscored       it gives no score
//   says=A_B       it ends with the score "A B", unless it is asked for more depth than 5
//   only           it gives no other score
//
// As Pikafish does, it ends at a FEN with more than 119 quiet plies.
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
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

std::string script() {
  const char* const words = std::getenv("SCRIPT");
  return " " + std::string(words != nullptr ? words : "") + " ";
}
bool is(const std::string& word) { return script().find(" " + word + " ") != std::string::npos; }

/// Empty if the script has no such setting.
std::string setting(const std::string& name) {
  const std::string words = script();
  const std::size_t at = words.find(" " + name + "=");
  if (at == std::string::npos) return "";
  std::string value = words.substr(at + name.size() + 2);
  value.resize(value.find(' '));
  std::replace(value.begin(), value.end(), '_', ' ');
  return value;
}

Notation ranks() { return is("ranks1") ? Notation::kUci1 : Notation::kUci; }
void say(const std::string& line) {
  std::cout << line << (is("noisy") ? "\r\n" : "\n") << std::flush;
}

void await_stop() {
  for (std::string line; line != "stop" && std::getline(std::cin, line);) {
  }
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

struct Request {
  std::string position;
  std::string banned;
  std::string go;
  bool shows_wdl = false;
};

bool has_attackers(const Position& position) {
  for (const Side side : {Side::kRed, Side::kBlack}) {
    for (const Point point : position.pieces(side)) {
      if (position[point].kind() >= Kind::kHorse) return true;
    }
  }
  return false;
}

std::string score_text(int score, const Request& request) {
  if (score == kMate - 1) return is("ucci") ? std::to_string(score) : "mate 1";
  const std::string chariot = setting("chariot");
  const long points =
      is("wdl") ? 7 : std::lround(score * (chariot.empty() ? 1 : std::stod(chariot) / 900));
  std::string text = (is("ucci") ? "" : "cp ") + std::to_string(points);
  if (!request.shows_wdl) return text;
  const long wins = std::lround(1000 / (1 + std::exp(-0.00368208 * score)));
  const long draws = std::min(wins, 1000 - wins) / 2 * 2;
  return text + " wdl " + std::to_string(wins - draws / 2) + ' ' + std::to_string(draws) + ' ' +
         std::to_string(1000 - wins - draws / 2);
}

void answer(const Request& request, bool marked) {
  Position position = std::get<Position>(
      Position::from(std::get<Setup>(parse_fen(request.position)), Position::Unreachable::kAllow));
  if (position.quiet_plies() > 119) std::_Exit(1);
  if (is("hasty") && !has_attackers(position)) return say("nobestmove");
  const std::size_t allowed = request.go.find("searchmoves");
  int best = -kMate;
  std::string move_text;
  for (const Move move : position.legal_moves()) {
    const std::string text = format_move(position, move, ranks());
    if (text == request.banned ||
        (allowed != std::string::npos && request.go.find(text, allowed) == std::string::npos))
      continue;
    const Played played = position.play(move);
    const int score = -standing(position);
    position.undo(played);
    if (score <= best) continue;
    best = score;
    move_text = text;
  }
  const std::string line = " pv " + move_text + " a0a0";
  if (is("hasty") && position.legal_moves().size() == 1) {
    say("info depth 1 score " + score_text(0, request) + line);
  } else if (!marked || (!is("unscored") && !is("only"))) {
    say("info depth 2 score " + score_text(best, request) + line);
  }
  if (marked && !setting("says").empty() &&
      (!request.go.starts_with("go depth ") || std::stoi(request.go.substr(9)) <= 5))
    say("info depth 3 score " + setting("says") + line);
  if (is("endless") && !request.go.starts_with("go depth ")) await_stop();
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
  if (is("stall")) await_stop();
  if (is("illegal")) {
    std::cerr << "unknown piece n\n" << std::flush;
    say("bestmove a9a0");
  }
  return is("illegal");
}

void search(const Request& request) {
  if (is("network") && !std::ifstream("network")) {
    say("info string the network is missing");
    say("info string download it");
    say("info string the engine will end now");
    std::cerr << "first complaint\nsecond complaint\n";
    std::_Exit(1);
  }
  if (is("chess")) return say("bestmove e8e7");
  const bool marked = request.position.find("/R8/1NBAKABNR b - - 0 1") != std::string::npos;
  if (!marked || !misbehave()) answer(request, marked);
}

void obey(const std::string& line, Request& request) {
  if (line == "isready") say("readyok");
  if (line == "setoption name UCI_ShowWDL value true") request.shows_wdl = true;
  if (line.starts_with("position fen ")) request = {line.substr(13), "", "", request.shows_wdl};
  if (line.starts_with("banmoves ")) request.banned = line.substr(9);
  if (line.starts_with("go ")) {
    request.go = line;
    search(request);
  }
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): then it has crashed, as an engine may.
  if (is("slow")) std::this_thread::sleep_for(1200ms);
  const std::string greeting = is("ucci") ? "ucci" : "uci";
  Request request;
  bool greeted = false;
  for (std::string line; std::getline(std::cin, line) && line != "quit";) {
    std::ofstream("engine.log", std::ios::app) << line << '\n';
    if (line == greeting && !is("silent")) {
      greeted = true;
      say("id name Scripted");
      if (is("wdl")) say("option name UCI_ShowWDL type check");
      say(is("ucci") ? "option usemillisec type check\noption hashsize type spin\nucciok"
                     : "option name Move Overhead type spin\nuciok");
    }
    if (!greeted && is("strict")) return 1;
    if (greeted) obey(line, request);
  }
  say("bye");
}
