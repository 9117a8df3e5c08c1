#include "platform/child_process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace xiangqi {

class PipeEnd {
 public:
  PipeEnd() = default;
  PipeEnd(const PipeEnd&) = delete;
  PipeEnd& operator=(const PipeEnd&) = delete;
  ~PipeEnd() { reset(); }

  [[nodiscard]] int get() const { return descriptor_; }
  void reset(int descriptor = -1) {
    if (descriptor_ >= 0) close(descriptor_);
    descriptor_ = descriptor;
  }

 private:
  int descriptor_ = -1;
};

struct Pipe {
  PipeEnd reading;
  PipeEnd writing;
};

namespace {

// The process ids of the running children, which an interrupt kills; 0 is a free slot. This is a
// fixed array because a signal handler may not lock or allocate.
std::array<std::atomic<pid_t>, 64> running_children;
/// Set by `end_child_processes`, after which no child may be started.
std::atomic<bool> children_are_ending = false;

/// Replaces one entry of `running_children`. An id of 0 stands for a free slot.
void replace_child_slot(pid_t old_child, pid_t new_child) {
  for (std::atomic<pid_t>& slot : running_children) {
    pid_t expected = old_child;
    if (slot.compare_exchange_strong(expected, new_child)) return;
  }
}

/// Kills a child and its process group, which includes whatever a wrapper script has started.
void kill_process_group(pid_t child) {
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
}

/// Waits for a child to exit, so that it does not remain as a zombie.
void reap(pid_t child) {
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

[[noreturn]] void throw_errno(int error = errno) {
  throw std::system_error(error, std::generic_category());
}

/// Opens a pipe whose ends close on exec. The ends never get the descriptors 0 to 2, even if this
/// process has closed its standard streams.
void open_pipe(Pipe& made) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw_errno();
  made.reading.reset(fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  made.writing.reset(fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  for (const int end : ends) close(end);
  if (made.reading.get() < 0 || made.writing.get() < 0) throw_errno(EMFILE);
}

/// Appends the bytes of one read to `text`. Closes `end` at the end of the data or on an error.
void read_some(PipeEnd& end, std::string& text) {
  std::array<char, 16384> buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const ssize_t count = read(end.get(), buffer.data(), buffer.size());
  if (count > 0) {
    text.append(buffer.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || errno != EINTR) {
    end.reset();
  }
}

/// Everything that the child needs between `fork` and `exec`. It is prepared beforehand, because
/// the child may not allocate there.
struct LaunchPlan {
  std::string program;
  std::string folder;
  std::array<int, 3> streams;
  // The child writes `errno` to this descriptor if the program cannot be run.
  int exec_error;
  pid_t parent = getpid();
};

[[noreturn]] void exec_in_child(LaunchPlan& launch) {
  setpgid(0, 0);
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (getppid() != launch.parent) _exit(1);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ})
    static_cast<void>(std::signal(signal, SIG_DFL));
  sigset_t none;
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  for (std::size_t i = 0; i < launch.streams.size(); ++i)
    dup2(launch.streams[i], static_cast<int>(i));
#ifdef CLOSE_RANGE_CLOEXEC
  close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
  const std::array<char*, 2> arguments{launch.program.data(), nullptr};
  // This avoids execvp, which would run a file of unknown format as a shell script.
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0)
    execv(arguments[0], arguments.data());
  const int error = errno;
  _exit(write(launch.exec_error, &error, sizeof error) < 0 ? 1 : 2);
}

/// The body of the thread that forks a child. Linux kills the child when that thread ends
/// (PR_SET_PDEATHSIG), so the thread waits until `dismissed` is ready. `started` gets the child's
/// process id, or `errno` negated.
void fork_and_wait(LaunchPlan launch, std::promise<pid_t> started, std::future<void> dismissed) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, nullptr);
  const pid_t child = fork();
  if (child == 0) exec_in_child(launch);
  started.set_value(child < 0 ? -errno : child);
  dismissed.wait();
}

std::vector<Path> folders_of_path() {
  const std::string list = environment_variable("PATH");
  std::vector<Path> folders;
  for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
    end = std::min(list.find(':', at), list.size());
    folders.emplace_back(list.substr(at, end - at));
  }
  return folders;
}

/// Returns the folder of the running program, or an empty path on a system without /proc.
Path executable_folder() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().string();
}

}  // namespace

