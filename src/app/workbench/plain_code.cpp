#include "app/workbench/plain_code.hpp"

#include <algorithm>

namespace hitbox::app {

PlainCode::PlainCode(std::string_view source) {
  for (int number = 1; !source.empty(); ++number) {
    const std::string_view line = source.substr(0, std::min(source.find('\n'), source.size()) + 1);
    source.remove_prefix(line.size());
    const std::size_t indent = std::min(line.find_first_not_of(" \t"), line.size());
    if (line.substr(indent).starts_with("#:")) {
      dropped_lines_.push_back(number);
    } else {
      text += line;
    }
  }
}

PlainCode::PlainCode(const lesson::Setup& setup)
    : PlainCode(setup.edited ? std::string_view() : setup.original_code().text) {
  if (setup.edited) text = setup.edited->text;
}

int PlainCode::line_for(int source_line) const {
  const auto above = std::ranges::lower_bound(dropped_lines_, source_line) - dropped_lines_.begin();
  return source_line - static_cast<int>(above);
}

}  // namespace hitbox::app
