#ifdef HITBOX_PORTAL

#include "platform/desktop/portal.hpp"

#include <cstdlib>

#include <catch2/catch_test_macros.hpp>
#include <dbus/dbus.h>

#include "support/desktop.hpp"

namespace hitbox::test {
namespace {

void send_response(DBusConnection* bus, DBusMessage* call, dbus_uint32_t code, const char* uri) {
  DBusMessage* signal =
      dbus_message_new_signal("/request", "org.freedesktop.portal.Request", "Response");
  dbus_message_set_destination(signal, dbus_message_get_sender(call));
  std::array<DBusMessageIter, 5> at{};
  const char* key = "uris";
  dbus_message_iter_init_append(signal, at.data());
  dbus_message_iter_append_basic(at.data(), DBUS_TYPE_UINT32, &code);
  dbus_message_iter_open_container(at.data(), DBUS_TYPE_ARRAY, "{sv}", &at[1]);
  dbus_message_iter_open_container(&at[1], DBUS_TYPE_DICT_ENTRY, nullptr, &at[2]);
  dbus_message_iter_append_basic(&at[2], DBUS_TYPE_STRING, static_cast<void*>(&key));
  dbus_message_iter_open_container(&at[2], DBUS_TYPE_VARIANT, "as", &at[3]);
  dbus_message_iter_open_container(&at[3], DBUS_TYPE_ARRAY, "s", &at[4]);
  dbus_message_iter_append_basic(&at[4], DBUS_TYPE_STRING, static_cast<void*>(&uri));
  for (std::size_t level = 4; level > 0; --level)
    dbus_message_iter_close_container(&at.at(level - 1), &at.at(level));
  dbus_connection_send(bus, signal, nullptr);
  dbus_connection_flush(bus);
  dbus_message_unref(signal);
}

TEST_CASE("a portal is never waited for, and its choice, failure or absence is reported") {
  using enum platform::FileAnswer::Outcome;
  const TemporaryFolder folder;
  const std::string address = "unix:path=" + folder / "bus";
  const std::string config = folder.write("bus.conf", "<busconfig><listen>" + address + R"(</listen>
    <policy context="default"><allow own="*"/><allow send_type="*"/><allow receive_type="*"/></policy>
    </busconfig>)");
  // It comes with the library, and so lies beside the compiler.
  const Process daemon({std::filesystem::path(compiler()).replace_filename("dbus-daemon"),
                        "--nofork", "--print-address", "--config-file=" + config});
  REQUIRE(comes_true([&] { return !daemon.out().empty(); }));
  dbus_shutdown();  // It remembers the last address.
  setenv("DBUS_SESSION_BUS_ADDRESS", address.c_str(), 1);

  DBusConnection* portal = dbus_bus_get_private(DBUS_BUS_SESSION, nullptr);
  REQUIRE(portal != nullptr);
  const auto answer_to = [&](dbus_uint32_t code) {
    platform::PortalDialog dialog(
        {platform::FileRequest::Purpose::Save, "Save", ".toml", "caf\xE9.toml", "/\xE9"});
    std::optional<platform::FileAnswer> answer;
    // The portal is on this thread too, so a dialog that waited for it would never end.
    REQUIRE(comes_true([&] {
      answer = dialog.poll();
      dbus_connection_read_write(portal, 0);
      while (DBusMessage* message = dbus_connection_pop_message(portal)) {
        if (dbus_message_has_member(message, "SaveFile") != 0) {
          CHECK(dbus_message_has_signature(message, "ssa{sv}"));
          send_response(portal, message, code, "file:///a%20b/caf%E9.toml");
        }
        dbus_message_unref(message);
      }
      return answer.has_value();
    }));
    return *answer;
  };
  CHECK(answer_to(0).outcome == NoDialog);
  dbus_bus_request_name(portal, "org.freedesktop.portal.Desktop", 0, nullptr);
  CHECK(answer_to(0).path == "/a b/caf\xE9.toml");
  CHECK(answer_to(1).outcome == Cancelled);
  CHECK(answer_to(2).outcome == Failed);

  dbus_connection_close(portal);
  dbus_connection_unref(portal);
  dbus_shutdown();
  setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
}

}  // namespace
}  // namespace hitbox::test

#endif
