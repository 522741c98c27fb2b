#pragma once

#include "ui/desk.hpp"
#include "ui/dialogs/mark_folder.hpp"
#include "ui/dialogs/scene_dialogs.hpp"
#include "ui/dialogs/set_homework.hpp"
#include "ui/dialogs/share_dialog.hpp"
#include "ui/dialogs/versions_dialog.hpp"
#include "ui/exporting/deck_dialog.hpp"
#include "ui/files/chooser.hpp"
#include "ui/panels/contents.hpp"
#include "ui/panels/homework_page.hpp"
#include "ui/panels/presenter.hpp"

namespace hitbox::ui {

/// The whole user interface: it lays out the panels and dialogs, and turns keys into commands. It
/// needs ImGui's input and nothing else, so tests run it with no window.
class Shell {
 public:
  explicit Shell(app::Controller controller) : context_(std::move(controller)) {}

  /// One frame, up to ImGui's draw data. `monitor_scale` is what the desktop asks for, beyond what
  /// the framebuffer's own scale gives.
  void frame(double monitor_scale = 1);

  /// Makes controls large enough for fingers, and adds keys to the editor and to games.
  void prefer_touch(bool wanted) { prefers_touch_ = wanted; }
  /// All the fingers that are down, oldest first. That one is also ImGui's mouse.
  void set_fingers(std::vector<Vec2> fingers) { surface_.touch().set_fingers(std::move(fingers)); }
  /// Two fingers have moved, and spread by `factor`. It counts only if both began on a stage.
  void pinch(Vec2 center, Vec2 moved, double factor) {
    surface_.touch().add_pinch({center, moved, factor});
  }

  const App& app() const { return app_; }
  app::Controller& controller() { return context_; }
  const Stages& stages() const { return stages_; }
  /// Opens a file or folder that was dropped on the window, unless a dialog is waiting.
  void drop(const std::filesystem::path& path);
  /// Whether the user has quit, and no export is left that closing would cut short.
  bool may_close() const { return app_.quitting && !app_.exporter.is_working(); }

 private:
  void use_platform_clipboard();
  void read_keys();
  void draw_screen(Rect area);
  void keep_caret_in_sight(Vec2 screen);
  void draw_dialogs();
  bool has_dialog() const;

  Surface surface_;
  Context context_;
  const App& app_ = context_.app();
  Stages stages_;
  Presenter presenter_;
  GameDesk game_desk_;
  Desk desk_{stages_, game_desk_};
  ContentsPage contents_;
  HomeworkPage homework_;
  SetHomeworkDialog set_homework_;
  BodyDialog body_dialog_;
  MarkFolderDialog mark_folder_;
  ShareDialog share_dialog_;
  VersionsDialog versions_dialog_;
  FileChooser chooser_{app_.platform};
  DeckDialog deck_dialog_;
  std::string pasted_;  ///< ImGui reads it after asking for it.
  Vec2 screen_;
  int frames_since_resize_ = 0;
  bool prefers_touch_ = false;
  bool was_covered_ = false;  ///< By a menu, a list or a dialog, in the last frame.
};

}  // namespace hitbox::ui
