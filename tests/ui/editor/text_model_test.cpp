#include "ui/editor/text_model.hpp"

#include <array>
#include <functional>
#include <random>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "ui/editor/text_layout.hpp"

namespace hitbox::ui {
namespace {

/// `|` is the cursor, and `^` the anchor of a selection.
TextModel model_of(std::string marked) {
  const std::size_t anchor = marked.find('^');
  if (anchor != std::string::npos) marked.erase(anchor, 1);
  const std::size_t cursor = marked.find('|');
  TextModel model(marked.erase(cursor, 1));
  model.select({anchor == std::string::npos ? cursor : anchor, cursor});
  return model;
}

std::string marked_text(const TextModel& model) {
  std::string text = model.text();
  text.insert(model.selection().cursor, "|");
  return model.selection().empty() ? text : text.insert(model.selection().anchor, "^");
}

template <typename... Arguments>
std::string after_edit(std::string marked, auto edit, Arguments... arguments) {
  TextModel model = model_of(std::move(marked));
  std::invoke(edit, model, arguments...);
  return marked_text(model);
}

}  // namespace

TEST_CASE("editor text: with braces, it indents by them and comments with slashes") {
  const auto edited = [](const std::string& marked, const auto& edit) {
    TextModel model = model_of(marked);
    model.set_language(script::syntax::Language::JavaScript);
    std::invoke(edit, model);
    return marked_text(model);
  };
  CHECK(edited("if (a) { // (|", &TextModel::new_line) == "if (a) { // (\n  |");
  CHECK(edited("f({\n  if (a &&\n      b) {|}", &TextModel::new_line) ==
        "f({\n  if (a &&\n      b) {\n    |\n  }");
  CHECK(edited("{\n  return 1|", &TextModel::new_line) == "{\n  return 1\n  |");
  CHECK(edited("{\n  {\n    |", [](TextModel& model) { model.type("}"); }) == "{\n  {\n  }|");
  CHECK(edited("  a|", &TextModel::toggle_comment) == "  // a|");
  CHECK(edited("  // a|", &TextModel::toggle_comment) == "  a|");
}

TEST_CASE("editor text: the cursor moves by characters, words and lines") {
  const auto moved = [](std::string text, Motion motion) {
    return after_edit(std::move(text), &TextModel::move, motion, false);
  };
  CHECK(moved("aé|←", Motion::Left) == "a|é←");
  CHECK(moved("aé|←", Motion::Right) == "aé←|");
  CHECK(moved("a ^bc| d", Motion::Left) == "a |bc d");
  CHECK(moved("ball.größe_x  |+", Motion::WordLeft) == "ball.|größe_x  +");
  CHECK(moved("a| <= b", Motion::WordRight) == "a <=| b");
  CHECK(moved("a\n  b|c", Motion::LineStart) == "a\n  |bc");
  CHECK(moved("a\n  |bc", Motion::LineStart) == "a\n|  bc");
  CHECK(after_edit("a|b\nc", &TextModel::move, Motion::LineEnd, true) == "a^b|\nc");
  CHECK(TextModel("a ball.x").word_at(6) == Selection{2, 6});
}

TEST_CASE("editor text: a new line starts where Python wants it") {
  const auto entered = [](std::string text) {
    return after_edit(std::move(text), &TextModel::new_line);
  };
  CHECK(entered("  x = 1|") == "  x = 1\n  |");
  CHECK(entered("if a:  # why|") == "if a:  # why\n    |");
  CHECK(entered("x = 1  # a:|") == "x = 1  # a:\n|");
  CHECK(entered("if a:\n    return 1|") == "if a:\n    return 1\n|");
  CHECK(entered("    return (a|") == "    return (a\n        |");
  CHECK(entered("if (a\n        and b):|") == "if (a\n        and b):\n    |");
  CHECK(entered("if a: | b") == "if a:\n    |b");
  CHECK(entered("if a:\n    |b") == "if a:\n\n    |b");
  CHECK(entered("if a:\n|    b") == "if a:\n\n|    b");
}

TEST_CASE("editor text: indents come and go by levels") {
  CHECK(after_edit(" |a", &TextModel::indent) == "    |a");
  CHECK(after_edit("a^b\n\nc\n|d", &TextModel::indent) == "^    ab\n\n    c\n|d");
  CHECK(after_edit("      a|b", &TextModel::outdent) == "  a|b");
  CHECK(after_edit("x\n |   a", &TextModel::outdent) == "x\n|a");
  CHECK(after_edit("        |a", &TextModel::erase, Motion::Left) == "    |a");
  CHECK(after_edit("a    |", &TextModel::erase, Motion::Left) == "a   |");
  CHECK(after_edit("^  a\n    b|", &TextModel::toggle_comment) == "^  # a\n  #   b|");
  CHECK(after_edit("^  # a\n  #   b|", &TextModel::toggle_comment) == "^  a\n    b|");
  CHECK(after_edit("if a:\n    |", &TextModel::paste, "\tb\r\n\tc") == "if a:\n    b\n    c|");
}

TEST_CASE("editor text: undo takes back a word at a time") {
  TextModel model;
  for (const char* key : {"i", "f", " ", "é", "b"}) model.type(key);
  model.undo();
  CHECK(marked_text(model) == "if|");
  model.redo();
  model.replace_all("other");
  model.undo();
  CHECK(marked_text(model) == "if éb|");
}

TEST_CASE("editor text: any edits can be undone and redone, and cells lead back to bytes") {
  std::mt19937 random(5);
  const std::string start = "def f(é):\n    return '←'  # a rather long comment\n";
  const auto any_motion = [&] { return static_cast<Motion>(random() % 8); };
  for (int round = 0; round < 40; ++round) {
    TextModel model(start);
    const std::array<std::function<void()>, 10> edits{
        [&] { model.type(std::array{"a", " ", "ü", ":", "("}[random() % 5]); },
        [&] { model.move(any_motion(), random() % 2 == 0); },
        [&] { model.select({random() % 70, random() % 70}); },
        [&] { model.erase(any_motion()); },
        [&] { model.paste("  x\r\n→"); },
        [&] { model.new_line(); },
        [&] { model.indent(); },
        [&] { model.outdent(); },
        [&] { model.toggle_comment(); },
        [&] { model.undo(); }};
    for (int step = 0; step < 40; ++step) {
      edits.at(random() % edits.size())();
      const TextLayout layout(model.text(), 12);
      const std::size_t cursor = model.selection().cursor;
      REQUIRE(layout.byte_at(layout.cell_of(cursor)) == cursor);
      REQUIRE(layout.cell_of(cursor).column <= 12);
    }
    model.type("$");
    const std::string end = model.text();
    for (int step = 0; step <= 40; ++step) model.undo();
    REQUIRE(model.text() == start);
    for (int step = 0; step <= 40; ++step) model.redo();
    REQUIRE(model.text() == end);
  }
}

}  // namespace hitbox::ui
