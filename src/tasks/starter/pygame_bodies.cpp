#include "tasks/starter/pygame_bodies.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/words.hpp"

namespace hitbox::tasks {
namespace {

std::string constant_name(const StarterPlan& plan, std::string word) {
  for (char& letter : word) {
    const auto byte = static_cast<unsigned char>(letter);
    letter = byte < 128 && std::isalnum(byte) != 0 ? static_cast<char>(std::toupper(byte)) : '_';
  }
  return plan.free_name(word);
}

std::string python_number(double number) {
  return script::repr(script::Datum::whole_or_float(number));
}

/// A list, over as many lines as it needs.
std::string wrapped_list(const std::vector<std::string>& items) {
  constexpr std::size_t widest = 88;
  std::string text = "[";
  std::size_t width = widest;
  for (const std::string& item : items) {
    const bool breaks = width + item.size() + 2 > widest;
    text += fmt::format("{}{},", breaks ? "\n    " : " ", item);
    width = (breaks ? 3 : width) + item.size() + 2;
  }
  return text + "\n]";
}

/// `range(...)`, if it gives just these numbers.
std::optional<std::string> range_giving(const std::vector<std::string>& numbers) {
  const auto whole = transformed(numbers, parse_number<std::int64_t>);
  if (whole.size() < 2 || !whole[0] || !whole[1] || whole[0] == whole[1]) return std::nullopt;
  const std::int64_t step = *whole[1] - *whole[0];
  std::int64_t next = *whole[0];
  for (const auto& number : whole) {
    if (number != std::exchange(next, next + step)) return std::nullopt;
  }
  return fmt::format("range({}, {}, {})", *whole[0], next, step);
}

class BodyWriter {
 public:
  explicit BodyWriter(const StarterPlan& plan) : plan_(plan) {}

  std::string text() {
    std::string lines;
    for (std::size_t index = 0; index < plan_.parameters.size(); ++index)
      lines += variable(plan_.free_name(plan_.parameters[index].name), plan_.arguments[index]);
    std::string art;
    for (const auto& [pixels, name] : pictures_) {
      art += name + " = [\n";
      for (int row = 0; row < pixels.rows(); ++row)
        art += fmt::format("    \"{}\",\n", pixel_row(pixels, row));
      art += "]\n";
    }
    return art + (art.empty() ? "" : "\n") + lines;
  }

 private:
  /// A call of a body's class.
  struct Making {
    std::string type;
    std::vector<std::string> names;  ///< Of its arguments.
    std::vector<std::string> values;
    bool alive = true;

    void add(std::string_view name, std::string value) {
      names.emplace_back(name);
      values.push_back(std::move(value));
    }
    std::string call() const { return fmt::format("{}({})", type, fmt::join(values, ", ")); }
    /// Whether they differ only in their numbers.
    bool is_like(const Making& other) const {
      const auto alike = [](const std::string& a, const std::string& b) {
        return a == b || (parse_number<double>(a) && parse_number<double>(b));
      };
      return type == other.type && alive && other.alive &&
             std::ranges::equal(values, other.values, alike);
    }
  };

  std::string picture_name(const scene::Body& body, const geometry::Pixels& pixels) {
    for (const auto& [known, name] : pictures_) {
      if (known == pixels) return name;
    }
    return pictures_.emplace_back(pixels, constant_name(plan_, "picture_" + body.name)).second;
  }

  Making making(std::size_t index) {
    const scene::Body& body = plan_.scene.bodies[index];
    Making made{.type = pygame_class_name(plan_, kind_of(body.shape)), .alive = body.alive};
    if (const auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
      const auto corners = transformed(polygon->points, [](Vec2 at) {
        return fmt::format("({}, {})", python_number(at.x), python_number(at.y));
      });
      made.add("points", corners.size() > 4 ? wrapped_list(corners)
                                            : fmt::format("[{}]", fmt::join(corners, ", ")));
    } else {
      for (const std::string_view field : number_fields(body)) {
        if (!field.starts_with('v')) made.add(field, python_number(*read_number(body, field)));
      }
    }
    if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape))
      made.add("picture", picture_name(body, sprite->pixels));
    made.add("color", constant_name(plan_, body.color));
    if (plan_.has_velocities() && body.velocity != Vec2{}) {
      made.add("vx", python_number(body.velocity.x));
      made.add("vy", python_number(body.velocity.y));
    }
    return made;
  }

  std::string variable(const std::string& name, const lesson::Argument& argument) {
    const std::vector<Making> all =
        transformed(argument.bodies, [&](auto it) { return making(it); });
    if (!argument.group) {
      return fmt::format("{} = {}\n{}", name, all.front().call(),
                         all.front().alive ? "" : name + ".alive = False\n");
    }
    std::string text = name + " = []\n";
    for (std::span<const Making> rest = all; !rest.empty();) {
      const auto unlike = std::ranges::find_if(
          rest.subspan(1), [&](const Making& it) { return !it.is_like(rest.front()); });
      const std::size_t count = unlike - rest.begin() < 3 ? 1 : unlike - rest.begin();
      text += count > 1 ? loop(name, rest.first(count))
                        : fmt::format("{}.append({})\n", name, rest.front().call());
      if (!rest.front().alive) text += name + "[-1].alive = False\n";
      rest = rest.subspan(count);
    }
    return text;
  }

  /// Over the numbers in which they differ.
  static std::string loop(const std::string& list, std::span<const Making> run) {
    Making each = run.front();
    std::vector<std::string> varying;
    std::vector<std::vector<std::string>> rows(run.size());
    for (std::size_t at = 0; at < each.values.size(); ++at) {
      const auto same = [&](const Making& it) { return it.values[at] == run.front().values[at]; };
      if (at > 0 && std::ranges::all_of(run, same)) continue;
      varying.push_back(each.values[at] = each.names[at]);
      for (std::size_t row = 0; row < run.size(); ++row) rows[row].push_back(run[row].values[at]);
    }
    const auto items = transformed(rows, [](const std::vector<std::string>& row) {
      return row.size() == 1 ? row.front() : fmt::format("({})", fmt::join(row, ", "));
    });
    return fmt::format("for {} in {}:\n    {}.append({})\n", fmt::join(varying, ", "),
                       range_giving(items).value_or(wrapped_list(items)), list, each.call());
  }

  const StarterPlan& plan_;
  std::vector<std::pair<geometry::Pixels, std::string>> pictures_;
};

}  // namespace

std::string pygame_colors(const StarterPlan& plan) {
  std::string text;
  for (std::size_t index = 0; index < color_numbers.size(); ++index) {
    const std::string_view color = scene::color_names.at(index);
    const auto has_it = [&](const lesson::Argument& argument) {
      return std::ranges::any_of(argument.bodies,
                                 [&](auto body) { return plan.scene.bodies[body].color == color; });
    };
    if (std::ranges::none_of(plan.arguments, has_it)) continue;
    text += fmt::format("{} = ({})\n", constant_name(plan, std::string(color)),
                        color_numbers.at(index));
  }
  return text;
}

std::string pygame_bodies(const StarterPlan& plan) { return BodyWriter(plan).text(); }

}  // namespace hitbox::tasks
