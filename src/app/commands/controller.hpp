#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "app/commands/commands.hpp"

namespace hitbox::app {

/// Lets time pass, and gets on with runs and marking for a part of a frame. Gives how soon there
/// will be more to do, in seconds, if there will be.
std::optional<double> tick(App& app, double seconds);
/// Whether a run, a marking or a search that the user is waiting for is under way.
bool is_busy(const App& app);

/// A user interface's only way to the app. It can read the state, and can change it only by issuing
/// commands and named functions, never lambdas. Those wait until no panel is half drawn.
class Controller {
 public:
  explicit Controller(App& app) : app_(app) {}

  const App& app() const { return app_; }
  const Workbench& workbench() const { return app_.workbench; }
  // What the app asks of the interface. Taking it settles it.
  bool take(Request request) { return std::erase(app_.requests, request) > 0; }
  std::optional<FileRequest> take_file_request() { return std::exchange(app_.file_request, {}); }
  /// See `Preview::want`.
  void want_preview(const Recipe& recipe, std::size_t index) { app_.preview.want(recipe, index); }

  void issue(Do id) { issue(run_command, id); }
  /// The arguments are copied, so none may be a view.
  template <typename... Parameters>
  void issue(void (*action)(App&, Parameters...), auto... arguments) {
    issued_.emplace_back(std::bind_back(action, std::move(arguments)...));
  }
  template <typename... Parameters>
  void issue(void (Workbench::*action)(Parameters...), const auto&... arguments) {
    issued_.emplace_back([=](App& app) { (app.workbench.*action)(arguments...); });
  }
  /// Does it at once, for a dialog that stays open to show why it could not be done.
  template <typename... Parameters>
  std::optional<Error> attempt(void (*action)(App&, Parameters...), const auto&... arguments) {
    try {
      action(app_, arguments...);
      return std::nullopt;
    } catch (const Error& error) {
      return error;
    }
  }

  /// Carries out what has been issued, and tells whether there was anything.
  bool flush();
  std::optional<double> tick(double seconds) { return app::tick(app_, seconds); }
  /// See `app::autosave`. Spelling out a large scene can take longer than a frame, so while things
  /// are `in_motion` only the code is kept.
  bool autosave(bool in_motion);

 private:
  App& app_;
  std::vector<Action> issued_;
};

}  // namespace hitbox::app
