// The rules of docs/architecture.md, checked against the source.
#include <algorithm>
#include <array>
#include <initializer_list>

#include "support/support.hpp"

namespace xiangqi::testing {
namespace {

/// The folders of the source, from the lowest layer up. Each may include only the layers before it.
/// The public headers are open to all.
constexpr auto kLayers = std::to_array<std::string_view>(
    {"text",  "messages", "rules",    "solver",  "notation", "referee", "game",       "repair",
     "check", "openings", "names",    "formats", "pipeline", "search",  "collection", "render",
     "api",   "problems", "platform", "io",      "engine",   "cli",     "commands"});

/// The layer's index in `kLayers`, or the number of layers if it is not listed.
std::size_t rank_of(std::string_view layer) {
  return static_cast<std::size_t>(std::find(kLayers.begin(), kLayers.end(), layer) -
                                  kLayers.begin());
}

std::string first_folder(const std::string& path) { return path.substr(0, path.find('/')); }

/// One C++ file, with its layer and the headers that it includes in quotes ("own") and in angle
/// brackets ("other").
struct Source {
  std::string path;  // As it is included.
  std::string layer;
  std::string text;
  Strings own_includes{};
  Strings other_includes{};
};

/// Every .cpp and .hpp file under this folder of the checkout.
std::vector<Source> sources_in(const std::string& root) {
  std::vector<Source> sources;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / root)) {
    if (has(entry.path().string(), "node_modules")) continue;
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    const std::string path = entry.path().lexically_relative(source_dir() / root).generic_string();
    Source source{path, first_folder(path), read_file(entry.path())};
    for (const std::string& line : split(source.text, '\n')) {
      if (!line.starts_with("#include ")) continue;
      (line[9] == '"' ? source.own_includes : source.other_includes)
          .push_back(line.substr(10, line.find_first_of("\">", 10) - 10));
    }
    sources.push_back(std::move(source));
  }
  EXPECT_FALSE(sources.empty()) << root;
  return sources;
}

/// Every .cpp and .hpp file of lib/src and tools.
std::vector<Source> all_sources() {
  std::vector<Source> sources = sources_in("lib/src");
  for (Source& source : sources_in("tools")) {
    if (source.path == "main.cpp") source.layer = "commands";
    sources.push_back(std::move(source));
  }
  return sources;
}

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

TEST(Layers, IncludeOnlyThoseBelowThem) {
  for (const Source& source : all_sources()) {
    ASSERT_LT(rank_of(source.layer), kLayers.size()) << source.path << " is in no known layer";
    for (const std::string& header : source.own_includes) {
      const std::string layer = first_folder(header);
      if (layer == "xiangqi" || layer == "generated" || layer == source.layer) continue;
      const std::size_t limit = rank_of(source.layer == "platform" ? "rules" : source.layer);
      EXPECT_LT(rank_of(layer), limit) << source.path << " includes " << header;
    }
  }
}

/// The parts of `formats`, where each may include only those before it. A file directly in that
/// folder is in "base", unless it is one of those that join the formats into the "table".
constexpr auto kPartsOfFormats = std::to_array<std::string_view>(
    {"decode",   "base", "unwrap",   "tokens", "common",     "pgn",     "wxf",
     "assemble", "xml",  "ccbridge", "csv",    "dhjhtmlxq",  "dhtmlxq", "jsonl",
     "lines",    "mxq",  "pfc",      "xqf",    "mixed_text", "table"});

/// The index in `kPartsOfFormats` of the part that the file belongs to.
std::ptrdiff_t rank_in_formats(const std::string& path) {
  const std::string inner = path.substr(path.find('/') + 1);
  const bool joins_formats =
      among(inner, {"format.cpp", "format_table.hpp", "joined.cpp", "joined.hpp"});
  const std::string part = has(inner, "/") ? first_folder(inner) : joins_formats ? "table" : "base";
  const auto* const found = std::find(kPartsOfFormats.begin(), kPartsOfFormats.end(), part);
  EXPECT_NE(found, kPartsOfFormats.end()) << path;
  return found - kPartsOfFormats.begin();
}

TEST(Layers, TheFormatFoldersDependOneWay) {
  for (const Source& source : sources_in("lib/src")) {
    for (const std::string& header : source.own_includes) {
      if (source.layer != "formats" || first_folder(header) != "formats") continue;
      EXPECT_LE(rank_in_formats(header), rank_in_formats(source.path))
          << source.path << " includes " << header;
    }
  }
}

