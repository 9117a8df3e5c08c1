// The product only reads PFC and MXQ, so their test files are built here.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace xiangqi::testing {

/// The game "h2e2 {中炮} h9g7 (h7e7)", which Ann won as Red. The file stores the main reply second.
inline constexpr std::string_view kPfcFile =
    R"(<?xml version="1.0" encoding="utf-8"?><n version="2" win="1-0" red="Ann" )"
    R"(m="rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1">)"
    R"(<n m="h2e2" c="中炮"><n m="h7e7" /><n m="h9g7" default="true"></n></n></n>)";

/// "h2e2 h9g7", which Ann lost to Bo by resigning.
inline std::string mxq_file() {
  std::string bytes;
  for (const std::string_view text :
       {"room", "02-10-22", "Ann(2r)-\xB8\xBA-Bo(3f)", "1500", "1620", "10", "5", "0", "31", "94",
        "\xC8\xCF\xB8\xBA", "Moves", "7C-4C", "7J-6H", "Ends", "CommentsEnd"})
    bytes.append(1, static_cast<char>(text.size())).append(text);
  return bytes;
}

}  // namespace xiangqi::testing
