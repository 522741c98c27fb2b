#pragma once

#include <memory>

#include "platform/platform.hpp"
#include "platform/web/page_files.hpp"

namespace hitbox::platform {

/// A page in a browser, which has no threads. `host` is the `Host` of web/types.d.ts.
Platform page(const emscripten::val& host, std::shared_ptr<PageFiles> files);

}  // namespace hitbox::platform
