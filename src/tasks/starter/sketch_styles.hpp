#pragma once

#include <array>
#include <string_view>

#include "views/language.hpp"

namespace hitbox::tasks {

/// How p5.js and Processing differ. Each is a pattern for `fmt`.
struct SketchStyle {
  views::Language language{};
  std::string_view how_to_run;
  std::string_view reserved;  ///< Names that a variable of the sketch must not take.
  // These take the type, the name and the value.
  std::string_view constant;
  std::string_view variable;
  std::string_view function;  ///< Takes the name and the parameters.
  std::string_view parameter;
  std::string_view window;
  std::string_view list_type;
  std::string_view new_list;
  std::string_view add;
  std::string_view part_of_list;
  std::string_view first_item;
  std::string_view length;
  std::string_view for_each;
  std::string_view move;
  std::array<std::string_view, 4> edges;  ///< Left, right, top and bottom.
  std::string_view is_held;
  std::string_view differs;
  std::string_view tuple_text;
  std::string_view corners;
  std::string_view corner;
  std::string_view picture;
  std::string_view pixels_of;  ///< The function that turns a picture into pixels.
  /// The lines that draw `body`, for a sprite, a box, a circle, a segment, a polygon and a point.
  std::array<std::string_view, 7> drawings;
};

constexpr SketchStyle p5_style{
    .language = views::Language::JavaScript,
    .how_to_run = "To run it, paste it into sketch.js in the p5.js editor, and press Play.",
    .reserved = "body box circle key line plane point quad rect sphere square text triangle",
    .constant = "const {1} = {2};",
    .variable = "let {1} = {2};",
    .function = "function {}({}) {{",
    .parameter = "{1}",
    .window = "createCanvas({}, {});",
    .list_type = "",
    .new_list = "[]",
    .add = "{}.push({});",
    .part_of_list = "{}.slice({}, {})",
    .first_item = "{}[0]",
    .length = "{}.length",
    .for_each = "for (const body of {}) {{",
    .move = "{}.shift_by({}, {});",
    .edges = {"left", "right", "top", "bottom"},
    .is_held = "keyIsDown({}_ARROW)",
    .differs = "!==",
    .tuple_text = "{}",
    .corners = "[{}]",
    .corner = "[{}, {}]",
    .picture = "[\n{}]",
    .pixels_of = R"(function pixels_of(picture) {
  return picture.map((row) => row.split("").map((letter) => letter === "#"));
}
)",
    .drawings = {R"(for (let row = 0; row < body.h; row++) {
  for (let column = 0; column < body.w; column++) {
    if (body.pixels[row][column]) rect(body.x + column, body.y + row, 1, 1);
  }
})",
                 "rect(body.x, body.y, body.w, body.h);",
                 "ellipse(body.x, body.y, 2 * body.r, 2 * body.r);",
                 "stroke(shade);\nline(body.x, body.y, body.x2, body.y2);\nnoStroke();",
                 "beginShape();\nfor (const corner of body.points) vertex(corner[0], corner[1]);\n"
                 "endShape(CLOSE);",
                 "push();\ntranslate(body.center_x, body.center_y);\nrotate(radians(body.angle));\n"
                 "rect(-body.w / 2, -body.h / 2, body.w, body.h);\npop();",
                 "ellipse(body.x, body.y, DOT, DOT);"}};

constexpr SketchStyle processing_style{
    .language = views::Language::Java,
    .how_to_run = "To run it, open it in Processing 4, and press Run.",
    .reserved = "body color g height key pixels width",
    .constant = "final {} {} = {};",
    .variable = "{} {} = {};",
    .function = "void {}({}) {{",
    .parameter = "{} {}",
    .window = "size({}, {});",
    .list_type = "ArrayList<{}>",
    .new_list = "new ArrayList<>()",
    .add = "{}.add({});",
    .part_of_list = "new ArrayList<>({}.subList({}, {}))",
    .first_item = "{}.get(0)",
    .length = "{}.size()",
    .for_each = "for (Body body : {}) {{",
    .move = "{}.move({}, {});",
    .edges = {"getLeft()", "getRight()", "getTop()", "getBottom()"},
    .is_held = "keyPressed && keyCode == {}",
    .differs = "!=",
    .tuple_text = "Arrays.toString({})",
    .corners = "new double[][] {{{}}}",
    .corner = "{{{}, {}}}",
    .picture = "{{\n{}}}",
    .pixels_of = R"(boolean[][] pixels_of(String[] picture) {
  boolean[][] lit = new boolean[picture.length][picture[0].length()];
  for (int row = 0; row < lit.length; row++) {
    for (int column = 0; column < lit[row].length; column++) {
      lit[row][column] = picture[row].charAt(column) == '#';
    }
  }
  return lit;
}
)",
    .drawings = {R"(Sprite it = (Sprite) body;
for (int row = 0; row < it.h; row++) {
  for (int column = 0; column < it.w; column++) {
    if (it.pixels[row][column]) rect((float) it.x + column, (float) it.y + row, 1, 1);
  }
})",
                 "Box it = (Box) body;\n"
                 "rect((float) it.x, (float) it.y, (float) it.w, (float) it.h);",
                 "Circle it = (Circle) body;\n"
                 "ellipse((float) it.x, (float) it.y, 2 * (float) it.r, 2 * (float) it.r);",
                 "Segment it = (Segment) body;\nstroke(shade);\n"
                 "line((float) it.x, (float) it.y, (float) it.x2, (float) it.y2);\nnoStroke();",
                 "beginShape();\nfor (double[] corner : ((Polygon) body).points) {\n"
                 "  vertex((float) corner[0], (float) corner[1]);\n}\nendShape(CLOSE);",
                 "TurnedBox it = (TurnedBox) body;\npushMatrix();\n"
                 "translate((float) it.getCenterX(), (float) it.getCenterY());\n"
                 "rotate(radians((float) it.angle));\n"
                 "rect((float) -it.w / 2, (float) -it.h / 2, (float) it.w, (float) it.h);\n"
                 "popMatrix();",
                 "ellipse((float) body.x, (float) body.y, DOT, DOT);"}};

}  // namespace hitbox::tasks
