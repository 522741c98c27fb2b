#include "app/marking/report.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "app/marking/feedback_page.hpp"
#include "app/marking/report_markup.hpp"
#include "app/sharing/linked_setup.hpp"
#include "base/say.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "diagram/slides.hpp"
#include "export/markup.hpp"
#include "export/zip_writer.hpp"
#include "store/storage.hpp"
#include "tasks/handins/file_kinds.hpp"
#include "tasks/marks_sheet.hpp"

namespace hitbox::app {
namespace {

using exports::escaped;
using tasks::FileMark;

std::string href_of(std::string_view path) {
  std::string address;
  for (const unsigned char byte : path) {
    const bool is_plain = std::isalnum(byte) != 0 || byte == '/' || byte == '.' || byte == '-';
    address += is_plain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return address;
}

/// Empty if it cannot be put in a link.
std::string link_html(const tasks::Topic& topic, const std::string& site) try {
  if (site.empty())
    return topic.page ? say("<span>Page {page}</span>", "page"_a = *topic.page + 1) : "";
  const lesson::Setup& setup = topic.setup;
  const Link link =
      topic.page && !setup.edited
          ? link_to_page(lesson::Setup::of_page(setup.course, setup.lesson, *topic.page))
          : link_to_setup(setup);
  return fmt::format(R"(<a href="{}">{} →</a>)", escaped(site + link_text(link)),
                     topic.page ? say("Open page {page}", "page"_a = *topic.page + 1) : "Open it");
} catch (const Error&) {
  return "";
}

class ReportMaker {
 public:
  ReportMaker(ClassResults results, std::string name, std::string site)
      : results_(std::move(results)), name_(std::move(name)), site_(std::move(site)) {
    for (const FileMark& row : results_.marks) {
      if (row.counts()) students_.push_back(&row);
    }
    std::ranges::stable_sort(students_, {},
                             [](const FileMark* row) { return lower_case(row->student); });
    std::set<std::string> taken;
    for (const FileMark* row : students_) {
      const std::string stem = store::portable_name(first_characters(row->student, 50));
      std::string file = stem;
      for (int number = 2; !taken.insert(lower_case(file)).second; ++number)
        file = fmt::format("{} ({})", stem, number);
      feedback_files_[row] = fmt::format("{}{}/{}.html", name_, tasks::feedback_ending, file);
    }
  }

  /// Calls `add` with each file's path from the report's folder, and its bytes.
  Job<Done> make_files(std::function<void(const std::string&, std::string_view)> add,
                       std::string own_name) {
    constexpr Work cost_of_a_file = 500'000;
    for (const FileMark* row : students_) {
      const std::string page = co_await feedback_page(results_.task, *row);
      add(feedback_files_[row], page);
      co_await Spend{cost_of_a_file};
    }
    add(name_ + "-marks.csv", marks_for_spreadsheet(lesson(), results_.marks));
    const std::string topics = co_await topics_html();
    add(own_name, page_.finished(say("{lesson}: report", "lesson"_a = lesson().title),
                                 heading_html() + topics + students_html() + not_marked_html()));
    co_return {};
  }

 private:
  const lesson::Lesson& lesson() const { return *results_.task.lesson; }

  std::string heading_html() const {
    const ClassSummary summary(results_.marks);
    std::string line = summary.marked;
    if (!summary.not_marked.empty())
      line += fmt::format(R"( · <a class="bad" href="#not-marked">{}</a>)", summary.not_marked);
    if (!summary.median.empty()) line += " · " + summary.median;
    return fmt::format(
        R"(<h1>{} <span class="quiet">Homework report</span></h1><p class="lead quiet">{} · )"
        R"(<a href="{}-marks.csv">Spreadsheet</a></p>)",
        escaped(lesson().title), line, href_of(name_));
  }

  Job<std::string> topics_html() {
    constexpr Work cost_of_a_slide = 4'000'000;
    std::string cards;
    std::string boards;
    for (int number = 0; const tasks::Topic& topic : results_.topics) {
      const auto run = co_await judge::run_to_end(topic.setup);
      const reading::Moment moment{run, run->step_count(), topic.is_question};
      const diagram::Shot shot{.moment = moment, .title = topic.title()};
      figure::Slide slide = co_await diagram::draw_slide(
          shot, {.size = {1280, 720}, .language = views::Language::Python});
      co_await Spend{cost_of_a_slide};
      const std::string description = slide.description;
      boards +=
          fmt::format(R"(<div class="board" id="board-{}">{}<a href="#topics">Close</a></div>)",
                      ++number, page_.picture(figure::flatten(std::move(slide)), description));
      cards += fmt::format(
          R"(<article>{}<h3><big>{}</big> {}</h3><p class="quiet">{}</p>)"
          R"(<footer><a href="#board-{}">Put it on the board</a>{}</footer></article>)",
          page_.stage(moment), counted(static_cast<int>(topic.students), "student"),
          words_html(topic.headline), words_html(topic.detail), number, link_html(topic, site_));
    }
    if (cards.empty()) cards = "<p>No two students went wrong in the same way.</p>";
    co_return fmt::format(R"(<h2 id="topics">What to teach next</h2><div class="cards">{}</div>{})",
                          cards, boards);
  }

  std::string students_html() const {
    std::set<std::optional<std::size_t>> pages;
    for (const FileMark* row : students_) {
      for (const tasks::TaskMark& answer : row->tasks) pages.insert(answer.page);
    }
    std::string html =
        R"(<h2>Each student</h2><div class="wide" tabindex="0"><table><tr><th>Student</th>)";
    for (int number = 0; const std::optional<std::size_t>& page : pages) {
      html += fmt::format(R"(<th class="task">{}<small>{}</small></th>)", ++number,
                          page ? escaped(lesson().pages[*page].title) : "Code");
    }
    html += "<th>Score</th><th>Feedback</th></tr>";
    for (const FileMark* row : students_) html += row_html(*row, pages);
    return html + "</table></div>";
  }

  std::string row_html(const FileMark& row,
                       const std::set<std::optional<std::size_t>>& pages) const {
    std::string cells;
    for (const std::optional<std::size_t>& page : pages) {
      const tasks::TaskMark* answer = find_item(row.tasks, page, &tasks::TaskMark::page);
      const lesson::TaskKind kind =
          page ? lesson().pages[*page].task->kind : lesson::TaskKind::Write;
      cells += fmt::format(R"(<td class="task">{}</td>)",
                           answer != nullptr ? mark_html(*answer, kind) : "");
    }
    std::string feedback =
        row.is_homework ? row.mark.sentence : fault_text(lesson(), row.tasks.front());
    feedback.resize(feedback.size() - row.note.size());
    return fmt::format(
        R"(<tr><th scope="row"><a href="{}" title="{}"><bdi>{}</bdi></a></th>{}<td class="score">{}</td><td>{}{}</td></tr>)",
        href_of(feedback_files_.at(&row)), escaped(row.file), escaped(row.student), cells,
        points_text(row), words_html(feedback),
        row.note.empty() ? "" : fmt::format(R"(<b class="bad">{}</b>)", escaped(row.note)));
  }

  std::string not_marked_html() const {
    std::string rows;
    for (const FileMark& row : results_.marks) {
      if (row.counts()) continue;
      rows +=
          fmt::format(R"(<tr><th scope="row"><bdi>{}</bdi><small>{}</small></th><td>{}</td></tr>)",
                      escaped(row.student), escaped(row.file), escaped(row_sentence(row)));
    }
    return rows.empty()
               ? ""
               : fmt::format(R"(<h2 id="not-marked">Not marked</h2><table>{}</table>)", rows);
  }

  ClassResults results_;
  std::string name_;
  std::string site_;
  std::vector<const FileMark*> students_;
  std::map<const FileMark*, std::string> feedback_files_;
  ReportPage page_;
};

}  // namespace

Job<platform::Path> write_report(platform::Platform platform, platform::Path path,
                                 ClassResults results, std::string site) {
  const std::string name = path.stem().string();
  const std::string own_name = path.filename().string();
  ReportMaker maker(std::move(results), name, std::move(site));
  std::vector<std::unique_ptr<platform::NewFile>> files;
  if (platform.is_page) {
    exports::ZipWriter zip(
        *files.emplace_back(platform.files->create(path.replace_extension(".zip"))));
    co_await maker.make_files(std::bind_front(&exports::ZipWriter::add, &zip), own_name);
    zip.finish();
  } else {
    platform.files->create(path);  // It tells of a wrong place before a folder is made there.
    platform.files->make_folder(path.parent_path() / (name + std::string(tasks::feedback_ending)));
    const auto add = [&](const std::string& file, std::string_view bytes) {
      files.push_back(platform.files->create(path.parent_path() / file));
      files.back()->write(bytes);
      files.back()->close();
    };
    co_await maker.make_files(add, own_name);
  }
  for (const auto& file : files) file->commit();
  co_return path;
}

}  // namespace hitbox::app
