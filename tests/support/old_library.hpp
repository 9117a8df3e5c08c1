// The product only reads CBL 2.1, so its test files are built here, field by field.
#pragma once

#include <string>
#include <vector>

#include <zlib.h>

#include "formats/common/binary.hpp"
#include "formats/common/stored_game.hpp"

namespace xiangqi::testing {

/// A CBL 2.1 library with two copies of "h2e2 {one, two} (c3c4) h9g7", which Ann won as Red.
inline std::string old_library(bool compressed) {
  const auto text = [](std::string& bytes, std::string_view value) {
    append_u32(bytes, value.size());
    bytes += value;
  };
  std::string game;
  for (const std::optional<Point> point : fill_slots(Setup::opening())) {
    game += static_cast<char>(16 * (point->file() + 1) + 10 - point->rank());
  }
  append_u32(game, 1);
  text(game, "Club night");
  append_u32(game, 1);
  for (const char* const field : {"Title", "", "", "Site", "2020", "Ann", "Bo"}) text(game, field);
  append_u32(game, 1);
  for (const char* const field : {"", "", "", "", "start"}) text(game, field);
  game.append("\1").append(38, ' ');
  append_u32(game, 3);
  game.append("\1\0\x77\x47\0\0\2\0\x70\x62\0\0\1\0\x26\x25\0\0", 18)
      .append("one||two\r\n\r\n\r\n");

  std::string body;
  for (const char* const field : {"Old library", "", "", "", ""}) text(body, field);
  body.append(38, ' ');
  append_u32(body, 2);
  text(body, "");
  for (int copy = 0; copy < 2; ++copy) {
    append_u32(body, game.size() + 4);
    body += game;
  }
  std::string file("CCBridge\x15\0\0\0", 12);
  append_u32(file, compressed ? 1 : 0);
  append_u32(file, body.size());
  if (!compressed) return file + body;
  std::vector<Bytef> packed(compressBound(body.size()));
  uLongf size = packed.size();
  compress(packed.data(), &size, reinterpret_cast<const Bytef*>(body.data()), body.size());
  return file.append(reinterpret_cast<const char*>(packed.data()), size);
}

}  // namespace xiangqi::testing
