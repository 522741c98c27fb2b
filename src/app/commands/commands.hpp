#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/app.hpp"

/// Everything that can be asked for by name. The menus, the keys, the buttons' tooltips, the help
/// and the tests all read this one table.
namespace hitbox::app {

enum class Do {
  // File
  OpenScene,
  OpenLessonFolder,
  OpenLessonZip,
  OpenLink,
  OpenGame,
  OpenCodeAsGame,
  SaveGame,
  CloseGame,
  Share,
  SaveWork,
  OpenWork,
  SaveScene,
  SaveSceneAs,
  EditTitles,
  Export,
  ExportSteps,
  CopyPicture,
  AddToDeck,
  ShowDeck,
  Screenshot,
  OpenCode,
  SaveCode,
  SaveStarter,
  CopyStarter,
  SetHomework,
  MarkFolder,
  HandIn,
  OpenHandIn,
  LeaveHomework,
  Quit,
  // Edit
  Undo,
  Redo,
  Reset,
  EarlierVersions,
  EditCode,
  RestoreCode,
  CopyCode,
  MarkCode,
  WriteInPython,
  WriteInJavaScript,
  WriteInJava,
  AddPoint,
  AddBox,
  AddCircle,
  AddSegment,
  AddPolygon,
  AddSprite,
  ImportSprite,
  Duplicate,
  Delete,
  MoveEarlier,
  MoveLater,
  Paint,
  BodyDetails,
  Pen,
  Highlighter,
  WipeStrokes,
  // View
  Contents,
  Search,
  NextPage,
  PreviousPage,
  LeaveVisit,
  Present,
  Hide,
  Compare,
  Map,
  Variables,
  LessonText,
  CodePanel,
  TeacherNotes,
  Fit,
  ZoomIn,
  ZoomOut,
  Larger,
  Smaller,
  NormalSize,
  Motion,
  LightTheme,
  DarkTheme,
  PrintTheme,
  // Step
  Play,
  Faster,
  Slower,
  First,
  Back,
  Forward,
  Last,
  Over,
  Out,
  NextTurn,
  NextChange,
  NextKey,
  PreviousKey,
  WatchMove,
  DialOn,
  DialBack,
  // Game
  RunGame,
  RestartGame,
  ByItself,
  GameFaster,
  GameSlower,
  NextFrame,
  PreviousFrame,
  NextCollision,
  PreviousCollision,
  Inspect,
  SendToLesson,
  LeaveCollision,
  Hitboxes,
  Trails,
  ShowGame,
  CallForward,
  CallBack,
  CallNextKey,
  CallPreviousKey,
  CallFirst,
  CallLast,
  ClickInGame,
  ClickBackInGame,
  // A learner's own game
  ShowOwnGame,
  PasteGame,
  NextFinding,
  PreviousFinding,
  NextShape,
  PreviousShape,
  PickShape,
  StepIntoFrame,
  AskOfNextFrame,
  AskOfPreviousFrame,
  SendPairToLesson,
  PressEscape,
  // Help
  Keys,
  LetterKeys,
  About,
  // Bodies
  NextBody,
  PreviousBody,
  NudgeLeft,
  NudgeRight,
  NudgeUp,
  NudgeDown,
  ShoveLeft,
  ShoveRight,
  ShoveUp,
  ShoveDown,
  TurnLeft,
  TurnRight,
  TypeNumbers,
  Escape,
  // Embedded
  OpenWhole,
  // Presenting
  ClickForward,
  ClickBack,
  StageOnly,
  Blank,
};

using Condition = std::function<bool(const App&)>;

struct Command {
  Do id{};
  std::string_view title;
  /// As people write them, with spaces between: "Ctrl+Y Ctrl+Shift+Z". The first is the one to
  /// show.
  std::string_view keys;
  Action action;
  Condition scope;       ///< Where it can be given.
  Condition enabled;     ///< Always within its scope, if there is none.
  Condition checked;     ///< Only for a switch.
  bool repeats = false;  ///< While its key is held.
  bool is_for_desktop = false;
  Condition is_listed;  ///< Everywhere, if there is none.

  /// Whether the menus and the help list it.
  bool offered(const App& app) const;
  bool available(const App& app) const {
    return offered(app) && scope(app) && (!enabled || enabled(app));
  }
  bool is_checked(const App& app) const { return checked && checked(app); }
};

/// Commands that stand together between two lines of a menu, or in a submenu of this title.
struct CommandGroup {
  std::vector<Command> commands;
  std::string_view submenu;
};

struct CommandSection {
  std::string_view title;
  std::vector<CommandGroup> groups;
  bool is_menu = true;
  Condition offered;  ///< Whether the menu shows. Always, if there is none.
};

const std::vector<CommandSection>& command_sections();
/// Where two share a key, it goes to the earlier one that is available.
const std::vector<const Command*>& all_commands();
const Command& command(Do id);

/// Does nothing if the command is not available.
void run_command(App& app, Do id);

}  // namespace hitbox::app
