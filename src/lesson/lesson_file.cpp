#include "lesson/lesson_file.hpp"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "lesson/truth.hpp"
#include "lesson/vocabulary.hpp"
#include "scene/toml.hpp"

namespace hitbox::lesson {
namespace {

using scene::Toml;
using TomlKeys = std::vector<std::string_view>;

template <typename Enum>
Enum choice_or(const Toml& table, std::string_view key, std::span<const std::string_view> names,
               Enum otherwise) {
  const Toml* value = table.find(key);
  return value != nullptr ? static_cast<Enum>(value->choice(names)) : otherwise;
}

/// An id becomes part of a file's name, so it must not be able to name another folder.
const std::string& read_id(const Toml& value) {
  const std::string& id = value.text();
  const auto forbidden = [](unsigned char letter) {
    return letter < ' ' || std::string_view(R"(/\:*?"<>|.)").contains(static_cast<char>(letter));
  };
  if (id.empty() || std::ranges::any_of(id, forbidden)) {
    value.fail(
        fmt::format("{} must be a plain name such as \"first-try\", with no folder and no "
                    "ending such as .py or .toml",
                    value.key()));
  }
  return id;
}

/// Text, or a number or truth value as Python would print it.
std::string read_word(const Toml& value) {
  if (value.is_truth()) return value.truth() ? "True" : "False";
  return value.is_number() ? fmt::format("{}", value.number()) : value.text();
}

/// A list's items, or a single value as a list of one.
std::span<const Toml> one_or_many(const Toml& value) {
  return value.is_list() ? value.items() : std::span(&value, 1);
}

Parameter read_parameter(const Toml& table) {
  table.allow(TomlKeys{"name", "shape", "group", "columns", "rows"}, "a parameter");
  Parameter parameter{table.need("name", "this parameter").text()};
  if (const Toml* shape = table.find("shape")) {
    for (const Toml& name : one_or_many(*shape)) {
      parameter.shapes.push_back(
          static_cast<geometry::ShapeKind>(name.choice(geometry::shape_names)));
    }
  }
  if (const Toml* group = table.find("group")) parameter.group = group->truth();
  if (const Toml* columns = table.find("columns")) parameter.columns = columns->truth();
  if (const Toml* rows = table.find("rows")) {
    if (!parameter.columns) rows->fail("rows needs columns = true beside it");
    parameter.rows = rows->whole(1, scene::max_bodies);
  }
  parameter.group = parameter.group || parameter.columns;
  return parameter;
}

std::vector<Parameter> read_parameters(const Toml& list) {
  std::vector<Parameter> parameters;
  for (const Toml& table : list.items()) {
    Parameter parameter = read_parameter(table);
    if (std::ranges::contains(parameters, parameter.name, &Parameter::name)) {
      table.fail(fmt::format("there is already a parameter named \"{}\"", parameter.name));
    }
    parameters.push_back(std::move(parameter));
  }
  return parameters;
}

Overlay read_overlay(const Toml& value) {
  if (value.is_text()) return make_overlay(value.text(), {}, value.place());
  Overlay::Bindings keys;
  for (const Toml& member : value.members()) {
    if (member.key() != "kind") keys.emplace(member.key(), read_word(member));
  }
  return make_overlay(value.need("kind", "this overlay").text(), std::move(keys), value.place());
}

std::vector<Overlay> read_overlays(const Toml& list) {
  std::vector<Overlay> overlays;
  for (const Toml& value : list.items()) {
    const Overlay overlay = read_overlay(value);
    if (!std::ranges::contains(overlays, overlay)) overlays.push_back(overlay);
  }
  return overlays;
}

bool truth_or(const Toml& table, std::string_view key, bool otherwise) {
  const Toml* value = table.find(key);
  return value != nullptr ? value->truth() : otherwise;
}

const TruthQuery& read_truth(const Toml& table) {
  const std::vector names(std::from_range,
                          truth_queries() | std::views::transform(&TruthQuery::name));
  return truth_queries()[choice_or(table, "truth", names, 0)];
}

/// Either value may be null.
Leeway read_leeway(const Toml* tolerance, const Toml* allowances) {
  Leeway leeway;
  if (tolerance != nullptr) {
    if (std::clamp(tolerance->number(), 0.0, 0.1) != tolerance->number()) {
      tolerance->fail("tolerance must be a number from 0 to 0.1, such as 0.001");
    }
    leeway.tolerance = std::max(leeway.tolerance, tolerance->number());
  }
  for (const Toml& name : allowances != nullptr ? one_or_many(*allowances) : std::span<Toml>()) {
    (name.choice(allowance_names) == 0 ? leeway.push_out : leeway.any_order) = true;
  }
  return leeway;
}

TomlKeys task_keys(TaskKind kind) {
  const std::array<TomlKeys, 5> by_kind{{{"ask", "choices", "any_scene", "where"},
                                         {"goal", "solution"},
                                         {"solution"},
                                         {"against", "forbid", "convex", "apart", "dead", "where"},
                                         {"against", "forbid", "convex", "apart", "dead", "where",
                                          "stub", "function", "parameters"}}};
  TomlKeys keys = by_kind.at(static_cast<int>(kind));
  keys.insert(keys.end(), {"id", "kind", "prompt", "hints", "explanation"});
  return keys;
}

class LessonReader {
 public:
  LessonReader(std::string id, const LessonFiles& files) : files_(files) {
    lesson_.id = std::move(id);
  }

