#include "support/support.hpp"
#include "text/packed_values.hpp"

namespace xiangqi::testing {
namespace {

/// Adds entries of 0 bytes to 17 MiB to the store, and expects to read each back unchanged.
void expect_entries_to_come_back(ByteStore& store) {
  std::vector<std::pair<std::uint64_t, std::string>> entries;
  for (const std::size_t size : {0U, 1U, 4087U, 4088U, 4089U, 9U << 20U, 3U, 17U << 20U, 5U, 0U}) {
    std::string bytes(size, static_cast<char>('a' + entries.size()));
    if (size > 0) bytes.back() = '\0';
    entries.emplace_back(store.add(bytes), bytes);
  }
  std::string found = "old";
  for (const auto& [offset, bytes] : entries) {
    store.read(offset, found);
    EXPECT_TRUE(found == bytes) << bytes.size();
  }
}

TEST(Stores, GiveBackEntriesFromMemoryAndFromDisk) {
  expect_entries_to_come_back(*memory_store());
  expect_entries_to_come_back(*scratch_store());
}

TEST(PackedValues, ComeBackInOrder) {
  const std::vector<std::uint64_t> numbers{0, 127, 128, ~std::uint64_t{0}};
  std::string bytes;
  for (const std::uint64_t number : numbers) pack_number(bytes, number);
  pack_text(bytes, "炮");
  PackedValues values(bytes);
  for (const std::uint64_t number : numbers) EXPECT_EQ(values.number(), number);
  EXPECT_EQ(values.text(), "炮");
  EXPECT_TRUE(values.empty());
}

}  // namespace
}  // namespace xiangqi::testing
