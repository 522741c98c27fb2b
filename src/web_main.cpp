// The page's way into the program. web/types.d.ts says the same to its script.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include <emscripten/bind.h>

#include "ui/web/page.hpp"

namespace {

using hitbox::platform::PageFiles;
using hitbox::platform::Path;
using hitbox::ui::Page;
using hitbox::ui::PageInput;

Path in_folder(bool is_stored, const std::string& name) {
  return Path(is_stored ? PageFiles::storage : PageFiles::opened) / name;
}

void place_file(PageFiles& files, bool is_stored, const std::string& name, std::string bytes,
                double size, double changed) {
  const std::chrono::milliseconds since_epoch(static_cast<long long>(changed));
  files.place(in_folder(is_stored, name), std::move(bytes), PageFiles::Time(since_epoch),
              static_cast<std::size_t>(std::min<double>(size, SIZE_MAX)));
}

void erase_file(PageFiles& files, bool is_stored, const std::string& name) {
  files.erase(in_folder(is_stored, name));
}

}  // namespace

EMSCRIPTEN_BINDINGS(hitbox) {
  using emscripten::class_;
  using emscripten::val;

  class_<PageFiles>("Files")
      .smart_ptr_constructor("SharedFiles", &std::make_shared<PageFiles, val>)
      .function("place", place_file)
      .function("erase", erase_file);

  class_<PageInput>("Input")
      .function("moveMouse", &PageInput::move_mouse)
      .function("leave", &PageInput::leave)
      .function("pressButton", &PageInput::press_button)
      .function("turnWheel", &PageInput::turn_wheel)
      .function("moveFinger", &PageInput::move_finger)
      .function("liftFinger", &PageInput::lift_finger)
      .function("pinch", &PageInput::pinch)
      .function("holdModifiers", &PageInput::hold_modifiers)
      .function("pressKey", &PageInput::press_key)
      .function("type", &PageInput::type)
      .function("setFocus", &PageInput::set_focus)
      .function("isShortcut", &PageInput::is_shortcut);

  class_<Page>("Page")
      .constructor<val, const std::shared_ptr<PageFiles>&>()
      .function("input", &Page::input, emscripten::return_value_policy::reference())
      .function("resize", &Page::resize)
      .function("nextFrame", &Page::next_frame)
      .function("nextWork", &Page::next_work)
      .function("draw", &Page::draw)
      .function("answer", &Page::answer)
      .function("work", &Page::work)
      .function("keepWork", &Page::keep_work)
      .function("setCanDraw", &Page::set_can_draw)
      .function("momentAddress", &Page::moment_address)
      .function("openLink", &Page::open_link)
      .function("openFile", &Page::open_file)
      .function("act", &Page::act)
      .function("stopPresenting", &Page::stop_presenting)
      .function("complain", &Page::complain);
}
