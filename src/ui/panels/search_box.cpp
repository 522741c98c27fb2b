#include "ui/panels/search_box.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "app/actions/pages.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "ui/widgets/cards.hpp"

namespace hitbox::ui {
namespace {

constexpr std::size_t most_results = 30;

void draw_found_page(Context& context, const app::FoundPage& found, double width) {
  const std::string& title = found.lesson->pages[found.index].title;
  const std::string place =
      say("{lesson}, page {page}", "lesson"_a = found.lesson->title, "page"_a = found.index + 1);
  const std::string id = fmt::format("page {} {}", tasks::work_key(*found.lesson), found.index + 1);
  // Cards that stand side by side are all as high as two lines need.
  const double excerpt = layout().is_narrow()
                             ? wrapped_height(found.excerpt, card_text(), width - 2 * px(10))
                             : 2 * px(18);
  const Pressable press = card({id, title}, {width, 2 * px(10) + px(22) + px(20) + excerpt});
  outline().last().spoken = in_a_row({title + ":", place + ".", found.excerpt});
  if (press.pressed) context.issue(app::open_page, found.lesson, found.index);
  if (!ImGui::IsItemVisible()) return;
  Rect rest = press.area.grown(-px(10)).moved({0, -px(2)});
  paint_text(cut_top(rest, px(22)), title, bold_text(15.5));
  paint_text(cut_top(rest, px(20)), place, {.size = 13, .color = theme().accent});
  paint_wrapped(rest, found.excerpt, card_text());
}

}  // namespace

void SearchBox::draw_field(Context& context, double width) {
  if (context.take(app::Request::FocusSearch)) ImGui::SetKeyboardFocusHere();
  if (text_field("Search all pages", query_, width, "Search all pages")) search(context.app());
  if (entered() && has_query() && !found_.empty())
    context.issue(app::open_page, found_.front().lesson, found_.front().index);
}

bool SearchBox::has_query() const { return !trimmed(query_).empty(); }

void SearchBox::search(const App& app) {
  std::vector<lesson::LessonPointer> lessons = app.kept_lessons;
  lessons.append_range(app.course.lessons());
  if (std::exchange(lessons_, lessons) != lessons) index_.emplace(lessons);
  found_ = index_->find(query_);
}

void SearchBox::draw_results(Context& context) const {
  const std::string pages = counted(std::ssize(found_), "page");
  std::string news = say("Found {pages}.", "pages"_a = pages);
  if (found_.empty()) news = "No page has those words. Try others, such as “stuck” or “circle”.";
  if (found_.size() > most_results)
    news = say("Found {pages}. These are the best {most}.", "pages"_a = pages,
               "most"_a = most_results);
  paragraph(news, quiet_text());
  outline().last().news = true;
  CardGrid grid(360);
  for (const app::FoundPage& found : found_ | std::views::take(most_results)) {
    grid.next();
    draw_found_page(context, found, grid.card_width());
  }
}

}  // namespace hitbox::ui