  Lesson read(const Toml& top) && {
    top.allow(TomlKeys{"format",     "title", "summary", "aims",      "part",  "order", "function",
                       "parameters", "truth", "judged",  "tolerance", "allow", "scene", "overlays",
                       "drag",       "snap",  "sandbox", "game",      "rule",  "page"},
              "a lesson");
    lesson_.title = top.need("title", "this lesson").text();
    lesson_.summary = top.text_or("summary");
    lesson_.aims = top.texts_of("aims");
    lesson_.rank = read_rank(top);
    lesson_.drag = choice_or(top, "drag", drag_names, DragMode::Preview);
    if (const Toml* snap = top.find("snap")) {
      lesson_.snap = snap->number();
      if (!std::ranges::contains(std::array{1.0, 0.5, 0.25, 0.125}, lesson_.snap))
        snap->fail("snap must be 1, 0.5, 0.25 or 0.125");
    }
    if (const Toml* sandbox = top.find("sandbox")) lesson_.sandbox = sandbox->truth();
    lesson_.scene = read_scene(top.need("scene", "this lesson"));
    read_rules(top);
    if (const Toml* game = top.find("game")) lesson_.game = read_game(*game);
    for (const Toml& page : top.items_of("page")) lesson_.pages.push_back(read_page(page));
    if (lesson_.pages.empty()) top.fail("this lesson has no pages; add a [[page]]");
    for (const Page& page : lesson_.pages) {
      read_pictures(page.text + page.notes);
      if (!page.task) continue;
      for (const std::string& hint : page.task->hints) read_pictures(hint);
      read_pictures(page.task->prompt + page.task->explanation);
    }
    return std::move(lesson_);
  }

 private:
  /// The file that a value in lesson.toml names.
  Source named_file(const Toml& name, std::string_view folder, std::string_view ending) const {
    const std::string path = fmt::format("{}/{}{}", folder, read_id(name), ending);
    std::optional<Source> file = files_(path);
    if (!file) name.fail(fmt::format("the lesson has no file {}; add it or mend this name", path));
    return std::move(*file);
  }

  /// Each file in the pictures' folder that the text names.
  void read_pictures(std::string_view text) {
    while (text.contains(pictures_folder)) {
      text.remove_prefix(text.find(pictures_folder) + pictures_folder.size());
      const std::string_view name = text.substr(0, text.find_first_of(")>\"\n/\\:"));
      const std::string path = fmt::format("{}{}", pictures_folder, trimmed(name));
      if (!lower_case(path).ends_with(".png") || lesson_.pictures.contains(path)) continue;
      if (std::optional<Source> file = files_(path))
        lesson_.pictures[path] = std::make_shared<const std::string>(std::move(file->text));
    }
  }

