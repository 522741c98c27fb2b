#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "scene/code/call.hpp"
#include "script/machine.hpp"

namespace {

using hitbox::script::Datum;
namespace geometry = hitbox::geometry;
namespace scene = hitbox::scene;
namespace script = hitbox::script;

constexpr script::Limits small_limits{300'000, 2 * hitbox::megabyte, 60, 2'000};

void require(bool holds) {
  if (!holds) std::abort();
}

/// A run that reaches a limit may do so an instruction sooner or later when it is traced.
void require_same(const script::Outcome& a, const script::Outcome& b) {
  if (a.hit_limit || b.hit_limit) return;
  require(a.output == b.output && repr(a.result) == repr(b.result));
  require(a.error.has_value() == b.error.has_value());
  if (a.error)
    require(a.error->place() == b.error->place() && a.error->message() == b.error->message());
}

script::Outcome script_outcome(const script::Program& program, bool traced, hitbox::Work slice) {
  script::Machine machine(program, nullptr, {traced, small_limits});
  machine.start_script();
  while (!machine.run(slice)) {
  }
  return machine.outcome();
}

void browse(const script::Trace& trace) {
  for (std::size_t step = 0; step < trace.steps().size(); step += 1 + step / 16) {
    const script::Step& at = trace.steps()[step];
    trace.frame(at.frame);
    trace.skipped(step);
    trace.globals(at.module, step);
    for (const auto operand : trace.origin(at.value).operands) trace.origin(operand);
    for (const auto& variable : trace.variables(at.frame, step))
      repr(trace.value(variable.value, step));
    repr(trace.value_at(step));
  }
}

void call_on_bodies(const script::Program& program, script::Entry entry) {
  const scene::Scene start{{{"a", "", geometry::Sprite{1, 2, geometry::Pixels(3, 2, true)}},
                            {"b", "", geometry::Polygon{{{0, 0}, {4, 0}, {0, 2.5}}}, {1, -2}}},
                           {}};
  const script::Data arguments{Datum::host(0), Datum::host(1)};
  scene::Call plain(program, entry, start, arguments, {false, small_limits});
  scene::Call traced(program, entry, start, arguments, {true, small_limits});
  const script::Outcome first = plain.finish();
  require_same(first, traced.finish());
  browse(*traced.trace());
  if (!traced.trace()->truncated() && !traced.outcome().error) {
    require(traced.scene_at(traced.trace()->steps().size()).bodies == traced.scene().bodies);
  }
  plain.restart_with(0, {1, 2});
  require_same(first, plain.finish());
}

}  // namespace

/// Any bytes give an `Error`, or code that does the same whether traced, sliced or run again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::optional<script::Program> program;
  script::Entry entry;
  try {
    program.emplace(script::Source{"fuzz.py", std::string(data, data + size)});
    require_same(script_outcome(*program, false, small_limits.work),
                 script_outcome(*program, true, 50));
    entry = program->entry("f", 2);
  } catch (const hitbox::Error&) {
    return 0;
  }
  call_on_bodies(*program, entry);
  return 0;
}
