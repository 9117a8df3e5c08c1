// Wrong options for pictures.
#pragma once

#include "messages/sentence.hpp"

namespace xiangqi::msg {

inline constexpr Sentence<Number, Number> kBadPictureWidth{
    "bad-picture-width", "the width of a picture is from {least} to {most} pixels"};
inline constexpr Sentence<Number, Number> kBadFrameDelay{
    "bad-frame-delay", "the delay between moves is from {least} to {most} milliseconds"};
inline constexpr Sentence<Text, Text, Text> kNotAPoint{
    "not-a-point",
    "\"{text}\" is not a point; they run from {first}, in Red's left corner, to {last}"};
inline constexpr Sentence<Text> kNotAnArrow{
    "not-an-arrow",
    "the arrow \"{text}\" is neither two points, as in h2e2, nor a legal move in this position"};
inline constexpr Sentence<Text> kArrowNeedsPoints{
    "arrow-needs-points",
    "no game has this position, so write the arrow \"{text}\" as two points, as in h2e2"};

}  // namespace xiangqi::msg
