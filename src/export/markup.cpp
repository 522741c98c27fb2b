#include "export/markup.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "base/embedded.hpp"
#include "base/utf8.hpp"

namespace hitbox::exports {

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char letter : printable(text)) {
    switch (letter) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      case '\n': markup += "&#10;"; break;
      default: markup += letter;
    }
  }
  return markup;
}

std::string hex_digits(figure::Color color) {
  return fmt::format("{:02X}{:02X}{:02X}", color.r, color.g, color.b);
}

std::string filled_template(std::string_view file, Fillings fillings) {
  std::string_view rest = embedded_file(fmt::format("assets/export/{}", file));
  std::string markup;
  for (std::size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
    const std::size_t close = rest.find("}}", open);
    const std::string_view name = rest.substr(open + 2, close - open - 2);
    const auto filling = std::ranges::find(fillings, name, &Fillings::value_type::first);
    if (filling == fillings.end()) throw std::logic_error(fmt::format("{} needs {}", file, name));
    markup.append(rest.substr(0, open)).append(filling->second);
    rest.remove_prefix(close + 2);
  }
  return markup.append(rest);
}

}  // namespace hitbox::exports