  std::string read_scene(const Toml& name) {
    if (!lesson_.scenes.contains(name.text())) {
      lesson_.scenes.emplace(name.text(), named_file(name, "scenes", ".toml"));
    }
    return name.text();
  }

  const Rule& named_rule(const Toml& name) const {
    if (const Rule* rule = lesson_.find_rule(name.text())) return *rule;
    name.fail(fmt::format("there is no [[rule]] with the id \"{}\"; {}", name.text(),
                          offer(name.text(), as_words(lesson_.rules, &Rule::id))));
  }

  void read_rules(const Toml& top) {
    const auto tables = top.items_of("rule");
    if (tables.empty()) top.fail("this lesson has no rules; add a [[rule]]");
    for (const Toml& table : tables) lesson_.rules.push_back(read_rule(table, top));
    for (std::size_t i = 0; i < tables.size(); ++i) {
      Rule& rule = lesson_.rules[i];
      rule.against = rule.id;
      if (rule.kind == RuleKind::Exact && tables[i].find("against") == nullptr) continue;
      const Toml& against = tables[i].need("against", "this rule, which is not exact,");
      if (named_rule(against).kind != RuleKind::Exact) {
        against.fail(fmt::format("\"{}\" is not an exact rule; name one that is", against.text()));
      }
      rule.against = against.text();
    }
  }

  Rule read_rule(const Toml& table, const Toml& top) const {
    table.allow(TomlKeys{"id", "title", "kind", "against", "function", "parameters", "truth",
                         "judged", "tolerance", "allow", "overlays", "slip"},
                "a rule");
    const auto giver = [&](std::string_view key) -> const Toml& {
      return table.find(key) != nullptr ? table : top;
    };
    const Toml& id = table.need("id", "this rule");
    if (lesson_.find_rule(id.text()) != nullptr) {
      id.fail(fmt::format("there is already a rule with the id \"{}\"", id.text()));
    }
    Rule rule;
    rule.id = id.text();
    rule.place = table.place();
    rule.code = named_file(id, "rules", ".py");
    rule.title = table.text_or("title", rule.id);
    rule.kind = choice_or(table, "kind", rule_kind_names, RuleKind::Exact);
    rule.slip = table.text_or("slip");
    rule.function = giver("function").need("function", "this lesson").text();
    rule.parameters = read_parameters(giver("parameters").need("parameters", "this lesson"));
    rule.truth = &read_truth(giver("truth"));
    if (!rule.truth->suits(rule.parameters)) {
      (table.find("parameters") != nullptr ? table : *giver("truth").find("truth"))
          .fail(fmt::format("truth = \"{}\" needs the parameters to be {}", rule.truth->name,
                            rule.truth->need));
    }
    if (!rule.parameters.empty()) rule.parameters.front().space = rule.truth->space;
    rule.judged = truth_or(giver("judged"), "judged", true);
    if (!rule.judged && rule.truth->has_answer()) {
      giver("judged").find("judged")->fail("judged = false needs truth = \"none\"");
    }
    rule.leeway = read_leeway(giver("tolerance").find("tolerance"), giver("allow").find("allow"));
    rule.own_overlays = table.find("overlays") != nullptr;
    if (const Toml* list = giver("overlays").find("overlays")) rule.overlays = read_overlays(*list);
    return rule;
  }

  Page read_page(const Toml& table) {
    table.allow(TomlKeys{"title", "text", "notes", "scene", "rule", "overlays", "drag", "view",
                         "task", "play", "starter"},
                "a page");
    Page page;
    page.place = table.place();
    page.title = table.need("title", "this page").text();
    page.text = table.text_or("text");
    page.notes = table.text_or("notes");
    page.starter = truth_or(table, "starter", false);
    const Toml* scene = table.find("scene");
    page.scene = scene != nullptr ? read_scene(*scene) : lesson_.scene;
    const Toml* rule_name = table.find("rule");
    const Rule& rule = rule_name != nullptr ? named_rule(*rule_name) : lesson_.rules.front();
    page.rule = rule.id;
    page.drag = choice_or(table, "drag", drag_names, lesson_.drag);
    if (const Toml* list = table.find("overlays")) page.overlays = read_overlays(*list);
    if (const Toml* view = table.find("view")) page.view = view->rect();
    if (const Toml* task = table.find("task")) page.task = read_task(*task, rule);
    if (page.task && page.task->kind == TaskKind::Write) page.rule = page.task->against;
    const Toml* play = table.find("play");
    if (play == nullptr || (play->is_truth() && !play->truth())) return page;
    if (!lesson_.game) play->fail("this lesson has no game to play; add a [game] and a game.py");
    page.play = play->is_truth() ? PagePlay{} : read_page_play(*play);
    return page;
  }

