#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/contents/page_search.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The search over all pages: a field, and the pages that have what is typed in it.
class SearchBox {
 public:
  /// Enter opens the first page that is found.
  void draw_field(Context& context, double width);
  bool has_query() const;
  void draw_results(Context& context) const;

 private:
  void search(const App& app);

  std::string query_;
  std::vector<lesson::LessonPointer> lessons_;  ///< Those in the index.
  std::optional<app::PageSearch> index_;
  std::vector<app::FoundPage> found_;
};

}  // namespace hitbox::ui
