#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/plane.hpp"
#include "geometry/shape.hpp"
#include "lesson/overlay.hpp"
#include "lesson/page_play.hpp"
#include "scene/scene.hpp"
#include "script/program.hpp"

namespace hitbox::lesson {

using script::Source;

/// Where a body's numbers are measured: among the others, or on a screen that shows them.
enum class Space { World, Screen, ScreenWithYUp };

/// One parameter of a rule's function, which gets the body or the group of the same name.
struct Parameter {
  std::string name;
  std::vector<geometry::ShapeKind> shapes;  ///< Empty for any.
  bool group = false;
  bool columns = false;  ///< The group is passed as `name[column][row]`.
  /// With `columns`, how many bodies make a column; 0 makes a column of those with the same x.
  std::size_t rows = 0;
  Space space = Space::World;  ///< As the rule's truth query has it.

  friend bool operator==(const Parameter&, const Parameter&) = default;
};

struct TruthQuery;

enum class RuleKind { Exact, Approximate, Faulty };

/// Whether a drag keeps the run's effects on the bodies, or only shows them.
enum class DragMode { Preview, Keep };

/// The ways in which code may differ from a rule, and still be right.
struct Leeway {
  double tolerance = 1e-9;  ///< Between numbers; above 1, as a share of the right one.
  bool push_out = false;    ///< On a hit, it may also move its first body just clear.
  bool any_order = false;   ///< Its list may come in any order.
};

/// What a rule does not say for itself has been filled in from its lesson.
struct Rule {
  std::string id;
  std::string title;
  RuleKind kind = RuleKind::Exact;
  std::string against;  ///< The exact rule that it is measured against; its own id if it is exact.
  std::string function;
  std::vector<Parameter> parameters;
  const TruthQuery* truth = nullptr;  ///< One of `truth_queries`.
  std::vector<Overlay> overlays;
  bool own_overlays = false;  ///< Whether they are its own and not the lesson's.
  bool judged = true;         ///< If not, code that replaces it may do anything.
  Leeway leeway;
  std::string slip;  ///< For a faulty one: what it does wrong, for a class's report. May be empty.
  Source code;
  Place place;
};

enum class TaskKind { Predict, Drag, Break, Repair, Write };

/// Which scenes code is marked on.
struct SceneKeys {
  bool convex = false;  ///< No polygon has a dent.
  bool apart = false;   ///< No two members of a group overlap.
  bool dead = false;    ///< Groups have dead members.
  std::string where;    ///< A Python expression of the parameters that holds in all, if not empty.
};

struct Task {
  std::string id;  ///< Unique in its lesson.
  TaskKind kind = TaskKind::Predict;
  std::string prompt;
  std::vector<std::string> hints;
  std::string explanation;
  std::string goal;                   ///< Drag: a Python expression.
  std::vector<std::string> solution;  ///< Drag, break: settings such as "ball.x=12" that solve it.
  std::string ask;                    ///< Predict: a Python expression; "result" by default.
  std::vector<std::string> choices;   ///< Predict: as the lesson gives them; may be empty.
  std::string any_scene;              ///< Predict: the page's text, for other numbers.
  std::string against;                ///< Repair, write: the rule that it is marked against.
  std::string function;               ///< Repair, write: the function that is marked.
  std::vector<Parameter> parameters;  ///< Repair, write: that function's.
  std::vector<std::string> also_right;  ///< Repair, write: other rules that it may behave as.
  std::vector<std::string> forbidden;   ///< Repair, write: names that it may not use.
  SceneKeys scenes;                     ///< Repair, write. Predict has only `where`.
  bool states_dead = false;             ///< Whether the lesson gave `scenes.dead`.
  std::string stub_name;  ///< Write: tasks with the same one share the learner's code.
  Source stub;            ///< Write: the code to start from.
  Place place;
};

/// What a page does not say for itself has been filled in from its lesson, overlays apart.
struct Page {
  std::string title;
  std::string text;   ///< Markdown.
  std::string notes;  ///< For the teacher.
  std::string scene;
  std::string rule;
  std::optional<std::vector<Overlay>> overlays;  ///< In place of the rule's.
  DragMode drag = DragMode::Preview;
  std::optional<Rect> view;
  std::optional<Task> task;
  Place place;
  std::optional<PagePlay> play;  ///< If it shows the lesson's game.
  bool starter = false;          ///< Whether it offers its rule as a whole game, to take away.
};

/// `[game]` in lesson.toml, with game.py.
struct Game {
  Source code;
  std::vector<Parameter> parameters;
  std::string help;  ///< Which keys do what.
};

enum class Part { Core, Games, Further };

/// A lesson's place in the course.
struct Rank {
  Part part = Part::Further;
  int order = 0;

  friend auto operator<=>(const Rank&, const Rank&) = default;
};

constexpr std::string_view pictures_folder = "pictures/";

/// A loaded lesson has at least one rule and one page, and every name in it refers to something.
struct Lesson {
  std::string id;
  std::filesystem::path folder;  ///< Empty for one that is built in.
  std::string title;
  std::string summary;
  std::vector<std::string> aims;
  Rank rank;
  std::string scene;  ///< The name of its own scene.
  DragMode drag = DragMode::Preview;
  double snap = 1;          ///< A drag ends on a multiple of this.
  bool sandbox = false;     ///< Its pages keep their scenes as the user leaves them.
  std::vector<Rule> rules;  ///< The first is the default.
  std::vector<Page> pages;
  std::optional<Game> game;
  std::map<std::string, Source, std::less<>> scenes;  ///< By name; parsed when they are asked for.
  /// The PNG files that its pages show, by their paths. One that is missing is not among them.
  std::map<std::string, std::shared_ptr<const std::string>, std::less<>> pictures;

  /// Null if there is none.
  const Rule* find_rule(std::string_view rule_id) const;

  // These throw an `Error` that lists what there is.
  const Rule& rule(std::string_view rule_id) const;
  std::size_t page_of_task(std::string_view task_id) const;
  scene::Scene load_scene(std::string_view name) const;
};

// The words that lesson files use.
std::string_view name_of(RuleKind kind);
std::string_view name_of(TaskKind kind);
std::string_view name_of(Part part);

}  // namespace hitbox::lesson
