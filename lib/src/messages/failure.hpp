// Exceptions whose words can be given in any language.
#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

#include "messages/sentence.hpp"

namespace xiangqi {

/// A second base for an exception, whose `what` is English.
class Failure {
 public:
  explicit Failure(Message message) : message_(std::move(message)) {}
  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

class WrongArgument : public std::invalid_argument, public Failure {
 public:
  explicit WrongArgument(const Message& why) : std::invalid_argument(why.text()), Failure(why) {}
};

class RuntimeFailure : public std::runtime_error, public Failure {
 public:
  explicit RuntimeFailure(const Message& why) : std::runtime_error(why.text()), Failure(why) {}
};

class SystemFailure : public std::system_error, public Failure {
 public:
  /// `failure` says what could not be done, and the code why.
  SystemFailure(std::error_code code, const Message& failure);
};

[[nodiscard]] Message explain_error(std::error_code code);

}  // namespace xiangqi
