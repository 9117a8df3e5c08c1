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

// The children that an interrupt kills. A signal handler may not lock or allocate, hence the slots.
std::array<std::atomic<pid_t>, 64> living_children;
std::atomic<bool> children_are_ending = false;

void swap_child(pid_t old_child, pid_t new_child) {
  for (std::atomic<pid_t>& slot : living_children) {
    pid_t expected = old_child;
    if (slot.compare_exchange_strong(expected, new_child)) return;
  }
}

/// Each child leads a process group, which takes in what a wrapper script starts.
void kill_family(pid_t child) {
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
}

void reap(pid_t child) {
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
}

[[noreturn]] void throw_errno(int error = errno) {
  throw std::system_error(error, std::generic_category());
}

/// Its ends close on exec, and are none of the standard streams even if ours are closed.
void open_pipe(Pipe& made) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw_errno();
  made.reading.reset(fcntl(ends[0], F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  made.writing.reset(fcntl(ends[1], F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
  for (const int end : ends) close(end);
  if (made.reading.get() < 0 || made.writing.get() < 0) throw_errno(EMFILE);
}

/// Closes the pipe at its end.
void read_some(PipeEnd& end, std::string& text) {
  std::array<char, 16384> buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const ssize_t count = read(end.get(), buffer.data(), buffer.size());
  if (count > 0) {
    text.append(buffer.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || errno != EINTR) {
    end.reset();
  }
}

/// All that the child needs between `fork` and `exec`, where it may not allocate.
struct Launch {
  std::string program;
  std::string folder;
  std::array<int, 3> streams;
  int verdict;  // Gets `errno` if the program cannot be run.
  pid_t parent = getpid();
};

[[noreturn]] void become(Launch& launch) {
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
  // Not execvp, which hands a file that it cannot run to the shell.
  if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0)
    execv(arguments[0], arguments.data());
  const int error = errno;
  _exit(write(launch.verdict, &error, sizeof error) < 0 ? 1 : 2);
}

/// Linux kills the child when the thread that forked it ends, so that thread does nothing else.
/// `started` gets the child's id, or `errno` negated.
void fork_and_stay(Launch launch, std::promise<pid_t> started, std::future<void> dismissed) {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, nullptr);
  const pid_t child = fork();
  if (child == 0) become(launch);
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

/// Empty where the system does not say.
Path own_folder() {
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
  folders.push_back(own_folder());
  // Debian puts engines there, which is often missing from the PATH.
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
  folders.insert(folders.begin(), own_folder());
  std::erase_if(folders, [](const Path& folder) { return !folder.text().starts_with('/'); });
  return folders;
}

struct ChildProcess::Native {
  Native() = default;
  Native(const Native&) = delete;
  Native& operator=(const Native&) = delete;
  ~Native() {
    if (child > 0) {
      kill_family(child);
      swap_child(child, 0);
      reap(child);
    }
    dismissal.set_value();
    if (parent.joinable()) parent.join();
  }

  // We keep the child's end of its input open too, so that writing can never raise SIGPIPE.
  Pipe input;
  Pipe output;
  Pipe errors;
  pid_t child = 0;
  std::promise<void> dismissal;
  std::thread parent;
};

ChildProcess::ChildProcess(const Path& program, const Path& folder)
    : native_(std::make_unique<Native>()) {
  // The handler has killed the child that this one is to replace, and is about to end the process.
  while (children_are_ending) pause();
  // One at a time, or a child could inherit a pipe that is not yet marked to close.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  Native& own = *native_;
  Pipe verdict;
  for (Pipe* const made : {&own.input, &own.output, &own.errors, &verdict}) open_pipe(*made);
  fcntl(own.input.writing.get(), F_SETFL, O_NONBLOCK);

  Launch launch{program.text(),
                folder.text(),
                {own.input.reading.get(), own.output.writing.get(), own.errors.writing.get()},
                verdict.writing.get()};
  std::promise<pid_t> started;
  std::future<pid_t> child = started.get_future();
  own.parent =
      std::thread(fork_and_stay, std::move(launch), std::move(started), own.dismissal.get_future());
  own.child = child.get();
  if (own.child < 0) throw_errno(-own.child);
  swap_child(0, own.child);

  for (Pipe* const made : {&own.output, &own.errors, &verdict}) made->writing.reset();
  int error = 0;
  while (::read(verdict.reading.get(), &error, sizeof error) < 0 && errno == EINTR) {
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
  for (const std::atomic<pid_t>& slot : living_children) {
    if (const pid_t child = slot.load(); child > 0) kill_family(child);
  }
  for (const std::atomic<pid_t>& slot : living_children) {
    if (const pid_t child = slot.load(); child > 0) reap(child);
  }
}

}  // namespace xiangqi
