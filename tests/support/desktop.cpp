#include "support/desktop.hpp"

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include <sys/wait.h>

namespace hitbox::test {

bool comes_true(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  return true;
}

std::unique_ptr<Process> Desktop::open(const Command& arguments, const Command& launcher) const {
  Command command{"env", "-u", "XDG_CONFIG_HOME", "HOME=" + home_.path().string()};
  command.append_range(launcher);
  command.push_back(program());
  command.append_range(arguments);
  auto started = std::make_unique<Process>(display_.with(command));
  const Command search{tool("xdotool"), "search", "--onlyvisible", "--pid",
                       std::to_string(started->id())};
  if (!comes_true([&] { return run_program(display_.with(search)).status == 0; })) {
    throw std::runtime_error("the program opened no window");
  }
  on_window(*started, {"windowmove", "0", "0", "windowfocus", "--sync"});
  return started;
}

void Desktop::xdotool(const Command& command) const {
  Command whole{tool("xdotool")};
  whole.append_range(command);
  const Finished finished = run_program(display_.with(whole));
  if (finished.status != 0) throw std::runtime_error("xdotool failed: " + finished.err);
}

void Desktop::on_window(const Process& program, const Command& command) const {
  Command whole{"search", "--all", "--pid", std::to_string(program.id()), "--class", "hitbox"};
  whole.append_range(command);
  xdotool(whole);
}

Finished Desktop::quit(Process& program) const {
  focus(program);
  xdotool({"key", "ctrl+q"});
  const bool ended = comes_true([&] {
    siginfo_t ending{};
    waitid(P_PID, program.id(), &ending, WEXITED | WNOHANG | WNOWAIT);
    return ending.si_pid != 0;
  });
  if (!ended) kill(program.id(), SIGKILL);
  return program.wait();
}

std::string Desktop::config_file(std::string_view name) const {
  return (home_.path() / ".config" / "hitbox" / name).string();
}

}  // namespace hitbox::test
