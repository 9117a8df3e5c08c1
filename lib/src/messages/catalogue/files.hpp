// Files and folders: why one cannot be read or written, or holds no game.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

// Writing. The system's own words follow these, after a colon.
inline constexpr Sentence<Text> kCannotWrite{"cannot-write", "cannot write {file}"};
inline constexpr Sentence<> kCannotWriteOutput{"cannot-write-output",
                                               "cannot write standard output"};
inline constexpr Sentence<> kCannotWriteErrors{"cannot-write-errors",
                                               "cannot write standard error"};
inline constexpr Sentence<> kCannotWriteScratch{"cannot-write-scratch",
                                                "cannot write a scratch file"};
inline constexpr Sentence<Text> kCannotMakeFolder{"cannot-make-folder",
                                                  "cannot make the folder {folder}"};

// Reading.
inline constexpr Sentence<Text> kSystemError{"system-error", "{words}"};

}  // namespace xiangqi::msg
