#include "messages/failure.hpp"

#include <array>

#include "messages/catalogue/files.hpp"

namespace xiangqi {

SystemFailure::SystemFailure(std::error_code code, const Message& failure)
    : std::system_error(code, failure.text()),
      Failure(msg::kFailedBecause(failure, explain_error(code))) {}

Message explain_error(std::error_code code) {
  constexpr std::array kKnown{std::pair(std::errc::no_such_file_or_directory, &msg::kNoSuchFile),
                              std::pair(std::errc::permission_denied, &msg::kPermissionDenied),
                              std::pair(std::errc::operation_not_permitted, &msg::kNotPermitted),
                              std::pair(std::errc::is_a_directory, &msg::kIsAFolder),
                              std::pair(std::errc::not_a_directory, &msg::kNotAFolder),
                              std::pair(std::errc::file_exists, &msg::kFileExists),
                              std::pair(std::errc::no_space_on_device, &msg::kDiskFull),
                              std::pair(std::errc::read_only_file_system, &msg::kReadOnlyDisk),
                              std::pair(std::errc::file_too_large, &msg::kFileTooLarge),
                              std::pair(std::errc::filename_too_long, &msg::kNameTooLong),
                              std::pair(std::errc::too_many_symbolic_link_levels, &msg::kLinkLoop),
                              std::pair(std::errc::io_error, &msg::kDeviceError),
                              std::pair(std::errc::device_or_resource_busy, &msg::kFileBusy)};
  for (const auto& [error, sentence] : kKnown) {
    if (code == error) return (*sentence)();
  }
  return msg::kSystemError(code.message());
}

std::string error_text(const std::exception& error, Language language) {
  const auto* const failure = dynamic_cast<const Failure*>(&error);
  return failure != nullptr ? failure->message().text(language) : error.what();
}

}  // namespace xiangqi
