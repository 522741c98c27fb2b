#pragma once

#include <string>
#include <string_view>

#include "export/svg.hpp"
#include "reading/moment.hpp"
#include "tasks/class_marks.hpp"

/// What a class's report and a student's feedback have in common. Each gives HTML.
namespace hitbox::app {

/// Any text. What it has between backticks is set as code.
std::string words_html(std::string_view text);
/// A mark in a sign or a few letters, which say as much without their colour.
std::string mark_html(const tasks::TaskMark& answer, lesson::TaskKind kind);

/// The pictures of one page, and that page.
class ReportPage {
 public:
  std::string picture(const figure::Figure& figure, std::string_view description);
  std::string stage(const reading::Moment& moment);
  std::string finished(std::string_view title, const std::string& body) const;

 private:
  exports::SvgWriter writer_;
};

}  // namespace hitbox::app
