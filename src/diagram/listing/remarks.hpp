#pragma once

#include <string>

#include "diagram/theme.hpp"
#include "reading/snapshot.hpp"

namespace hitbox::diagram {

/// Wrapped text at the top of `area`. Gives its height.
double add_remark(figure::Figure& figure, const std::string& text, const Rect& area,
                  const Style& style, figure::Color color);

/// Says why there is no listing. Code that does not compile is shown as it was typed.
figure::Figure draw_refusal(const reading::Givens& given, const std::string& reason,
                            const Rect& area, const Style& style);

}  // namespace hitbox::diagram
