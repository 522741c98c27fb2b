
#include "diagram/stage/layers.hpp"
#include "figure/text.hpp"
#include "reading/verdict.hpp"

namespace hitbox::diagram {
namespace {

/// The tests that some code makes on the first few bodies of the group: on fewer than `limit`.
std::vector<Vec2> costs_of_a_few(const reading::Snapshot& now, lesson::Setup fewer,
                                 const lesson::Overlay& overlay, std::size_t limit) {
  const auto bodies = now.bodies_of(0);
  std::vector<Vec2> costs;
  for (const std::size_t wanted : {3U, 10U, 30U, 100U}) {
    const std::size_t count = std::min(wanted, bodies.size());
    if (count >= limit) break;
    fewer.scene.bodies.clear();
    for (const std::size_t body : bodies.first(count))
      fewer.scene.bodies.push_back(now.before().bodies[body]);
    // A slow rule must not hold up a frame; it only loses a dot.
    const auto run = std::make_shared<judge::Run>(fewer, judge::Tracing::Off);
    Work budget = 1'000'000;
    if (!run->advance(budget)) break;
    costs.push_back({static_cast<double>(count),
                     static_cast<double>(tests_made(reading::Snapshot({run}), overlay))});
    if (count == bodies.size()) break;
  }
  return costs;
}

/// The tests that the code makes on the first few bodies of the group, and on all of them.
std::vector<Vec2> measured_costs(const reading::Snapshot& now, const lesson::Overlay& overlay) {
  const std::size_t count = now.bodies_of(0).size();
  std::vector<Vec2> costs = costs_of_a_few(now, now.setup(), overlay, count);
  if (now.result() != nullptr)
    costs.push_back({static_cast<double>(count), static_cast<double>(tests_made(now, overlay))});
  return costs;
}

/// Those of the rule that the overlay names, if that is not the one on show.
std::vector<Vec2> rival_costs(const reading::Snapshot& now, const lesson::Overlay& overlay) {
  const auto named = overlay.bindings.find("beside");
  const lesson::Setup& own = now.setup();
  if (named == overlay.bindings.end() || own.lesson->find_rule(named->second) == nullptr ||
      (named->second == own.rule_id && !own.edited))
    return {};
  return costs_of_a_few(now, {.course = own.course, .lesson = own.lesson, .rule_id = named->second},
                        overlay, now.bodies_of(0).size() + 1);
}

/// Both axes count in powers of ten.
struct PowerScale {
  Rect area;
  Vec2 powers;

  Vec2 at(Vec2 value) const {
    return {area.x + area.w * std::log10(std::max(value.x, 1.0)) / powers.x,
            area.bottom() - area.h * std::log10(std::max(value.y, 1.0)) / powers.y};
  }
};

void draw_power_axes(const Canvas& canvas, const PowerScale& scale) {
  const figure::Font font = canvas.font(Face::Medium, 0.68);
  const Rect& area = scale.area;
  const auto put = [&](int power, Vec2 place, double anchor) {
    const auto number = fmt::group_digits(std::llround(std::pow(10, power)));
    add_text(canvas.figure(), fmt::format("{}", number), font, canvas.colors().quiet, place,
             anchor);
  };
  for (int power = 0; power <= scale.powers.y; power += scale.powers.y > 4 ? 2 : 1) {
    const double y = scale.at({1, std::pow(10, power)}).y;
    canvas.draw_line({area.x, y}, {area.right(), y}, {canvas.colors().border, 1});
    put(power, {area.x - 0.3 * canvas.em(), y}, 1);
  }
  for (int power = 0; power <= scale.powers.x; ++power) {
    put(power, {scale.at({std::pow(10, power), 1}).x, area.bottom() + 0.65 * canvas.em()}, 0.5);
  }
}

}  // namespace

void overlays::draw_plot(const OverlayCanvas& canvas) {
  // While a question about a crowd is open, the chart shows how the code does on a few.
  const auto count = static_cast<double>(canvas.now.bodies_of(0).size());
  const bool is_asking = canvas.now.revealed() == nullptr && count > 200;
  if ((canvas.now.result() == nullptr && !is_asking) || count < 2) return;
  const double em = canvas.em();
  const Theme& colors = canvas.colors();
  const Vec2 size{(canvas.overlay.bindings.contains("beside") ? 15.5 : 14) * em,
                  std::clamp(canvas.plot().h - 4, 8 * em, 10 * em)};
  const Rect panel{canvas.plot().right() - size.x - 2, canvas.plot().bottom() - size.y - 2, size.x,
                   size.y};
  if (!canvas.plot().contains(panel)) return;
  canvas.labels.reserve(panel);
  canvas.add(figure::Box{panel, colors.paper, canvas.solid(colors.border, 0.07), 0.4 * em});
  add_text(canvas.figure(), "Tests against bodies", canvas.font(Face::Bold, 0.8), colors.ink,
           {panel.x + 0.6 * em, panel.y + 0.85 * em});

  const std::vector<Vec2> costs = measured_costs(canvas.now, canvas.overlay);
  const double most = std::max(count * 1.2, 12.0);
  const auto all_pairs = [](double count) { return Vec2{count, count * (count - 1) / 2}; };
  const PowerScale scale{
      Rect::between(panel.corner() + Vec2{3.9, 3.1} * em, panel.far_corner() - Vec2{0.9, 1.4} * em),
      {std::log10(most),
       std::log10(std::max(all_pairs(most).y, costs.empty() ? 0 : costs.back().y))}};
  draw_power_axes(canvas, scale);

  figure::Path every{.stroke = canvas.dashed(colors.quiet, 0.1)};
  for (int i = 0; i <= 16; ++i)
    every.points.push_back(
        scale.at(all_pairs(2 * std::pow((is_asking ? 100 : most) / 2, i / 16.0))));
  canvas.add(std::move(every));
  const auto rival = transformed(rival_costs(canvas.now, canvas.overlay),
                                 [&](Vec2 cost) { return scale.at(cost); });
  if (!rival.empty())
    canvas.add(figure::Path{.points = rival, .stroke = canvas.solid(colors.bodies[1], 0.08)});
  for (const Vec2 point : rival)
    canvas.add(figure::Box{canvas.around(point, 0.2), colors.bodies[1]});
  figure::Path measured{.stroke = canvas.solid(colors.accent, 0.12)};
  for (const Vec2 cost : costs) measured.points.push_back(scale.at(cost));
  canvas.add(measured);
  for (const Vec2 point : measured.points) canvas.draw_dot(point, colors.accent, 0.24);

  const figure::Font key = canvas.font(Face::Medium, 0.72);
  Vec2 pen{panel.x + 0.6 * em, panel.y + 2 * em};
  pen.x += add_text(canvas.figure(), "● this code", key, colors.accent, pen).w + em;
  pen.x += add_text(canvas.figure(), "- - every pair", key, colors.quiet, pen).w + em;
  if (rival.empty()) return;
  canvas.add(figure::Box{canvas.around(pen, 0.2), colors.bodies[1]});
  const std::string name = figure::shorten_text(canvas.overlay.bindings.at("beside"), key,
                                                panel.right() - pen.x - 0.6 * em);
  add_text(canvas.figure(), name, key, colors.bodies[1], pen + Vec2{0.4 * em, 0});
}

}  // namespace hitbox::diagram
