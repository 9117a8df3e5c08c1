#include <iostream>

#include <xiangqi/xiangqi.hpp>

int main() {
  for (const xiangqi::Game& game : xiangqi::read_games("1. 炮二平五 马８进７ 2. 马二进四")) {
    std::cout << game.plies << " legal plies\n";
    for (const xiangqi::Diagnostic& fault : game.diagnostics) std::cout << fault.message << '\n';
  }
}
