// Exceptions that carry a `Message`, so that `error_text` can give their text in any language.
#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "messages/sentence.hpp"

namespace xiangqi {

/// A second base class for an exception, beside the standard base whose `what` gives the English
/// text.
class Failure {
 public:
  explicit Failure(Message message) : message_(std::move(message)) {}
  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

/// A `std::invalid_argument` whose text can be translated.
class WrongArgument : public std::invalid_argument, public Failure {
 public:
  explicit WrongArgument(const Message& why) : std::invalid_argument(why.text()), Failure(why) {}
};

/// A `std::runtime_error` whose text can be translated.
class RuntimeFailure : public std::runtime_error, public Failure {
 public:
  explicit RuntimeFailure(const Message& why) : std::runtime_error(why.text()), Failure(why) {}
};

/// A `std::system_error` whose text can be translated.
class SystemFailure : public std::system_error, public Failure {
 public:
  /// `failure` says what could not be done, and `code` says why.
  SystemFailure(std::error_code code, const Message& failure);
};

/// The message for a system error. Common errors can be translated, and the rest keep the system's
/// own text.
[[nodiscard]] Message explain_error(std::error_code code);

}  // namespace xiangqi
