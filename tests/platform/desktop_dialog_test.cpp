#include <chrono>
#include <cstdlib>
#include <thread>

#include <SDL3/SDL_hints.h>
#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "platform/desktop/desktop.hpp"
#include "support/paths.hpp"

namespace hitbox::test {

TEST_CASE("the desktop's file dialog is asked, and its answer or its absence is reported") {
  const TemporaryFolder folder;
  const std::string old_path = std::getenv("PATH");
  setenv("PATH", (folder.path().string() + ":" + old_path).c_str(), 1);
  setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
  setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
  SDL_SetHintWithPriority(SDL_HINT_FILE_DIALOG_DRIVER, "zenity", SDL_HINT_OVERRIDE);

  const auto answer_when = [&](std::string_view zenity_does) {
    const std::string script = fmt::format(
        "#!/bin/sh\n[ \"$1\" = --version ] && echo 4.0.0 && exit\necho \"$@\" >'{}'\n{}\n",
        folder / "asked", zenity_does);
    std::filesystem::permissions(folder.write("zenity", script), std::filesystem::perms::owner_all);
    const auto dialog = platform::open_desktop_dialog(
        {platform::FileRequest::Purpose::Save, "Save the scene", ".toml", "a.toml", "/start"});
    for (int look = 0; look < 6000; ++look) {
      if (const auto answer = dialog()) return *answer;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    throw std::runtime_error("the dialog never answered");
  };
  CHECK(answer_when("echo '/some where/é.toml'").path == "/some where/é.toml");
  for (const char* word : {"--save", "/start/a.toml", "*.toml", "Save the scene"}) {
    CHECK(read_file(folder / "asked").contains(word));
  }
  const auto cancelled = answer_when("exit 1");
  CHECK(cancelled.outcome == platform::FileAnswer::Outcome::Cancelled);
  CHECK(answer_when("exit 127").outcome == platform::FileAnswer::Outcome::NoDialog);
  setenv("PATH", old_path.c_str(), 1);
}

}  // namespace hitbox::test
