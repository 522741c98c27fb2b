#include <algorithm>
#include <ranges>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "game/game_code.hpp"
#include "scene/code/call.hpp"
#include "tasks/starter/pygame_bodies.hpp"
#include "tasks/starter/starter.hpp"

namespace hitbox::tasks {
namespace {

constexpr std::string_view pygame_file = R"("""{title}

{about}
To run it, install pygame (pip install pygame), and give this file to Python.
"""

{imports}
{constants}

# ---- {heading} ----


{code}

# ---- The bodies ----


{classes}{bodies}

# ---- The game ----

pygame.init()
screen = pygame.display.set_mode(({width}, {height}){flags})
pygame.display.set_caption({caption})
font = pygame.font.Font(None, {font_size})
clock = pygame.time.Clock()
{before}
running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False

{frame}    pygame.display.flip()
    clock.tick(60)

pygame.quit()
)";

constexpr std::string_view pygame_keys = R"(class Keys:
    """What the player does in one frame. With auto, the game steers for itself."""

    def __init__(self):
        self.auto = True

    def read(self):
        pressed = pygame.key.get_pressed()
        self.left = pressed[pygame.K_LEFT]
        self.right = pressed[pygame.K_RIGHT]
        self.up = pressed[pygame.K_UP]
        self.down = pressed[pygame.K_DOWN]
        self.fire = pressed[pygame.K_SPACE]
        self.mouse = pygame.mouse.get_pressed()[0]
        self.mouse_x, self.mouse_y = pygame.mouse.get_pos()
        if self.left or self.right or self.up or self.down or self.fire or self.mouse:
            self.auto = False


)";

constexpr std::string_view whole_game_frame = R"(    keys.read()
    if not state.over:
        {call}

    screen.fill({ground})
{drawing}    screen.blit(font.render({score}, True, {ink}), (4, 3))
    words = font.render(state.message, True, {ink})
    screen.blit(words, words.get_rect(center=({width} // 2, {height} // 2)))
)";

constexpr std::string_view steering_lines = R"(    pressed = pygame.key.get_pressed()
    dx = {speed} * (pressed[pygame.K_RIGHT] - pressed[pygame.K_LEFT])
    dy = {speed} * (pressed[pygame.K_DOWN] - pressed[pygame.K_UP])
)";

constexpr std::string_view flying_lines = R"({body}.move({body}.vx, {body}.vy)
if {body}.left < 0:
    {body}.vx = abs({body}.vx)
if {body}.right > {width}:
    {body}.vx = -abs({body}.vx)
if {body}.top < 0:
    {body}.vy = abs({body}.vy)
if {body}.bottom > {height}:
    {body}.vy = -abs({body}.vy)
)";

std::string indented_by(std::size_t levels, std::string_view lines) {
  std::string text;
  for (const auto line : std::views::split(lines, '\n')) {
    if (!line.empty())
      text += std::string(4 * levels, ' ') + std::string(std::string_view(line)) + '\n';
  }
  return text;
}

class PygameWriter {
 public:
  explicit PygameWriter(const StarterPlan& plan) : plan_(plan) {}

  std::string text() {
    const std::string code = spaced_code();
    const bool is_whole = plan_.is_whole_game;
    std::string title = plan_.title;
    std::erase_if(title, [](char letter) { return letter == '"' || letter == '\\'; });
    return fmt::format(
        pygame_file, "title"_a = title, "about"_a = about(),
        "imports"_a = fmt::format("{}{}import pygame\n", fmt::join(imports_, ""),
                                  imports_.empty() ? "" : "\n"),
        "constants"_a = constants(),
        "heading"_a = is_whole ? "The rules, and one frame" : "The rule", "code"_a = code,
        "classes"_a = pygame_classes(plan_) + (is_whole ? keys_and_state() : ""),
        "bodies"_a = pygame_bodies(plan_), "width"_a = width_, "height"_a = height_,
        "flags"_a = plan_.is_small() ? ", pygame.SCALED" : "", "caption"_a = '"' + title + '"',
        "font_size"_a = plan_.is_small() ? 14 : 30, "before"_a = before_loop(),
        "frame"_a = is_whole ? whole_frame() : trial_frame());
  }

 private:
  std::string name(std::size_t parameter) const {
    return plan_.free_name(plan_.parameters[parameter].name);
  }

  /// With its imports taken out to go at the top, and the usual gaps between its definitions.
  std::string spaced_code() {
    std::string text;
    bool was_inside = false;
    bool is_led_up_to = false;
    for (const auto range : std::views::split(plan_.code, '\n')) {
      const std::string line(std::string_view{range});
      if (line.starts_with("import ") || line.starts_with("from ")) {
        if (line != "import pygame") imports_.insert(line + '\n');
        continue;
      }
      const bool is_top = !line.empty() && line.front() != ' ';
      const bool opens = line.starts_with("def ") || line.starts_with("class ");
      if (is_top && !text.empty() && !is_led_up_to &&
          (opens || (was_inside && text.ends_with("\n\n"))))
        text = std::string(trimmed(text, "\n")) + "\n\n\n";
      if (!line.empty() || !text.empty()) text += line + '\n';
      if (!line.empty()) was_inside = !is_top;
      is_led_up_to = line.starts_with('#') || line.starts_with('@');
    }
    return std::string(trimmed(text, "\n")) + '\n';
  }

  std::string about() const {
    std::string made = plan_.about();
    if (plan_.is_whole_game)
      return made + "\nIt plays itself until you press an arrow key or the space bar.";
    if (!plan_.steered) return made;
    return made + '\n' + say("The arrow keys move `{body}`.", "body"_a = name(*plan_.steered));
  }

  std::string constants() const {
    std::string text =
        fmt::format("{} = {}\n{} = {}\n", width_, plan_.size.x, height_, plan_.size.y);
    if (plan_.steered) text += fmt::format("{} = {}\n", speed_, plan_.is_small() ? 1 : 3);
    text += fmt::format("\n{} = (20, 26, 35)\n{} = (233, 237, 243)\n", ground_, ink_);
    if (flashes()) text += fmt::format("{} = (96, 36, 44)\n", hit_);
    return text + pygame_colors(plan_);
  }

  /// What flies is in contact for a frame at a time, and the window must not flicker.
  bool flashes() const { return !plan_.is_whole_game && !plan_.flying; }

  std::string keys_and_state() const {
    scene::State state = plan_.scene.state;
    state.erase(std::string(scene::random_state_name));
    state.try_emplace("score", std::int64_t{0});
    state.try_emplace("message", std::string());
    state.try_emplace("over", false);
    if (plan_.fields.contains("label")) state.try_emplace("label", std::string());
    std::string text =
        std::string(pygame_keys) +
        "class State:\n    \"\"\"What the game remembers besides its bodies.\"\"\"\n\n"
        "    def __init__(self):\n";
    for (const auto& [key, value] : state) {
      std::string shown = std::visit([](const auto& it) { return script::repr({it}); }, value);
      text += fmt::format("        self.{} = {}\n", key, shown == "''" ? "\"\"" : shown);
    }
    return text + "\n\n";
  }

  std::string before_loop() const {
    std::string text = plan_.is_whole_game ? "keys = Keys()\nstate = State()\n" : "";
    std::vector<std::string> groups;
    for (std::size_t index = 0; index < plan_.parameters.size(); ++index) {
      const lesson::Argument& argument = plan_.arguments[index];
      if (argument.group)
        groups.push_back(fmt::format("\"{}\": {}", plan_.parameters[index].name, name(index)));
      if (!argument.columns) continue;
      std::vector<std::string> columns;
      std::size_t first = 0;
      for (const std::size_t size : argument.column_sizes) {
        columns.push_back(fmt::format("{}[{}:{}]", name(index), first, first + size));
        first += size;
      }
      text += fmt::format("{}_by_column = [{}]\n", name(index), fmt::join(columns, ", "));
    }
    if (plan_.fields.contains("spawn"))
      text += fmt::format("groups = {{{}}}\n", fmt::join(groups, ", "));
    if (plan_.flying && plan_.steered) text += "last_hit = None\n";
    return text;
  }

  std::string call() const {
    std::vector<std::string> given;
    given.reserve(plan_.parameters.size() + 2);
    for (std::size_t index = 0; index < plan_.parameters.size(); ++index)
      given.push_back(name(index) + (plan_.arguments[index].columns ? "_by_column" : ""));
    if (plan_.is_whole_game) given.insert(given.end(), {"keys", "state"});
    return fmt::format("{}{}({})", plan_.owner.empty() ? "" : plan_.owner + "().", plan_.function,
                       fmt::join(given, ", "));
  }

  /// The lines for each body of a parameter, which they call `{body}`.
  std::string for_each(std::size_t parameter, std::string_view lines, std::size_t level = 1) const {
    const bool is_group = plan_.arguments[parameter].group;
    const std::string filled =
        fmt::format(fmt::runtime(lines), "body"_a = is_group ? "body" : name(parameter),
                    "width"_a = width_, "height"_a = height_);
    if (!is_group) return indented_by(level, filled);
    return indented_by(level, fmt::format("for body in {}:", name(parameter))) +
           indented_by(level + 1, filled);
  }

  /// The first is drawn last, as it is what moves over the others.
  std::string drawing() const {
    std::vector<std::string> lists;
    for (std::size_t index = plan_.parameters.size(); index-- > 0;) {
      if (plan_.is_whole_game && plan_.parameters[index].name == game::field_name) continue;
      if (plan_.arguments[index].group) {
        lists.push_back(name(index));
      } else if (!lists.empty() && lists.back().ends_with(']')) {
        lists.back().insert(lists.back().size() - 1, ", " + name(index));
      } else {
        lists.push_back(fmt::format("[{}]", name(index)));
      }
    }
    return fmt::format("    for body in {}:\n", fmt::join(lists, " + ")) +
           indented_by(2, plan_.has_deaths() ? "if body.alive:\n    body.draw(screen)"
                                             : "body.draw(screen)");
  }

  std::string whole_frame() const {
    std::string score = plan_.fields.contains("label") ? "{state.label}" : "Score {state.score}";
    if (plan_.scene.state.contains("lives")) score += "   Lives {state.lives}";
    return fmt::format(whole_game_frame, "call"_a = call(), "ground"_a = ground_, "ink"_a = ink_,
                       "drawing"_a = drawing(), "score"_a = "f\"" + score + '"', "width"_a = width_,
                       "height"_a = height_);
  }

  std::string moves() const {
    std::string text;
    if (plan_.steered) {
      const bool is_crowd = plan_.parameters.size() == 1 && plan_.arguments.front().group;
      text += fmt::format(steering_lines, "speed"_a = speed_);
      text += is_crowd
                  ? fmt::format("    for body in {}[:1]:\n        body.move(dx, dy)\n", name(0))
                  : for_each(*plan_.steered, "{body}.move(dx, dy)");
    }
    if (plan_.flying) text += for_each(*plan_.flying, flying_lines);
    return text + '\n';
  }

  /// With nothing left to hit, there would be nothing left to see.
  std::string revival() const {
    if (!plan_.flying || !plan_.steered || !plan_.written_fields.contains("alive")) return {};
    const std::string targets = name(*plan_.steered);
    if (!plan_.arguments[*plan_.steered].group)
      return fmt::format("    {}.alive = True  # It stays, to be hit again.\n", targets);
    return fmt::format("    if not any(body.alive for body in {}):\n", targets) +
           for_each(*plan_.steered, "{body}.alive = True", 2);
  }

  std::string trial_frame() const {
    std::string text = moves() + fmt::format("    result = {}\n", call()) + revival();
    const std::string shown = plan_.gives_a_list ? "len(result)" : "result";
    std::string words = fmt::format("{}: {{{}}}", plan_.gives_a_list ? "Found" : "Result", shown);
    if (plan_.flying && plan_.steered) {
      text += fmt::format("    if result:\n        last_hit = {}\n", shown);
      words = "Last hit: {last_hit}";
    }
    text += fmt::format("\n    screen.fill({})\n",
                        flashes() ? fmt::format("{} if result else {}", hit_, ground_) : ground_);
    text += drawing();
    const scene::Body* mover = plan_.arguments.empty() || plan_.arguments.front().group
                                   ? nullptr
                                   : &plan_.scene.bodies[plan_.arguments.front().bodies.front()];
    if (!plan_.flying && plan_.has_velocities() && mover != nullptr && mover->velocity != Vec2{} &&
        kind_of(mover->shape) == geometry::ShapeKind::Box) {
      text += fmt::format(
          "    ahead = ({0}.x + {0}.vx, {0}.y + {0}.vy, {0}.w, {0}.h)  # After its next move.\n"
          "    pygame.draw.rect(screen, {0}.color, ahead, 1)\n",
          name(0));
    }
    return text + fmt::format("    screen.blit(font.render(f\"{0}\", True, {1}), ({2}, {2}))\n",
                              words, ink_, plan_.is_small() ? 3 : 10);
  }

  const StarterPlan& plan_;
  std::set<std::string> imports_;
  std::string width_ = plan_.free_name("WIDTH");
  std::string height_ = plan_.free_name("HEIGHT");
  std::string speed_ = plan_.free_name("SPEED");
  std::string ground_ = plan_.free_name("BACKGROUND");
  std::string ink_ = plan_.free_name("WHITE");
  std::string hit_ = plan_.free_name("HIT");
};

}  // namespace

std::string pygame_starter(const lesson::Setup& setup) {
  StarterPlan plan = plan_starter(setup);
  // The loop's own variables, which a body must not be called.
  plan.defined.insert(
      {"screen", "font", "clock", "running", "event", "pressed", "words", "result", "body"});
  return PygameWriter(plan).text();
}

}  // namespace hitbox::tasks
