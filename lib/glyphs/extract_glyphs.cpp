// Writes the outlines of the characters that a board shows as C++, in the form that
// src/render/picture/glyphs.hpp describes. cmake/glyphs.cmake runs this while building.
// usage: extract_glyphs FONT OUTPUT
#include <algorithm>
#include <cmath>
#include <complex>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <string_view>
#include <vector>

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

namespace {

constexpr std::u32string_view kCharacters =
    U"帥仕相傌俥炮兵將士象馬車砲卒帅将马车楚河漢汉界一二三四五六七八九KAEHRCP0123456789abcdefghi";
constexpr double kUnitsPerEm = 500;  // As `kGlyphUnits` in glyphs.hpp.
/// How far each edge is moved outwards, in ems. The font has no bold weight, and its thin strokes
/// would fade in a small picture.
constexpr double kEmboldening = 0.013;
// The height above the baseline, in ems, of the middle of a Chinese character and of a capital.
constexpr double kMiddleOfHanzi = 0.345;
constexpr double kMiddleOfCapital = 0.357;

using Vector = std::complex<double>;
struct ContourPoint {
  Vector at;
  bool is_control = false;  ///< True for the control point of a quadratic curve.
};
using Contour = std::vector<ContourPoint>;

/// The glyph's contours in ems, with y upwards. A contour does not repeat its first point.
std::vector<Contour> contours_of(const stbtt_fontinfo& font, int glyph) {
  const double scale = stbtt_ScaleForMappingEmToPixels(&font, 1);
  stbtt_vertex* vertices = nullptr;
  const int count = stbtt_GetGlyphShape(&font, glyph, &vertices);
  std::vector<Contour> contours;
  for (int i = 0; i < count; ++i) {
    const stbtt_vertex& vertex = vertices[i];
    if (vertex.type == STBTT_vmove) contours.emplace_back();
    Contour& contour = contours.back();
    if (vertex.type == STBTT_vcurve)
      contour.push_back({Vector(vertex.cx, vertex.cy) * scale, true});
    contour.push_back({Vector(vertex.x, vertex.y) * scale});
  }
  stbtt_FreeShape(&font, vertices);
  for (Contour& contour : contours) contour.pop_back();
  return contours;
}

/// Moves every edge to its left, which in TrueType is away from the ink.
Contour emboldened(const Contour& contour) {
  const auto left_of = [](Vector edge) {
    return edge == Vector() ? edge : edge * Vector(0, 1) / std::abs(edge);
  };
  Contour result = contour;
  const std::size_t size = contour.size();
  for (std::size_t i = 0; i < size; ++i) {
    const Vector before = left_of(contour[i].at - contour[(i + size - 1) % size].at);
    const Vector after = left_of(contour[(i + 1) % size].at - contour[i].at);
    // The lower limit keeps a sharp corner from growing into a spike.
    const double mitre = std::max(0.5, 1 + (before * std::conj(after)).real());
    result[i].at += (before + after) * kEmboldening / mitre;
  }
  return result;
}

/// Writes a contour as initialisers of `GlyphSegment`, with `centre` as the origin and y downwards.
void write_contour(std::ostream& out, Contour contour, Vector centre) {
  const auto write = [&](const ContourPoint& point) {
    const Vector at = std::conj(point.at - centre) * kUnitsPerEm;
    out << ',' << std::lround(at.real()) << ',' << std::lround(at.imag());
  };
  if (contour.back().is_control) contour.push_back(contour.front());
  for (std::size_t i = 0; i < contour.size(); ++i) {
    if (contour[i].is_control) continue;
    const bool is_curve = i > 0 && contour[i - 1].is_control;
    out << "{'" << (i == 0 ? 'M' : is_curve ? 'Q' : 'L') << '\'';
    write(contour[i]);
    write(contour[is_curve ? i - 1 : i]);
    out << "},";
  }
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  std::ifstream file(argv[1], std::ios::binary);
  const std::vector<unsigned char> bytes(std::istreambuf_iterator<char>(file), {});
  stbtt_fontinfo font{};
  const int offset = bytes.empty() ? -1 : stbtt_GetFontOffsetForIndex(bytes.data(), 0);
  if (offset < 0 || stbtt_InitFont(&font, bytes.data(), offset) == 0 || font.glyf == 0) {
    std::cerr << argv[1] << " is no TrueType font\n";
    return 1;
  }
  std::ostringstream arrays;
  std::ostringstream cases;
  for (const char32_t character : kCharacters) {
    const auto code = static_cast<int>(character);
    const int glyph = stbtt_FindGlyphIndex(&font, code);
    if (glyph == 0) {
      std::cerr << argv[1] << " lacks the character U+" << std::hex << code << '\n';
      return 1;
    }
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
    const Vector centre(advance * static_cast<double>(stbtt_ScaleForMappingEmToPixels(&font, 0.5F)),
                        code < 0x80 ? kMiddleOfCapital : kMiddleOfHanzi);
    arrays << "static constexpr GlyphSegment kGlyph" << code << "[]{";
    for (const Contour& contour : contours_of(font, glyph)) {
      if (contour.size() > 2) write_contour(arrays, emboldened(contour), centre);
    }
    arrays << "};\n";
    cases << "case " << code << ": return kGlyph" << code << ";\n";
  }
  std::ofstream out(argv[2]);
  out << "// Made by extract_glyphs from the font WenQuanYi Micro Hei (Apache License 2.0).\n"
         "#include \"render/picture/glyphs.hpp\"\nnamespace xiangqi {\n"
      << arrays.str() << "std::span<const GlyphSegment> glyph_outline(char32_t code) {\n"
      << "switch (code) {\n"
      << cases.str() << "default: return {};\n}}}\n";
  return out.flush() ? 0 : 1;
}
