// Web pages and handouts. The viewer's own words are in tools/web.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<> kUntitledPage{"untitled-page", "Xiangqi games"};
inline constexpr Sentence<> kUntitledHandout{"untitled-handout", "Xiangqi exercises"};
inline constexpr Sentence<> kSolutions{"solutions", "Solutions"};
inline constexpr Sentence<Result> kResultInWords{"result-in-words", "{result}"};
inline constexpr Sentence<Number, Message> kCaptionAfterPly{"caption-after-ply",
                                                            "After ply {ply}: {caption}"};

}  // namespace xiangqi::msg
