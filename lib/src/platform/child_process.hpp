// Another program, with pipes to and from it.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xiangqi/files.hpp"

namespace xiangqi {

/// The absolute path of a program. A bare name is looked for where the system keeps programs.
[[nodiscard]] std::optional<Path> find_program(const std::string& name);

/// This program's own folder, and then the absolute ones of the PATH.
[[nodiscard]] std::vector<Path> program_folders();

/// A running program with pipes to its standard streams. The child is started directly, never
/// through a shell, and ends with this process at the latest. Any thread may use this object, but
/// only one at a time.
class ChildProcess {
 public:
  /// `program` is what `find_program` gave. An empty `folder` leaves it in our working directory.
  /// Throws `std::system_error`.
  ChildProcess(const Path& program, const Path& folder);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  /// Kills the child, and whatever the child has started.
  ~ChildProcess();

  /// Writes to the child's standard input without waiting. Returns false if the child has left so
  /// much unread that the bytes do not fit.
  [[nodiscard]] bool write(std::string_view bytes);
  /// Appends some of the child's standard output and standard error, after waiting up to `wait` for
  /// any. Returns false once the child's output has ended.
  [[nodiscard]] bool read(std::string& output, std::string& errors, std::chrono::milliseconds wait);

 private:
  struct Native;
  std::unique_ptr<Native> native_;
};

/// For the handler of an interrupt on POSIX, after which no child can be started. Windows ends
/// them by itself.
void end_child_processes();

}  // namespace xiangqi
