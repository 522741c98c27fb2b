#include "app/actions/setting_homework.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/sharing.hpp"
#include "app/files/folders.hpp"
#include "app/homework/handout.hpp"
#include "base/say.hpp"

namespace hitbox::app {

void plan_homework(App& app) {
  HomeworkPlan& plan = app.homework_plan;
  if (plan.assignment.lesson != app.setup().lesson)
    plan.assignment = tasks::Assignment::of(app.setup().lesson, {});
  plan.fault.clear();
  if (plan.page.empty() && app.platform.fetch_page) plan.fetch = app.platform.fetch_page();
  app.popup = Popup::SetHomework;
}

void set_task(App& app, std::size_t page, bool is_set) {
  std::vector<std::size_t>& pages = app.homework_plan.assignment.pages;
  std::erase(pages, page);
  if (is_set) pages.insert(std::ranges::upper_bound(pages, page), page);
}

void set_all_tasks(App& app, bool are_set) {
  tasks::Assignment& assignment = app.homework_plan.assignment;
  assignment = tasks::Assignment::of(assignment.lesson, {});
  if (!are_set) assignment.pages.clear();
}

bool await_page(App& app) {
  HomeworkPlan& plan = app.homework_plan;
  if (!plan.fetch) return false;
  try {
    std::optional<std::string> page = plan.fetch();
    if (!page) return true;
    plan.page = *std::move(page);
  } catch (const Error& error) {
    plan.fault = error.what();
  }
  plan.fetch = nullptr;
  return false;
}

void save_homework_as(App& app, const std::string& extension) {
  const bool is_scorm = extension == ".zip";
  const std::string name = app.homework_plan.assignment.lesson->id + "-homework" + extension;
  ask_for_file(
      app, {FileRequest::Purpose::Save, "Save the homework", extension, name},
      [is_scorm](App& same, const platform::Path& path) {
        const HomeworkPlan& plan = same.homework_plan;
        write_handout(same.files(), path, plan.assignment, plan.page);
        const std::string file = readable(path.filename().string());
        same.inform(
            is_scorm
                ? say("Saved {file}. Add it to your course as a SCORM package.", "file"_a = file)
                : say("Saved {file}. Students open it in any browser.", "file"_a = file));
      });
}

void copy_homework_link(App& app) {
  const tasks::Assignment& assignment = app.homework_plan.assignment;
  const std::string address = site_of(app) + link_text(homework_link(app.files(), assignment));
  copy_text(app, address);
  app.inform(in_a_row({"Copied the link.", homework_link_warning(address, assignment)}));
}

}  // namespace hitbox::app
