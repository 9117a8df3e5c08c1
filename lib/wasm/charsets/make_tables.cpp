// A program that runs during the build. It converts every byte sequence and every Unicode character
// with the build machine's iconv, and writes the results as the C++ source of `kTables`.
// usage: make_tables FILE
#include <cstdio>
#include <exception>
#include <fstream>
#include <map>
#include <stdexcept>
#include <utility>

#include <iconv.h>

#include "tables.hpp"

namespace xiangqi::charsets {
namespace {

class SystemConverter {
 public:
  SystemConverter(const char* to, const char* from) : handle_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(handle_) == -1)
      throw std::runtime_error(std::string("iconv cannot convert ") + from + " to " + to);
  }
  SystemConverter(const SystemConverter&) = delete;
  SystemConverter& operator=(const SystemConverter&) = delete;
  ~SystemConverter() { iconv_close(handle_); }

  /// Returns the converted text, or an empty string if any of the bytes cannot be converted.
  std::string convert(std::string bytes) {
    std::array<char, 32> buffer{};
    char* in = bytes.data();
    char* out = buffer.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = buffer.size();
    iconv(handle_, &in, &in_left, &out, &out_left);
    iconv(handle_, nullptr, nullptr, &out, &out_left);
    return {buffer.data(), in_left == 0 ? out : buffer.data()};
  }

 private:
  iconv_t handle_;
};

/// Maps each pair of a key and a Unicode character to the directions in which iconv converts
/// between the two: `kRead`, `kWritten` or both.
using Mappings = std::map<std::pair<Key, std::uint32_t>, std::uint32_t>;

/// Asks iconv for all the mappings of an encoding. A byte sequence that decodes to several
/// characters is left out, as text/encoding.cpp refuses such a sequence too.
Mappings mappings_of(const char* name) {
  Mappings mappings;
  SystemConverter reader("UTF-32LE", name);
  const Key end = std::string_view(name) == "GB18030" ? kEndOfKeys : kFirstFourByteKey;
  for (Key key = 0; key < end; ++key) {
    const std::string text = key_of(bytes_of(key)) == key ? reader.convert(bytes_of(key)) : "";
    if (text.size() != 4) continue;
    std::uint32_t code = 0;
    for (std::size_t i = 4; i > 0; --i) code = code << 8U | static_cast<unsigned char>(text[i - 1]);
    mappings[{key, code}] |= kRead;
  }
  SystemConverter writer(name, "UTF-32LE");
  for (std::uint32_t code = 0; code <= 0x10FFFF; ++code) {
    const Key key = key_of(writer.convert({static_cast<char>(code), static_cast<char>(code >> 8U),
                                           static_cast<char>(code >> 16U), '\0'}));
    if (key != kEndOfKeys) mappings[{key, code}] |= kWritten;
  }
  return mappings;
}

void append_varint(std::string& table, std::uint32_t number) {
  for (; number >= 0x80; number >>= 7U) table += static_cast<char>(number | 0x80U);
  table += static_cast<char>(number);
}

std::string table_of(const Mappings& mappings) {
  std::string table;
  Key last_key = 0;
  std::uint32_t last_code = 0;
  for (auto next = mappings.begin(); next != mappings.end();) {
    const auto [key, code] = next->first;
    const std::uint32_t directions = next->second;
    std::uint32_t length = 0;
    for (; next != mappings.end() && next->second == directions &&
           next->first == std::pair(key + length, code + length);
         ++next)
      ++length;
    append_varint(table, key - last_key);
    append_varint(table, code >= last_code ? 2 * (code - last_code) : 2 * (last_code - code) - 1);
    append_varint(table, 4 * length + directions);
    last_key = key;
    last_code = code;
  }
  return table;
}

void write_tables(const char* path) {
  std::ofstream file(path);
  file << "// Made by make_tables.cpp.\n#include \"tables.hpp\"\nnamespace xiangqi::charsets {\n";
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    file << "static const unsigned char k" << i << "[] = {\n";
    for (const char byte : table_of(mappings_of(kNames.at(i))))
      file << unsigned{static_cast<unsigned char>(byte)} << ",\n";
    file << "};\n";
  }
  file << "const std::array<std::string_view, kNames.size()> kTables{{\n";
  for (std::size_t i = 0; i < kNames.size(); ++i)
    file << "{reinterpret_cast<const char*>(k" << i << "), sizeof k" << i << "},\n";
  file << "}};\n}\n";
  if (!file.flush()) throw std::runtime_error(std::string("cannot write ") + path);
}

}  // namespace
}  // namespace xiangqi::charsets

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::runtime_error("name the file to write");
    xiangqi::charsets::write_tables(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "make_tables: %s\n", error.what()));
    return 1;
  }
}
