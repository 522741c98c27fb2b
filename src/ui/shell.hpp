#pragma once

#include "ui/dialogs/mark_folder.hpp"
#include "ui/dialogs/scene_dialogs.hpp"
#include "ui/dialogs/versions_dialog.hpp"
#include "ui/exporting/deck_dialog.hpp"
#include "ui/files/chooser.hpp"
#include "ui/games/game_desk.hpp"
#include "ui/panels/code_panel.hpp"
#include "ui/panels/contents.hpp"
#include "ui/panels/lesson_panel.hpp"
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
  void draw_desk(Rect area);
  void draw_dialogs();
  bool has_dialog() const;

  Surface surface_;
  Context context_;
  const App& app_ = context_.app();
  Stages stages_;
  LessonPanel lesson_panel_;
  CodePanel code_panel_;
  Presenter presenter_;
  GameDesk game_desk_;
  ContentsPage contents_;
  BodyDialog body_dialog_;
  MarkFolderDialog mark_folder_;
  VersionsDialog versions_dialog_;
  FileChooser chooser_{app_.platform};
  DeckDialog deck_dialog_;
  std::string pasted_;        ///< ImGui reads it after asking for it.
  bool was_covered_ = false;  ///< By a menu, a list or a dialog, in the last frame.
};

/// How large the design is drawn: it grows with the window, the monitor's scale and the zoom, for
/// as long as the panels still fit.
double interface_scale(Vec2 window_size, double monitor_scale, double zoom);

}  // namespace hitbox::ui
