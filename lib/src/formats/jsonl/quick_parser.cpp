#include "formats/jsonl/parsers.hpp"

#ifdef XIANGQI_SIMDJSON
#include <string>

#include <simdjson.h>

#include "formats/tokens/tokens.hpp"
#endif

namespace xiangqi::jsonl {

#ifdef XIANGQI_SIMDJSON
namespace {

// These limits bound memory: simdjson needs about fifteen times the size of the text, and `walk`
// needs a stack frame for each level of nesting.
constexpr std::size_t kLargestValue = std::size_t{256} << 10U;
constexpr std::size_t kDeepestValue = 128;

/// Sends a parsed value to the builder. Returns false at a number that is no 64-bit signed integer,
/// such as 1.50, because simdjson does not keep its spelling.
// NOLINTNEXTLINE(misc-no-recursion): bounded by kDeepestValue.
bool walk(simdjson::dom::element value, RecordBuilder& builder) {
  using Type = simdjson::dom::element_type;
  switch (value.type()) {
    case Type::OBJECT: {
      builder.start_object();
      const simdjson::dom::object members = value.get_object().value_unsafe();
      for (const auto [key, member] : members) {
        builder.key(key);
        // Most members are strings, so handle them here and save a recursive call.
        if (member.is_string()) {
          builder.string(member.get_string().value_unsafe());
        } else if (!walk(member, builder)) {
          return false;
        }
      }
      builder.end_object();
      return true;
    }
    case Type::ARRAY: {
      builder.start_array();
      const simdjson::dom::array items = value.get_array().value_unsafe();
      for (const simdjson::dom::element item : items) {
        if (!walk(item, builder)) return false;
      }
      builder.end_array();
      return true;
    }
    case Type::STRING: builder.string(value.get_string().value_unsafe()); return true;
    case Type::INT64: builder.number(std::to_string(value.get_int64().value_unsafe())); return true;
    case Type::BOOL: builder.other_value(); return true;
    case Type::NULL_VALUE: return true;
    default: return false;
  }
}

}  // namespace

bool parse_quickly(Record& record, Span value) {
  thread_local simdjson::dom::parser parser;
  if (value.size > kLargestValue) return false;
  if (parser.max_depth() != kDeepestValue &&
      parser.allocate(value.size, kDeepestValue) != simdjson::SUCCESS)
    return false;
  // simdjson reads a little past the end of the value, so it must copy a value that is near the end
  // of the text.
  const bool must_copy = record.text.size() - end_of(value) < simdjson::SIMDJSON_PADDING;
  simdjson::dom::element root;
  if (parser.parse(record.text.data() + value.offset, value.size, must_copy).get(root) !=
      simdjson::SUCCESS)
    return false;
  RecordBuilder builder(record, value.offset);
  if (walk(root, builder)) {
    builder.finish(true);
    return true;
  }
  const std::string_view text = record.text;
  const std::string_view format = record.format;
  reset(record);
  record.text = text;
  record.format = format;
  return false;
}

#else

bool parse_quickly(Record& /*record*/, Span /*value*/) { return false; }

#endif

}  // namespace xiangqi::jsonl
