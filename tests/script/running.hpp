#pragma once

#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "script/machine.hpp"

namespace hitbox::test {

struct Ran {
  script::Outcome outcome;
  Work work = 0;
  int slices = 0;
  std::optional<script::Trace> trace;

  /// What it printed, and then "failed at line N" if it did.
  std::string transcript() const;
  /// The whole of its error, or nothing.
  std::string error() const { return outcome.error ? outcome.error->what() : ""; }
};

constexpr Work unsliced = std::numeric_limits<Work>::max();

/// Runs a script from a file named "code.py". A fault in compiling it is an outcome too.
Ran run_script(const std::string& code, const script::MachineOptions& options = {},
               Work slice = unsliced);
Ran run_source(const script::Source& source, const script::MachineOptions& options = {},
               Work slice = unsliced, const script::Resolver& resolver = {});
/// Calls the function `f`.
Ran run_function(const std::string& code, const script::Data& arguments = {},
                 const script::MachineOptions& options = {}, const script::Resolver& resolver = {});

/// The transcript of each script under CPython.
std::vector<std::string> cpython_transcripts(const std::vector<std::string>& scripts);

}  // namespace hitbox::test