std::optional<Path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    if (!status_of(name)) return std::nullopt;
    return std::filesystem::absolute(name).string();
  }
  std::vector<Path> folders = folders_of_path();
  folders.push_back(executable_folder());
  // Debian installs chess engines in /usr/games, which is often missing from the PATH.
  folders.emplace_back("/usr/games");
  for (const Path& folder : folders) {
    const Path path = folder / name;
    const std::optional<FileStatus> status = folder.text().empty() ? std::nullopt : status_of(path);
    if (status && status->kind == FileKind::kRegular && access(path.text().c_str(), X_OK) == 0)
      return std::filesystem::absolute(path.text()).string();
  }
  return std::nullopt;
}

std::vector<Path> program_folders() {
  std::vector<Path> folders = folders_of_path();
  folders.insert(folders.begin(), executable_folder());
  std::erase_if(folders, [](const Path& folder) { return !folder.text().starts_with('/'); });
  return folders;
}

struct ChildProcess::Native {
  Native() = default;
  Native(const Native&) = delete;
  Native& operator=(const Native&) = delete;
  ~Native() {
    if (child > 0) {
      kill_process_group(child);
      replace_child_slot(child, 0);
      reap(child);
    }
    dismissal.set_value();
    if (forking_thread.joinable()) forking_thread.join();
  }

  // This process also keeps the reading end of `input` open, so that a write never raises SIGPIPE.
  Pipe input;
  Pipe output;
  Pipe errors;
  pid_t child = 0;
  /// Fulfilled to let `forking_thread` end.
  std::promise<void> dismissal;
  std::thread forking_thread;
};

ChildProcess::ChildProcess(const Path& program, const Path& folder)
    : native_(std::make_unique<Native>()) {
  // After an interrupt has killed the children, do not start a replacement for one of them. The
  // signal handler is about to end this process.
  while (children_are_ending) pause();
  // Start one child at a time, or a child could inherit another child's pipe before that pipe is
  // marked close-on-exec.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  Native& own = *native_;
  Pipe exec_error;
  for (Pipe* const made : {&own.input, &own.output, &own.errors, &exec_error}) open_pipe(*made);
  fcntl(own.input.writing.get(), F_SETFL, O_NONBLOCK);

  LaunchPlan launch{program.text(),
                    folder.text(),
                    {own.input.reading.get(), own.output.writing.get(), own.errors.writing.get()},
                    exec_error.writing.get()};
  std::promise<pid_t> started;
  std::future<pid_t> child = started.get_future();
  own.forking_thread =
      std::thread(fork_and_wait, std::move(launch), std::move(started), own.dismissal.get_future());
  own.child = child.get();
  if (own.child < 0) throw_errno(-own.child);
  replace_child_slot(0, own.child);

  for (Pipe* const made : {&own.output, &own.errors, &exec_error}) made->writing.reset();
  int error = 0;
  while (::read(exec_error.reading.get(), &error, sizeof error) < 0 && errno == EINTR) {
  }
  if (error != 0) throw_errno(error);
}

ChildProcess::~ChildProcess() = default;

bool ChildProcess::write(std::string_view bytes) {
  return ::write(native_->input.writing.get(), bytes.data(), bytes.size()) == std::ssize(bytes);
}

bool ChildProcess::read(std::string& output, std::string& errors, std::chrono::milliseconds wait) {
  PipeEnd& output_end = native_->output.reading;
  PipeEnd& errors_end = native_->errors.reading;
  if (output_end.get() < 0) return false;
  std::array<pollfd, 2> requests{{{output_end.get(), POLLIN, 0}, {errors_end.get(), POLLIN, 0}}};
  if (poll(requests.data(), requests.size(), static_cast<int>(wait.count())) <= 0) return true;
  if (requests[0].revents != 0) read_some(output_end, output);
  if (requests[1].revents != 0) read_some(errors_end, errors);
  return output_end.get() >= 0;
}

void end_child_processes() {
  children_are_ending = true;
  for (const std::atomic<pid_t>& slot : running_children) {
    if (const pid_t child = slot.load(); child > 0) kill_process_group(child);
  }
  for (const std::atomic<pid_t>& slot : running_children) {
    if (const pid_t child = slot.load(); child > 0) reap(child);
  }
}

}  // namespace xiangqi
