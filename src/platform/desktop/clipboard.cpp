#include "platform/desktop/clipboard.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <span>
#include <string_view>
#include <thread>
#include <utility>

#include "base/error.hpp"

#ifdef HITBOX_X11
#include <xcb/xcb.h>
#endif

namespace hitbox::platform {
namespace {

[[noreturn]] void fail_to_copy(const std::string& cause) {
  throw Error("cannot copy the picture: " + cause + "; export it as a PNG file instead");
}

}  // namespace

#ifdef HITBOX_X11

/// Owns the CLIPBOARD selection as section 2 of the ICCCM asks, through a connection and a thread
/// of its own, so that pasting works while the window sleeps.
///
/// SDL's clipboard will not do. Tried with 3.4.12, it refuses TIMESTAMP, and having no INCR, it
/// ends the whole program with an X error when 20 MB are pasted. It also answers only while its own
/// events are pumped, which would keep an idle window awake.
class Clipboard::Offer {
 public:
  explicit Offer(std::string png) : png_(std::move(png)) {
    if (xcb_connection_has_error(x()) != 0) fail_to_copy("there is no X11 display");
    const xcb_window_t root = xcb_setup_roots_iterator(xcb_get_setup(x())).data->root;
    window_ = xcb_generate_id(x());
    xcb_create_window(x(), 0, window_, root, 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                      XCB_COPY_FROM_PARENT, XCB_CW_EVENT_MASK, &watched_events);
    owned_since_ = server_time();
    const xcb_atom_t clipboard = atom("CLIPBOARD");
    xcb_set_selection_owner(x(), window_, clipboard, owned_since_);
    const Owned<xcb_get_selection_owner_reply_t> owner(
        xcb_get_selection_owner_reply(x(), xcb_get_selection_owner(x(), clipboard), nullptr),
        std::free);
    if (!owner || owner->owner != window_) fail_to_copy("another program holds the clipboard");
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
  /// Within the 256 kB that X servers take in one request without an extension.
  static constexpr std::uint32_t piece_size = 250'000;
  static constexpr std::uint32_t watched_events =
      XCB_EVENT_MASK_STRUCTURE_NOTIFY | XCB_EVENT_MASK_PROPERTY_CHANGE;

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

  /// The server tells the time only in an event, so this makes one.
  xcb_timestamp_t server_time() const {
    put(window_, timestamp_, XCB_ATOM_INTEGER, std::span<const char>());
    xcb_flush(x());
    while (const Owned<xcb_generic_event_t> event{xcb_wait_for_event(x()), std::free}) {
      if (event->response_type == XCB_PROPERTY_NOTIFY) {
        return reinterpret_cast<const xcb_property_notify_event_t*>(event.get())->time;
      }
    }
    fail_to_copy("the X11 display has gone");
  }

  template <typename Items>
  void put(xcb_window_t window, xcb_atom_t property, xcb_atom_t type, const Items& items) const {
    xcb_change_property(x(), XCB_PROP_MODE_REPLACE, window, property, type, 8 * sizeof(items[0]),
                        static_cast<std::uint32_t>(items.size()), items.data());
  }

  void serve() {
    while (const Owned<xcb_generic_event_t> event{xcb_wait_for_event(x()), std::free}) {
      const int kind = event->response_type & 0x7F;
      if (kind == XCB_SELECTION_REQUEST) {
        answer(*reinterpret_cast<const xcb_selection_request_event_t*>(event.get()));
      } else if (kind == XCB_PROPERTY_NOTIFY) {
        send_next_piece(*reinterpret_cast<const xcb_property_notify_event_t*>(event.get()));
      } else if (kind == XCB_DESTROY_NOTIFY) {
        const auto gone = reinterpret_cast<const xcb_destroy_notify_event_t*>(event.get())->window;
        if (gone == window_) return;
        std::erase_if(unsent_, [gone](const auto& paste) { return paste.first.first == gone; });
      }
      xcb_flush(x());
    }
  }

  /// Puts the target in the requestor's property, if it is one that we have.
  bool convert(xcb_window_t requestor, xcb_atom_t target, xcb_atom_t property) {
    if (target == targets_) {
      put(requestor, property, XCB_ATOM_ATOM, std::array{targets_, timestamp_, multiple_, image_});
    } else if (target == timestamp_) {
      put(requestor, property, XCB_ATOM_INTEGER, std::array{owned_since_});
    } else if (target == image_ && png_.size() <= piece_size) {
      put(requestor, property, image_, png_);
    } else if (target == image_) {
      xcb_change_window_attributes(x(), requestor, XCB_CW_EVENT_MASK, &watched_events);
      put(requestor, property, incr_, std::array{static_cast<std::uint32_t>(png_.size())});
      unsent_[{requestor, property}] = png_;
    } else {
      return false;
    }
    return true;
  }

  /// The property lists pairs of a target and a property. Those that we lack are struck out.
  bool convert_several(xcb_window_t requestor, xcb_atom_t property) {
    const auto request =
        xcb_get_property(x(), 0, requestor, property, XCB_GET_PROPERTY_TYPE_ANY, 0, piece_size / 4);
    const Owned<xcb_get_property_reply_t> list(xcb_get_property_reply(x(), request, nullptr),
                                               std::free);
    if (!list || list->format != 32) return false;
    const std::span atoms(static_cast<xcb_atom_t*>(xcb_get_property_value(list.get())),
                          list->value_len);
    for (std::size_t pair = 0; pair + 1 < atoms.size(); pair += 2) {
      if (!convert(requestor, atoms[pair], atoms[pair + 1])) atoms[pair] = XCB_NONE;
    }
    put(requestor, property, list->type, atoms);
    return true;
  }

  /// The requestor asks for each piece by deleting the last. An empty one ends the picture.
  void send_next_piece(const xcb_property_notify_event_t& change) {
    const auto paste = unsent_.find({change.window, change.atom});
    if (change.state != XCB_PROPERTY_DELETE || paste == unsent_.end()) return;
    const std::string_view piece = paste->second.substr(0, piece_size);
    put(change.window, change.atom, image_, piece);
    paste->second.remove_prefix(piece.size());
    if (piece.empty()) unsent_.erase(paste);
  }

  void answer(const xcb_selection_request_event_t& request) {
    xcb_atom_t property = request.property != XCB_NONE ? request.property : request.target;
    const bool too_early = request.time != XCB_CURRENT_TIME &&
                           static_cast<std::int32_t>(request.time - owned_since_) < 0;
    const bool converted =
        !too_early &&
        (request.target == multiple_ ? convert_several(request.requestor, property)
                                     : convert(request.requestor, request.target, property));
    if (!converted) property = XCB_NONE;
    // Every event is sent as 32 bytes, which is more than this one has.
    const struct {
      xcb_selection_notify_event_t event;
      std::array<char, 32> padding{};
    } notice{{XCB_SELECTION_NOTIFY, 0, 0, request.time, request.requestor, request.selection,
              request.target, property}};
    xcb_send_event(x(), 0, request.requestor, XCB_EVENT_MASK_NO_EVENT,
                   reinterpret_cast<const char*>(&notice));
  }

  std::string png_;
  std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_{
      xcb_connect(nullptr, nullptr), xcb_disconnect};
  xcb_window_t window_ = XCB_NONE;
  xcb_atom_t targets_ = atom("TARGETS");
  xcb_atom_t timestamp_ = atom("TIMESTAMP");
  xcb_atom_t multiple_ = atom("MULTIPLE");
  xcb_atom_t incr_ = atom("INCR");
  xcb_atom_t image_ = atom("image/png");
  xcb_timestamp_t owned_since_ = XCB_CURRENT_TIME;
  /// What is left of each paste that goes in pieces, by the requestor's window and property.
  std::map<std::pair<xcb_window_t, xcb_atom_t>, std::string_view> unsent_;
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

}  // namespace hitbox::platform
