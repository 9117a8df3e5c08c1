#include <algorithm>
#include <string>

#include <nlohmann/json.hpp>

#include "formats/jsonl/parsers.hpp"
#include "messages/catalogue/readers.hpp"
#include "text/display.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace xiangqi::jsonl {
namespace {

using Json = nlohmann::json;

/// Forwards the events of nlohmann's parser to a `RecordBuilder`, and reports a syntax error.
class SaxHandler final : public nlohmann::json_sax<Json> {
 public:
  SaxHandler(Record& record, Span value, RecordBuilder& builder)
      : record_(record), value_(value), builder_(builder) {}

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return other_value(); }
  bool binary(binary_t& /*value*/) override { return other_value(); }
  bool number_integer(number_integer_t value) override { return number(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return number(text);
  }
  bool string(string_t& value) override {
    builder_.string(value);
    return true;
  }
  bool key(string_t& value) override {
    key_.swap(value);
    builder_.key(key_);
    return true;
  }
  bool start_object(std::size_t /*size*/) override {
    builder_.start_object();
    return !builder_.is_too_deep();
  }
  bool start_array(std::size_t /*size*/) override {
    builder_.start_array();
    return !builder_.is_too_deep();
  }
  bool end_object() override {
    builder_.end_object();
    return true;
  }
  bool end_array() override {
    builder_.end_array();
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    const std::size_t offset = character_start(
        record_.text, value_.offset + std::min<std::size_t>(position, value_.size) - 1);
    // Keep only the cause from nlohmann's message, which has the form "... while parsing X - the
    // cause; last read: ...".
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    if (const std::size_t dash = cause.find(" - "); dash != kNotFound)
      cause.remove_prefix(dash + 3);
    abandon(record_, Code::kBadSyntax, msg::kJsonInvalid(shortened(to_valid_utf8(cause), 100)),
            Span::between(offset, offset + character_at(record_.text, offset).size));
    return false;
  }

 private:
  bool other_value() {
    builder_.other_value();
    return true;
  }
  bool number(const std::string& text) {
    builder_.number(text);
    return true;
  }

  Record& record_;
  Span value_;
  RecordBuilder& builder_;
  std::string key_;
};

}  // namespace

void parse_or_explain(Record& record, Span value) {
  const std::string_view text = record.text.substr(value.offset, value.size);
  // The parser takes a NUL for the end, and would not look at what follows it.
  if (const std::size_t nul = text.find('\0'); nul != kNotFound && text.back() != '\0') {
    return abandon(record, Code::kBadSyntax, msg::kJsonHoldsNul(),
                   Span::between(value.offset + nul, value.offset + nul + 1));
  }
  RecordBuilder builder(record, value.offset);
  SaxHandler handler(record, value, builder);
  builder.finish(Json::sax_parse(text, &handler));
}

}  // namespace xiangqi::jsonl
