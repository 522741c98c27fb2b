#include "ui/panels/editor_view.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/documents.hpp"
#include "diagram/stage.hpp"
#include "lesson/plain_code.hpp"

namespace hitbox::ui {
namespace {

EditorMarks editor_marks(const app::Workbench& workbench, const lesson::PlainCode& shown) {
  const judge::Run& run = workbench.run();
  const lesson::Source& code = workbench.setup().code();
  EditorMarks marks{workbench.error()};
  if (marks.error && marks.error->place().line > 0) {
    Place place = marks.error->place();
    place.line = shown.line_for(place.line);
    marks.error =
        place.file == code.file ? Error(place, marks.error->message()) : Error(marks.error->what());
  }
  if (run.setup().code().text == code.text) {
    marks.current_line = shown.line_for(line_of_step(workbench.moment()));
  }
  for (std::size_t index = 0; index < run.arguments().size(); ++index) {
    const std::vector<std::size_t>& bodies = run.arguments()[index].bodies;
    if (bodies.empty()) continue;
    marks.name_colors[run.setup().parameters()[index].name] =
        diagram::body_color(run, bodies.front(), theme());
  }
  return marks;
}

}  // namespace

int line_of_step(const reading::Moment& moment) {
  const std::size_t done = std::min(moment.step, moment.run->step_count());
  if (done == 0) return 0;
  const script::Trace& trace = *moment.run->trace();
  script::Site site = trace.steps()[done - 1].site();
  script::Frame frame = trace.frame(trace.steps()[done - 1].frame);
  while (site.module != script::main_module && frame.parent) {
    site = frame.call;
    frame = trace.frame(*frame.parent);
  }
  return site.module == script::main_module ? trace.program().place(site).line : 0;
}

void EditorView::draw(Context& context, const Rect& area, const diagram::Style& style) {
  const App& app = context.app();
  if (visit_ != app.visit || rule_id_ != app.setup().rule_id ||
      language_ != app.setup().language()) {
    language_ = app.setup().language();
    editor_ = {};
    visit_ = app.visit;
    rule_id_ = app.setup().rule_id;
  }
  if (context.take(app::Request::FocusEditor)) editor_.focus();
  const Panel panel("Editing", area, {}, no_scrolling);
  const lesson::PlainCode code(app.setup());
  EditorMarks marks = editor_marks(app.workbench, code);
  marks.language = script::syntax::language_of_file(app.setup().code().file);
  marks.values = values_by_text(reading::Snapshot(app.workbench.moment()), memo_);
  if (auto typed = editor_.draw(code.text, area, style, marks)) {
    context.issue(app::type_code, std::move(*typed));
  }
}

}  // namespace hitbox::ui
