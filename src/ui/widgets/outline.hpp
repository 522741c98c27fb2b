#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "ui/widgets/landmark.hpp"

struct ImGuiWindow;

namespace hitbox::ui {

/// A frame as a tree of landmarks, and the way back from one of them to its control. Widgets fill
/// it as they draw, and ImGui's windows give it its shape, so a panel need do nothing to be in it.
class Outline {
 public:
  void begin_frame();
  void end_frame();

  /// All of them, those out of sight too, in the order of drawing. Each comes after its parent.
  const std::deque<Landmark>& all() const { return all_; }
  const std::vector<Landmark>& showing() const { return showing_; }

  /// In the current ImGui window. The reference lasts for the frame.
  Landmark& add(Name name, const Rect& area, Role role);
  /// The one that was added last, for a widget to say more about.
  Landmark& last() { return all_.at(last_); }
  /// Text that was only painted. It belongs to the landmark under it, if that has just been added.
  void add_painted(std::string_view text, const Rect& area);

  /// Until `end_region`, what is added lies in this one.
  Landmark& begin_region(std::string_view name);
  void end_region() { regions_.pop_back(); }

  /// Requests are offered in order, each for one frame.
  void ask(Request request);
  /// Whether a request is waiting, or what one did may not have been drawn yet.
  bool is_answering() const { return !waiting_.empty() || frames_owed_ > 0; }
  /// This frame's request, if it is of this kind and for the last landmark, and that can take it.
  std::optional<Request> take(Request::Kind kind);
  /// Whether a field has taken an `Enter` in this frame, since this was last asked.
  bool take_entered();
  /// The key of the last `Focus` request, and whether that is this frame's.
  ImGuiID focus() const { return focus_; }
  bool focus_moved() const { return focus_moved_; }

 private:
  std::size_t holder_in(ImGuiWindow& window);
  void mark_covered();

  std::deque<Landmark> all_;
  std::vector<Landmark> showing_;
  std::size_t last_ = 0;
  std::size_t last_control_ = 0;
  std::map<ImGuiID, std::size_t> windows_;
  std::vector<std::size_t> regions_;

  std::deque<Request> waiting_;
  std::optional<Request> offered_;
  int frames_owed_ = 0;
  bool entered_ = false;
  ImGuiID focus_ = 0;
  bool focus_moved_ = false;
};

}  // namespace hitbox::ui
