#include <iostream>

#include <xiangqi/reading.hpp>

int main() {
  xiangqi::read_stream(std::cin, [](const xiangqi::Game& game) {
    std::cout << game.plies << " legal plies\n";
    for (const auto& fault : game.diagnostics) std::cout << name(fault.code) << '\n';
  });
}
