// The protocol is org.freedesktop.portal.FileChooser, from the xdg-desktop-portal documentation.

#include "platform/desktop/portal.hpp"

#ifdef HITBOX_PORTAL

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include <dbus/dbus.h>
#include <fmt/format.h>

#include "platform/file_names.hpp"

namespace hitbox::platform {
namespace {

constexpr const char* portal_name = "org.freedesktop.portal.Desktop";
constexpr const char* request_interface = "org.freedesktop.portal.Request";

using BusMessage = std::unique_ptr<DBusMessage, decltype(&dbus_message_unref)>;

/// Appends values to a message, or to a container within one.
class BusWriter {
 public:
  explicit BusWriter(DBusMessage* message) { dbus_message_iter_init_append(message, &at_); }

  void add(int type, const auto& value) {
    dbus_message_iter_append_basic(&at_, type, static_cast<const void*>(&value));
  }
  /// D-Bus ends the program if it is given text that is not UTF-8.
  void add_text(std::string_view text) { add(DBUS_TYPE_STRING, readable(text).c_str()); }

  void nest(int type, const char* signature, const auto& fill) {
    BusWriter inner;
    dbus_message_iter_open_container(&at_, type, signature, &inner.at_);
    fill(inner);
    dbus_message_iter_close_container(&at_, &inner.at_);
  }
  void add_option(std::string_view key, const char* signature, const auto& fill) {
    nest(DBUS_TYPE_DICT_ENTRY, nullptr, [&](BusWriter& entry) {
      entry.add_text(key);
      entry.nest(DBUS_TYPE_VARIANT, signature, fill);
    });
  }

 private:
  BusWriter() = default;

