#include <algorithm>
#include <ranges>
#include <utility>

#include "app/actions/games.hpp"
#include "base/say.hpp"
#include "reading/scene_words.hpp"
#include "ui/access/pictures.hpp"

namespace hitbox::ui {
namespace {

/// Each is a stop for Tab.
constexpr std::size_t most_bodies_to_move = 12;
constexpr double least_body_side = 24;

Node list_of_sentences(std::string name, const std::vector<std::string>& sentences) {
  Node list{Node::Kind::List, std::move(name)};
  for (const std::string& sentence : sentences)
    list.children.push_back({Node::Kind::Item, sentence});
  return list;
}

void add_scene_words(std::vector<Node>& nodes, const reading::SceneWords& words,
                     bool with_effects) {
  using enum Node::Kind;
  if (!words.crowd.empty()) nodes.push_back({Paragraph, words.crowd});
  Node bodies{List, "Bodies"};
  for (const reading::BodyWords& body : words.bodies) {
    Node& item = bodies.children.emplace_back(Node{Item, {}, {{Words, body.text}}});
    if (!body.pixels.empty()) item.children.push_back(list_of_sentences("Pixels", body.pixels));
  }
  if (!bodies.children.empty()) nodes.push_back(std::move(bodies));
  if (!words.relations.empty()) nodes.push_back(list_of_sentences("How they lie", words.relations));
  if (with_effects && !words.effects.empty())
    nodes.push_back(list_of_sentences("What the code does", words.effects));
}

Node body_node(const scene::Body& body, const Landmark& stage) {
  const Rect drawn = stage.camera.to_picture(geometry::bounds(body.shape));
  const Vec2 size{std::max(drawn.w, least_body_side), std::max(drawn.h, least_body_side)};
  const Rect area = Rect::around(drawn.center(), size).clipped(stage.camera.area());
  return {.kind = Node::Kind::Body,
          .name = say("Move {body}", "body"_a = body.name),
          .key = std::string(body_key) + body.name,
          .area = area.moved(stage.origin).clipped(stage.visible),
          .hint = "Arrow keys move it by one, or with Shift by ten. Enter goes to its numbers."};
}

void add_bodies_to_move(std::vector<Node>& nodes, const app::App& app, const reading::Givens& given,
                        const Landmark& stage) {
  const std::vector<scene::Body>& bodies = given.before().bodies;
  const std::optional<std::size_t> selected = app.workbench.selected();
  // Focus selects a body, so choosing these by the selection would lead Tab through a whole crowd.
  std::vector<std::size_t> movable = reading::bodies_of_note(given, {}, most_bodies_to_move);
  const bool crowded = movable.size() < bodies.size();
  if (selected && *selected < bodies.size() && !std::ranges::contains(movable, *selected))
    movable.push_back(*selected);
  for (const std::size_t body : movable) nodes.push_back(body_node(bodies[body], stage));
  if (!crowded) return;
  nodes.push_back(command_node(app, app::Do::NextBody));
  nodes.push_back(command_node(app, app::Do::PreviousBody));
}

std::vector<Node> own_screen_nodes(const app::OwnPlay& play, const Landmark& stage) {
  constexpr std::ptrdiff_t most_shapes_told = 30;
  std::vector<Node> nodes{
      {.kind = Node::Kind::Field,
       .name = "Play the game",
       .key = std::string(field_key),
       .area = stage.camera.area().clipped(stage.visible),
       .hint = "Space starts it. Then all keys are the game's, and Esc pauses."}};
  if (play.is_running()) return nodes;
  std::vector<std::string> sentences;
  for (const replay::ShapeId shape : play.shapes() | std::views::take(most_shapes_told)) {
    const device::Mark* mark = play.game().frame(play.now())->find(shape);
    if (mark == nullptr) continue;
    sentences.push_back(say("{shape} is {w:.0f} by {h:.0f}, with its top left at {x:.0f}, {y:.0f}.",
                            "shape"_a = play.game().name_of(shape), "w"_a = mark->w,
                            "h"_a = mark->h, "x"_a = mark->x, "y"_a = mark->y));
  }
  if (!sentences.empty()) nodes.push_back(list_of_sentences("Shapes", sentences));
  return nodes;
}

}  // namespace

Node command_node(const app::App& app, app::Do id) {
  return {.kind = Node::Kind::Button,
          .name = std::string(command(id).title),
          .key = fmt::format("{}{}", command_key, std::to_underlying(id)),
          .enabled = command(id).available(app)};
}

std::vector<Node> stage_nodes(const app::App& app, const Landmark& stage) {
  using enum Node::Kind;
  const bool is_game = !stage.moment;
  if (is_game && shows_own_game(app)) return own_screen_nodes(app.own_game->play, stage);
  // The workbench is given the game's frames.
  const reading::Snapshot now(
      stage.moment.value_or(reading::Moment{app.workbench.moment().run, 0}));
  const bool is_own = is_game || stage.moment->run == app.workbench.moment().run;
  std::vector<Node> nodes;
  if (is_game) {
    nodes.push_back({.kind = Field,
                     .name = "Play the game",
                     .key = std::string(field_key),
                     .area = stage.camera.area().clipped(stage.visible),
                     .hint = app.lesson().game->help});
    if (!app.game || app.game->is_running()) return nodes;
  } else {
    nodes.push_back({Paragraph, reading::verdict_words(now)});
  }
  add_scene_words(
      nodes, reading::scene_words(now, is_own ? app.workbench.selected() : std::nullopt), !is_game);
  if (is_own) add_bodies_to_move(nodes, app, now, stage);
  return nodes;
}

}  // namespace hitbox::ui
