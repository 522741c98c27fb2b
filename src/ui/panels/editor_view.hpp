#pragma once

#include <cstddef>
#include <string>

#include "ui/editor/editor.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The editor, on the code that is on the workbench.
class EditorView {
 public:
  void draw(Context& context, const Rect& area, const diagram::Style& style);
  bool is_typing() const { return editor_.has_focus(); }
  void stop_typing() { editor_.blur(); }

 private:
  Editor editor_;
  diagram::CodeMemo memo_;
  std::size_t visit_ = 0;
  std::string rule_id_;
  script::syntax::Language language_{};
};

/// 0 before the first step. Within imported code, it is the line that made the call.
int line_of_step(const reading::Moment& moment);

}  // namespace hitbox::ui
