#include "ui/panels/easing.hpp"

#include <utility>

#include "figure/blend.hpp"
#include "ui/widgets/surface.hpp"

namespace hitbox::ui {

figure::Figure Easing::follow(figure::Figure figure, const reading::Moment& moment,
                              const diagram::StageOptions& options, bool is_wanted) {
  constexpr double seconds = 0.22;
  constexpr double one_frame = 1.0 / 60;
  const std::optional<Shown> last = std::exchange(
      shown_, Shown{moment.run, moment.step, moment.hidden, options, ImGui::GetFrameCount()});
  const bool goes_on = last && last->frame + 1 == shown_->frame && last->run.lock() == moment.run &&
                       last->options.area == options.area;
  const ImGuiIO& io = ImGui::GetIO();
  const bool by_hand = ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) ||
                       ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                       ImGui::IsMouseDown(ImGuiMouseButton_Right) || io.MouseWheel != 0 ||
                       touch().pinch();
  if (!is_wanted || !goes_on || by_hand || figure.items.size() > figure::most_blended_items) {
    from_.reset();
    return figure;
  }
  if (last->step != moment.step || last->hidden != moment.hidden ||
      last->options.view != options.view ||
      last->options.dial.has_value() != options.dial.has_value()) {
    // It is drawn again here, so that no frame of a drag has to keep a copy.
    diagram::StageOptions before = last->options;
    before.map = options.map;
    before.wet_stroke = nullptr;
    from_ = diagram::draw_stage({moment.run, last->step, last->hidden}, before).figure;
    began_ = ImGui::GetTime() - one_frame;
  }
  const double time = (ImGui::GetTime() - began_) / seconds;
  if (time >= 1) from_.reset();
  if (!from_) return figure;
  surface().wake_in(0);
  return blend(*from_, figure, figure::eased(time));
}

}  // namespace hitbox::ui
