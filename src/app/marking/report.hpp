#pragma once

#include <string>

#include "app/marking/class_results.hpp"
#include "platform/platform.hpp"

namespace hitbox::app {

/// Writes NAME.html, NAME-marks.csv, and a page for each student in NAME-feedback/. In a browser
/// they are all in NAME.zip. Gives the path of the one to open. With a `site`, topics have links to
/// it. No file is touched until all are made. Throws `Error`.
Job<platform::Path> write_report(platform::Platform platform, platform::Path path,
                                 ClassResults results, std::string site);

}  // namespace hitbox::app