  Game read_game(const Toml& table) const {
    table.allow(TomlKeys{"parameters", "help"}, "a game");
    std::optional<Source> code = files_("game.py");
    if (!code) table.fail("the lesson has no file game.py; add it or remove [game]");
    return {std::move(*code), read_parameters(table.need("parameters", "this game")),
            table.text_or("help")};
  }

  Task read_task(const Toml& table, const Rule& page_rule) {
    Task task;
    task.place = table.place();
    task.kind = static_cast<TaskKind>(table.need("kind", "this task").choice(task_kind_names));
    const std::string owner = fmt::format("this {} task", name_of(task.kind));
    table.allow(task_keys(task.kind), owner);
    const Toml& id = table.need("id", owner);
    task.id = read_id(id);
    if (!task_ids_.insert(task.id).second) {
      id.fail(fmt::format("there is already a task with the id \"{}\"", task.id));
    }
    task.prompt = table.need("prompt", owner).text();
    task.hints = table.texts_of("hints");
    task.explanation = table.text_or("explanation");
    task.solution = table.texts_of("solution");
    task.any_scene = table.text_or("any_scene");
    task.scenes.where = table.text_or("where");
    task.choices = as_words(table.items_of("choices"), read_word);
    if (task.kind == TaskKind::Predict) task.ask = table.text_or("ask", "result");
    if (task.kind == TaskKind::Drag) task.goal = table.need("goal", owner).text();
    if (task.kind == TaskKind::Repair || task.kind == TaskKind::Write) {
      read_marking(table, page_rule, task);
    }
    return task;
  }

  void read_marking(const Toml& table, const Rule& page_rule, Task& task) const {
    std::span<const Toml> names;
    if (const Toml* list = table.find("against")) names = one_or_many(*list);
    const Rule& usual = task.kind == TaskKind::Write ? page_rule : lesson_.rule(page_rule.against);
    const Rule& against = names.empty() ? usual : named_rule(names.front());
    const Rule& marked = task.kind == TaskKind::Write ? against : page_rule;
    task.against = against.id;
    for (const Toml& name : names | std::views::drop(1))
      task.also_right.push_back(named_rule(name).id);
    if (const Toml* list = table.find("forbid"))
      task.forbidden = as_words(one_or_many(*list), &Toml::text);
    task.scenes = {truth_or(table, "convex", false), truth_or(table, "apart", false),
                   truth_or(table, "dead", false), task.scenes.where};
    task.states_dead = table.find("dead") != nullptr;
    task.function = table.text_or("function", marked.function);
    const Toml* parameters = table.find("parameters");
    task.parameters = parameters != nullptr ? read_parameters(*parameters) : marked.parameters;
    if (task.kind != TaskKind::Write) return;
    const Toml& stub = *table.find(table.find("stub") != nullptr ? "stub" : "id");
    task.stub_name = stub.text();
    task.stub = named_file(stub, "stubs", ".py");
  }

  const LessonFiles& files_;
  Lesson lesson_;
  std::set<std::string> task_ids_;
};

}  // namespace

Rank read_rank(const Toml& top) {
  const Toml* order = top.find("order");
  return {choice_or(top, "part", part_names, Part::Further),
          order != nullptr ? order->whole(0, 1'000'000) : 0};
}

Lesson parse_lesson(std::string id, const LessonFiles& files) {
  const std::optional<Source> file = files("lesson.toml");
  if (!file) {
    throw Error({id}, "this folder has no lesson.toml; `hitbox new FOLDER` makes a lesson");
  }
  return LessonReader(std::move(id), files).read(Toml::parse(file->text, file->file));
}

}  // namespace hitbox::lesson