// The linker would take the methods of one for the other's, without a word.
TEST(Layers, NoTwoHeadersDefineTheSameType) {
  std::map<std::string, std::string> defined;
  for (const Source& source : all_sources()) {
    if (!source.path.ends_with(".hpp")) continue;
    std::string scope;
    for (const std::string& line : split(source.text, '\n')) {
      const Strings words = split(line, ' ');
      if (words.size() < 3 || line.front() == ' ' || line.back() == ';') continue;
      if (words[0] == "namespace") scope += words[1];
      if (words[0] != "struct" && words[0] != "class") continue;
      const auto [first, is_new] = defined.emplace(scope + "::" + words[1], source.path);
      EXPECT_TRUE(is_new || first->second == source.path) << first->first << " in " << source.path;
    }
  }
  EXPECT_GT(defined.size(), 100);
}

TEST(Layers, PublicHeadersNeedOnlyTheStandardLibrary) {
  for (const Source& source : sources_in("lib/include")) {
    for (const std::string& header : source.own_includes)
      EXPECT_EQ(first_folder(header), "xiangqi") << source.path;
    for (const std::string& header : source.other_includes)
      EXPECT_FALSE(has(header, ".")) << source.path << " includes " << header;
  }
}

TEST(Layers, TheThreeFrontEndsUseOnlyThePublicApi) {
  for (const char* const front_end : {"tools", "lib/python", "lib/wasm"}) {
    for (const Source& source : sources_in(front_end)) {
      Strings headers = source.own_includes;
      headers.insert(headers.end(), source.other_includes.begin(), source.other_includes.end());
      for (const std::string& header : headers) {
        const bool is_private = has(header, "..") ||
                                std::filesystem::is_regular_file(source_dir() / "lib/src" / header);
        EXPECT_FALSE(is_private) << front_end << '/' << source.path << " includes " << header;
      }
      EXPECT_FALSE(has(source.text, "detail::")) << front_end << '/' << source.path;
    }
  }
}

TEST(Layers, OnlyFormatsKnowsAParticularFormat) {
  for (const Source& source : sources_in("lib/src")) {
    for (const std::string& header : source.own_includes) {
      const bool of_one_format =
          header.starts_with("formats/") && std::count(header.begin(), header.end(), '/') > 1;
      EXPECT_TRUE(!of_one_format || source.layer == "formats")
          << source.path << " includes " << header;
    }
  }
}

TEST(Layers, OnlyPlatformCallsTheSystemAndTheCoreHasNoThreads) {
  for (const Source& source : all_sources()) {
    const bool core = rank_of(source.layer) < rank_of("platform");
    for (const std::string& header : source.other_includes) {
      const bool portable_c =
          header.starts_with("fmt/") ||
          among(header, {"iconv.h", "utf8proc.h", "xxhash.h", "zlib.h", "simdjson.h", "emmintrin.h",
                         "archive.h", "archive_entry.h", "png.h", "gif_lib.h", "stb_truetype.h"});
      const bool system = (header.ends_with(".h") && !portable_c) ||
                          among(header, {"filesystem", "fstream", "csignal", "iostream"});
      EXPECT_TRUE(!system || source.layer == "platform") << source.path << " includes " << header;
      EXPECT_FALSE(core &&
                   among(header, {"thread", "mutex", "condition_variable", "future", "archive.h"}))
          << source.path << " includes " << header;
    }
  }
}

TEST(Layers, OnlyMessagesMakesSentences) {
  for (const Source& source : sources_in("lib/src")) {
    if (source.layer == "messages") continue;
    for (const char* const sign : {"constexpr Sentence<", "parse_wording("})
      EXPECT_FALSE(has(source.text, sign)) << source.path << " has " << sign;
  }
}

TEST(Layers, OneHeaderKnowsTheCompiler) {
  for (const Source& source : all_sources()) {
    if (source.path == "text/compiler.hpp") continue;
    for (const char* const sign : {"__attribute__", "[[gnu::", "__builtin_"})
      EXPECT_FALSE(has(source.text, sign)) << source.path << " has " << sign;
  }
}

}  // namespace
}  // namespace xiangqi::testing
