#include "platform/desktop/clipboard.hpp"

#include <cstdlib>
#include <memory>
#include <random>
#include <span>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <xcb/xcb.h>

#include "support/display.hpp"

namespace hitbox::test {
namespace {

/// Asks for the clipboard in ways that xclip cannot.
class Requestor {
 public:
  Requestor() {
    xcb_create_window(x(), 0, window_, xcb_setup_roots_iterator(xcb_get_setup(x())).data->root, 0,
                      0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY, XCB_COPY_FROM_PARENT, 0, nullptr);
  }

  xcb_atom_t atom(const std::string& name) const {
    const auto size = static_cast<std::uint16_t>(name.size());
    return owned(xcb_intern_atom_reply(x(), xcb_intern_atom(x(), 0, size, name.data()), nullptr))
        ->atom;
  }

  /// Whether the owner agreed. `pairs` are first put in the property "answer".
  bool ask(const std::string& target, xcb_timestamp_t time,
           std::span<const xcb_atom_t> pairs = {}) const {
    xcb_change_property(x(), XCB_PROP_MODE_REPLACE, window_, atom("answer"), atom("ATOM_PAIR"), 32,
                        static_cast<std::uint32_t>(pairs.size()), pairs.data());
    xcb_convert_selection(x(), window_, atom("CLIPBOARD"), atom(target), atom("answer"), time);
    xcb_flush(x());
    const auto event = owned(xcb_wait_for_event(x()));
    return reinterpret_cast<xcb_selection_notify_event_t*>(event.get())->property != XCB_NONE;
  }

  std::vector<std::uint32_t> words_in(const std::string& property) const {
    const auto request = xcb_get_property(x(), 0, window_, atom(property), XCB_ATOM_ANY, 0, 99);
    const auto reply = owned(xcb_get_property_reply(x(), request, nullptr));
    const auto* first = static_cast<std::uint32_t*>(xcb_get_property_value(reply.get()));
    return {first, first + xcb_get_property_value_length(reply.get()) / 4};
  }

 private:
  template <typename Reply>
  static std::unique_ptr<Reply, decltype(&std::free)> owned(Reply* reply) {
    return {reply, std::free};
  }
  xcb_connection_t* x() const { return connection_.get(); }

  std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_{
      xcb_connect(nullptr, nullptr), xcb_disconnect};
  xcb_window_t window_ = xcb_generate_id(x());
};

}  // namespace

TEST_CASE("the clipboard tells when it was taken, and gives several targets at once") {
  const Display display(64, 64);
  display.enter();
  platform::Clipboard clipboard;
  clipboard.copy_png("AAAA");
  const Requestor other;
  REQUIRE(other.ask("TIMESTAMP", XCB_CURRENT_TIME));
  const std::uint32_t taken = other.words_in("answer").at(0);
  CHECK(other.ask("image/png", taken));
  CHECK_FALSE(other.ask("image/png", taken - 1));

  std::vector pairs{other.atom("image/png"), other.atom("a"),         other.atom("STRING"),
                    other.atom("b"),         other.atom("TIMESTAMP"), other.atom("c")};
  REQUIRE(other.ask("MULTIPLE", taken, pairs));
  pairs[2] = XCB_NONE;
  CHECK(other.words_in("answer") == pairs);
  CHECK(other.words_in("a") == std::vector{0x41414141U});
  CHECK(other.words_in("c") == std::vector{taken});
}

TEST_CASE("another program pastes the picture that was copied last") {
  const Display display(64, 64);
  display.enter();
  const auto paste = [&](const std::string& type) {
    return run_program(display.with({tool("xclip"), "-selection", "clipboard", "-o", "-t", type}));
  };
  // More than an X server takes in any one request.
  std::string large(17'000'000, ' ');
  std::mt19937 random(3);
  for (char& byte : large) byte = static_cast<char>(random());

  platform::Clipboard clipboard;
  clipboard.copy_png("first");
  CHECK(paste("TARGETS").out == "TARGETS\nTIMESTAMP\nMULTIPLE\nimage/png\n");
  CHECK(paste("image/png").out == "first");
  CHECK(paste("UTF8_STRING").status != 0);
  clipboard.copy_png(large);
  CHECK((paste("image/png").out == large));
}

}  // namespace hitbox::test
