#include <cmath>
#include <limits>
#include <map>
#include <sstream>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "base/words.hpp"
#include "geometry/contact.hpp"
#include "geometry/pieces.hpp"
#include "geometry/sides.hpp"
#include "geometry/signs.hpp"
#include "support/process.hpp"

namespace hitbox::geometry {
namespace {

std::string take_word(std::istream& line) {
  std::string word;
  line >> word;
  return word;
}

/// A count, and then that many numbers.
std::vector<double> take_numbers(std::istream& line) {
  std::vector<double> numbers(std::stoul(take_word(line)));
  for (double& number : numbers) number = parse_number<double>(take_word(line)).value();
  return numbers;
}

Shape take_shape(std::istream& line, ShapeKind kind) {
  const std::vector<double> n = take_numbers(line);
  if (kind == ShapeKind::Point) return Point{n[0], n[1]};
  if (kind == ShapeKind::Box) return Box{n[0], n[1], n[2], n[3]};
  if (kind == ShapeKind::Circle) return Circle{n[0], n[1], n[2]};
  if (kind == ShapeKind::Segment) return Segment{n[0], n[1], n[2], n[3]};
  if (kind == ShapeKind::Sprite) {
    Sprite sprite{n[0], n[1], Pixels(3, 2)};
    for (int i = 0; i < 6; ++i) sprite.pixels.set(i % 3, i / 3, n[2 + i] != 0);
    return sprite;
  }
  Polygon polygon;
  for (std::size_t i = 0; i < n.size(); i += 2) polygon.points.push_back({n[i], n[i + 1]});
  return polygon;
}

std::string answer_on_contact(std::istream& line) {
  const auto first = static_cast<ShapeKind>(std::stoi(take_word(line)));
  const auto second = static_cast<ShapeKind>(std::stoi(take_word(line)));
  const Shape a = take_shape(line, first);
  const Shape b = take_shape(line, second);
  const Contact how = contact(a, b);
  if (contact(b, a) != how) return "the order matters";
  if (contacts_among(std::array{&a, &b}).empty() != (how == Contact::Apart))
    return "the tree differs";
  return std::to_string(static_cast<int>(how));
}

std::string answer_on_sides(std::istream& line) {
  const auto mover = std::get<Box>(take_shape(line, ShapeKind::Box));
  const Vec2 move = position(take_shape(line, ShapeKind::Point));
  const auto target = std::get<Box>(take_shape(line, ShapeKind::Box));
  const auto side = smallest_overlap_side(mover, target);
  std::string answer(side ? name_of(*side) : "none");
  for (const auto& impact : {sweep(mover, move, target), entry(mover, move, target)}) {
    if (impact && (std::signbit(impact->time) || std::isnan(impact->time) || impact->time >= 1))
      return "a time outside the move";
    answer += ',';
    answer += !impact ? "none" : (impact->began_inside ? "inside" : name_of(impact->side));
  }
  return answer;
}

std::string answer_on(const std::string& question, std::istream& line) {
  if (question == "contact") return answer_on_contact(line);
  if (question == "sides") return answer_on_sides(line);
  return is_simple(std::get<Polygon>(take_shape(line, ShapeKind::Polygon))) ? "1" : "0";
}

void check_against_fractions(int seed, int rounds) {
  const test::Finished python = test::run_program(
      {test::tool("python"), test::source_path("tests/geometry/fraction_cases.py").string(),
       std::to_string(seed), std::to_string(rounds)});
  REQUIRE(python.err.empty());
  std::map<std::string, int> seen;
  std::istringstream lines(python.out);
  for (std::string text; std::getline(lines, text);) {
    std::istringstream line(text);
    const std::string question = take_word(line);
    const std::string wanted = take_word(line);
    const std::string got = answer_on(question, line);
    if (got != wanted) FAIL_CHECK(text << " gives " << got);
    ++seen[question + wanted];
  }
  for (const char* answer : {"contact0", "contact1", "contact2", "simple0", "simple1"})
    CHECK(seen[answer] > rounds / 4);
  CHECK(seen["sidesnone,left,none"] > rounds / 10);
  CHECK(seen["sidestop,inside,top"] > rounds / 20);
}

}  // namespace

TEST_CASE("on the edge of contact, at any size, geometry agrees with Python's fractions") {
  check_against_fractions(1, 120);
}

TEST_CASE("geometry agrees with Python's fractions on many more scenes", "[.long]") {
  check_against_fractions(2, 2500);
}

TEST_CASE("a level tangent is found wherever the segment's ends are") {
  const Circle circle{0, -4, 4};
  for (int tenths = 1; tenths < 100; ++tenths) {
    const Segment level{-6, -8, tenths / 10.0, -8};
    CHECK(hits(level, circle));
    CHECK(contact(Polygon{{level.start(), level.end(), {0, -13}}}, circle) == Contact::Touching);
  }
}

TEST_CASE("signs are exact from the smallest double to the largest") {
  constexpr double least = std::numeric_limits<double>::denorm_min();
  constexpr double most = std::numeric_limits<double>::max();
  CHECK(std::is_gt(turn_sign({-most, -most}, {most, most}, {0, least})));
  CHECK(std::is_eq(turn_sign({-most, -most}, {most, most}, {least, least})));
  CHECK(contact(Circle{-most, 0, most}, Circle{most, 0, most}) == Contact::Touching);
  CHECK(contact(Circle{-most, 0, most}, Circle{most, least, most}) == Contact::Apart);
  CHECK(turn_sign({}, {1, 1}, {std::nan(""), 0}) == std::partial_ordering::unordered);
}

TEST_CASE("a box's right edge is the sum that code sees") {
  // 0.1 + 0.2 rounds up, and 0.1 + 0.7 rounds down.
  CHECK(contact(Box{0.1, 0, 0.2, 1}, Box{0.3, 0, 1, 1}) == Contact::Overlapping);
  CHECK(contact(Box{0.1, 0, 0.2, 1}, Box{0.1 + 0.2, 0, 1, 1}) == Contact::Touching);
  CHECK(contact(Box{0.1, 0, 0.7, 1}, Box{0.1 + 0.7, 0, 1, 1}) == Contact::Touching);
  CHECK(hits(Box{5, 5, 1e-30, 1}, outline({0, 0, 10, 10})));
}

TEST_CASE("a polygon is cut into clockwise pieces even if its area rounds to nothing") {
  constexpr double unit = 1e-200;
  const Polygon dart{{{0, 0}, {unit, 2 * unit}, {0, 4 * unit}, {4 * unit, 2 * unit}}};
  const std::vector<Polygon> pieces = convex_pieces(dart);
  REQUIRE(pieces.size() == 2);
  for (const Polygon& piece : pieces)
    CHECK(std::is_gt(turn_sign(piece.points[0], piece.points[1], piece.points[2])));
}

}  // namespace hitbox::geometry
