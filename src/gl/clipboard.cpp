#include "gl/clipboard.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <utility>

#include "base/error.hpp"

#ifdef HITBOX_X11
#include <xcb/xcb.h>
#endif

namespace hitbox::gl {
namespace {

[[noreturn]] void fail_to_copy(const std::string& cause) {
  throw Error("cannot copy the picture: " + cause + "; export it as a PNG file instead");
}

}  // namespace

#ifdef HITBOX_X11

/// Owns the CLIPBOARD selection through a connection and a thread of its own, so that pasting works
/// while the window sleeps.
class Clipboard::Offer {
 public:
  explicit Offer(std::string png) : png_(std::move(png)) {
    if (xcb_connection_has_error(x()) != 0) fail_to_copy("there is no X11 display");
    constexpr std::size_t header_room = 64;
    if (png_.size() + header_room > std::size_t{4} * xcb_get_maximum_request_length(x())) {
      fail_to_copy("it is too large for the clipboard");
    }
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(x())).data->root;
    const std::uint32_t events = XCB_EVENT_MASK_STRUCTURE_NOTIFY;
    window_ = xcb_generate_id(x());
    xcb_create_window(x(), 0, window_, root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                      XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &events);
    xcb_set_selection_owner(x(), window_, atom("CLIPBOARD"), XCB_CURRENT_TIME);
    // Waiting for these replies also makes sure that the server has seen the new owner.
    targets_ = atom("TARGETS");
    image_ = atom("image/png");
    server_ = std::thread([this] { serve(); });
  }

  Offer(const Offer&) = delete;
  Offer& operator=(const Offer&) = delete;

  ~Offer() {
    xcb_destroy_window(x(), window_);
    xcb_flush(x());
    server_.join();
  }

 private:
  template <typename Reply>
  using Owned = std::unique_ptr<Reply, decltype(&std::free)>;

  xcb_connection_t* x() const { return connection_.get(); }

  xcb_atom_t atom(std::string_view name) const {
    const auto request =
        xcb_intern_atom(x(), 0, static_cast<std::uint16_t>(name.size()), name.data());
    const Owned<xcb_intern_atom_reply_t> reply(xcb_intern_atom_reply(x(), request, nullptr),
                                               std::free);
    return reply ? reply->atom : xcb_atom_t{XCB_NONE};
  }

  void serve() const {
    while (const Owned<xcb_generic_event_t> event{xcb_wait_for_event(x()), std::free}) {
      const int kind = event->response_type & 0x7F;
      if (kind == XCB_DESTROY_NOTIFY) return;
      if (kind == XCB_SELECTION_REQUEST) {
        answer(*reinterpret_cast<const xcb_selection_request_event_t*>(event.get()));
      }
    }
  }

  void answer(const xcb_selection_request_event_t& request) const {
    xcb_atom_t property = request.property != XCB_NONE ? request.property : request.target;
    if (request.target == targets_) {
      const std::array offered{targets_, image_};
      xcb_change_property(x(), XCB_PROP_MODE_REPLACE, request.requestor, property, XCB_ATOM_ATOM,
                          32, offered.size(), offered.data());
    } else if (request.target == image_) {
      xcb_change_property(x(), XCB_PROP_MODE_REPLACE, request.requestor, property, image_, 8,
                          static_cast<std::uint32_t>(png_.size()), png_.data());
    } else {
      property = XCB_NONE;
    }
    // Every event is sent as 32 bytes, which is more than this one has.
    const struct {
      xcb_selection_notify_event_t event;
      std::array<char, 32> padding{};
    } notice{{XCB_SELECTION_NOTIFY, 0, 0, request.time, request.requestor, request.selection,
              request.target, property}};
    xcb_send_event(x(), 0, request.requestor, XCB_EVENT_MASK_NO_EVENT,
                   reinterpret_cast<const char*>(&notice));
    xcb_flush(x());
  }

  std::string png_;
  std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_{
      xcb_connect(nullptr, nullptr), xcb_disconnect};
  xcb_window_t window_ = XCB_NONE;
  xcb_atom_t targets_ = XCB_NONE;
  xcb_atom_t image_ = XCB_NONE;
  std::thread server_;
};

#else

class Clipboard::Offer {
 public:
  explicit Offer(const std::string& /*png*/) { fail_to_copy("that needs X11"); }
};

#endif

Clipboard::Clipboard() = default;
Clipboard::~Clipboard() = default;

void Clipboard::copy_png(std::string bytes) { offer_ = std::make_unique<Offer>(std::move(bytes)); }

}  // namespace hitbox::gl