  DBusMessageIter at_{};
};

void add_filter(BusWriter& filters, const std::string& extension) {
  std::string any_case = "*.";
  for (const char letter : extension.substr(1))
    any_case += {'[', letter, static_cast<char>(letter - 'a' + 'A'), ']'};
  filters.nest(DBUS_TYPE_STRUCT, nullptr, [&](BusWriter& filter) {
    filter.add_text("*" + extension);
    filter.nest(DBUS_TYPE_ARRAY, "(us)", [&](BusWriter& patterns) {
      patterns.nest(DBUS_TYPE_STRUCT, nullptr, [&](BusWriter& pattern) {
        pattern.add(DBUS_TYPE_UINT32, dbus_uint32_t{0});
        pattern.add_text(any_case);
      });
    });
  });
}

void add_options(BusWriter& options, const FileRequest& request) {
  options.add_option("current_folder", "ay", [&](BusWriter& value) {
    value.nest(DBUS_TYPE_ARRAY, "y", [&](BusWriter& bytes) {
      for (const char byte : request.folder.string() + '\0') bytes.add(DBUS_TYPE_BYTE, byte);
    });
  });
  if (request.purpose == FileRequest::Purpose::Save)
    options.add_option("current_name", "s",
                       [&](BusWriter& value) { value.add_text(request.name); });
  if (request.purpose == FileRequest::Purpose::Folder) {
    options.add_option("directory", "b",
                       [](BusWriter& value) { value.add(DBUS_TYPE_BOOLEAN, dbus_bool_t{1}); });
  }
  if (request.extension.empty()) return;
  options.add_option("filters", "a(sa(us))", [&](BusWriter& value) {
    value.nest(DBUS_TYPE_ARRAY, "(sa(us))",
               [&](BusWriter& filters) { add_filter(filters, request.extension); });
  });
}

DBusMessageIter inside(DBusMessageIter container) {
  DBusMessageIter first;
  dbus_message_iter_recurse(&container, &first);
  return first;
}

bool is_of_type(DBusMessageIter at, int type) {
  return dbus_message_iter_get_arg_type(&at) == type;
}

std::string_view text_at(DBusMessageIter at) {
  const char* text = "";
  if (is_of_type(at, DBUS_TYPE_STRING)) dbus_message_iter_get_basic(&at, static_cast<void*>(&text));
  return text;
}

FileAnswer answer_in(DBusMessage* response) {
  using enum FileAnswer::Outcome;
  if (dbus_message_has_signature(response, "ua{sv}") == 0) return {Failed};
  DBusMessageIter at;
  dbus_message_iter_init(response, &at);
  dbus_uint32_t code = 0;
  dbus_message_iter_get_basic(&at, &code);
  if (code != 0) return {code == 1 ? Cancelled : Failed};
  dbus_message_iter_next(&at);
  for (at = inside(at); is_of_type(at, DBUS_TYPE_DICT_ENTRY); dbus_message_iter_next(&at)) {
    DBusMessageIter field = inside(at);
    if (text_at(field) != "uris") continue;
    dbus_message_iter_next(&field);
    if (!is_of_type(inside(field), DBUS_TYPE_ARRAY)) continue;
    if (const auto path = path_in_uri(text_at(inside(inside(field))))) return {Chosen, *path};
  }
  return {Failed};
}

bool says_there_is_no_chooser(DBusMessage* error) {
  return std::ranges::any_of(
      std::array{DBUS_ERROR_SERVICE_UNKNOWN, DBUS_ERROR_NAME_HAS_NO_OWNER,
                 DBUS_ERROR_UNKNOWN_METHOD, DBUS_ERROR_UNKNOWN_INTERFACE},
      [&](const char* name) { return dbus_message_is_error(error, name) != 0; });
}

}  // namespace

PortalDialog::PortalDialog(const FileRequest& request) {
  // A connection of its own: all that arrives is for this request, and closing it ends the dialog.
  DBusConnection* bus = dbus_bus_get_private(DBUS_BUS_SESSION, nullptr);
  if (bus == nullptr) return;
  bus_.reset(bus, [](DBusConnection* open) {
    dbus_connection_close(open);
    dbus_connection_unref(open);
  });
  dbus_connection_set_exit_on_disconnect(bus, 0);
  const std::string responses =
      fmt::format("type='signal',sender='{}',interface='{}'", portal_name, request_interface);
  dbus_bus_add_match(bus, responses.c_str(), nullptr);
  const BusMessage call(
      dbus_message_new_method_call(
          portal_name, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser",
          request.purpose == FileRequest::Purpose::Save ? "SaveFile" : "OpenFile"),
      dbus_message_unref);
  BusWriter arguments(call.get());
  arguments.add_text("");
  arguments.add_text(request.title);
  arguments.nest(DBUS_TYPE_ARRAY, "{sv}",
                 [&](BusWriter& options) { add_options(options, request); });
  dbus_connection_send(bus, call.get(), &call_);
}

std::optional<FileAnswer> PortalDialog::poll() {
  using enum FileAnswer::Outcome;
  if (!bus_) return FileAnswer{NoDialog};
  const bool connected = dbus_connection_read_write(bus_.get(), 0) != 0;
  while (const BusMessage message{dbus_connection_pop_message(bus_.get()), dbus_message_unref}) {
    if (dbus_message_is_signal(message.get(), request_interface, "Response") != 0)
      return answer_in(message.get());
    if (dbus_message_get_type(message.get()) == DBUS_MESSAGE_TYPE_ERROR &&
        dbus_message_get_reply_serial(message.get()) == call_) {
      return FileAnswer{says_there_is_no_chooser(message.get()) ? NoDialog : Failed};
    }
  }
  return connected ? std::nullopt : std::optional(FileAnswer{Failed});
}

}  // namespace hitbox::platform

#else

namespace hitbox::platform {

PortalDialog::PortalDialog(const FileRequest& /*request*/) {}

std::optional<FileAnswer> PortalDialog::poll() { return FileAnswer{FileAnswer::Outcome::NoDialog}; }

}  // namespace hitbox::platform

#endif
