#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "app/actions/links.hpp"
#include "app/actions/pages.hpp"
#include "app/sharing/packing.hpp"

/// Any text opens some page. Checksums would keep the fuzzer out of the packed fields, so whatever
/// follows a `^` is packed for it.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace hitbox::app;
  std::string text(reinterpret_cast<const char*>(data), size);
  if (const std::size_t mark = text.find('^'); mark != std::string::npos)
    text = text.substr(0, mark) + packed_for_link(text.substr(mark + 1)) + "&v=1";

  static const App first = start_app({}, {});
  const hitbox::platform::Platform empty;
  const auto store = std::make_shared<hitbox::store::WorkStore>(empty);
  // The course is shared, so that its lessons are read only once.
  App app{empty,
          store,
          SavedSession(store),
          {},
          hitbox::tasks::Progress(store),
          WorkingDeck(empty.files, store),
          first.course,
          Workbench(first.setup())};
  show_page(app, {first.setup()});
  open_link(app, text);
  if (!read_link(moment_address(app)).fault.empty()) std::abort();
  if (!store->files_in("progress/").empty() || !store->files_in("scenes/").empty()) std::abort();
  return 0;
}
