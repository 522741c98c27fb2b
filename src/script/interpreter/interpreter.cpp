#include "script/interpreter/interpreter.hpp"

#include <algorithm>

#include "script/runtime/copying.hpp"
#include "script/tracing/recorder.hpp"

namespace hitbox::script {
namespace {

/// The innermost loop round a node in its own function, if there is one.
syntax::NodeId loop_round(const syntax::Module& module, syntax::NodeId node) {
  while (node != syntax::no_node && !module.is_loop(node)) {
    node = module.is<syntax::Function>(node) ? syntax::no_node : module[node].parent;
  }
  return node;
}

}  // namespace

std::span<Value> Interpreter::begin(const Value& function, std::size_t argument_count,
                                    int depth_limit) {
  top_ = activations_.data();
  tasks_.clear();
  deepest_ = top_ + depth_limit;
  driver_.instructions[0].c = static_cast<Register>(argument_count);
  driver_.register_count = static_cast<std::uint32_t>(argument_count + 1);
  *top_ = {&driver_, driver_.instructions.data(), stack_.data(), Activation::Role::Function};
  reserve_stack(driver_.register_count);
  stack_[0] = function;
  halted_ = false;
  last_return_ = nullptr;
  return {stack_.data() + 1, argument_count};
}

bool Interpreter::run(Work until, Recorder* recorder) {
  recorder_ = recorder;
  uncaught_site_.reset();
  try {
    return run_catching(until);
  } catch (const LimitError& error) {
    throw LimitError(stop_at(site_of_fault(runtime_.meter.is_over_limit())), error.message());
  } catch (const Error& error) {
    throw Error(stop_at(uncaught_site_ ? uncaught_site_ : site_of_fault(false)), error.message());
  }
}

bool Interpreter::run_catching(Work until) {
  for (;;) {
    try {
      while (!halted_ && resume(until)) run_until_interrupted();
      return halted_;
    } catch (const Error& error) {
      if (!can_catch(error)) throw;
      raise(exception_for(error));
    }
  }
}

/// Does what is needed between instructions, and tells whether there is time for more.
bool Interpreter::resume(Work until) {
  Meter& meter = runtime_.meter;
  if (meter.is_over_limit()) Meter::fail();
  if (runtime_.paused) return false;
  if (runtime_.heap.wants_collection()) collect_garbage();
  meter.grant(until - meter.spent());
  return meter.has_fuel();
}

std::size_t Interpreter::stack_in_use() const {
  std::size_t used = 0;
  for (const Activation& activation : calls()) {
    used = std::max(used, offset_of(activation.registers) + activation.code->register_count);
  }
  return used;
}

void Interpreter::copy_from(const Interpreter& other, Copier& copy) {
  stack_.assign(other.stack_.size(), {});
  std::ranges::transform(std::span(other.stack_).first(other.stack_in_use()), stack_.begin(),
                         std::ref(copy));
  driver_ = other.driver_;
  top_ = std::ranges::copy(other.calls(), activations_.data()).out - 1;
  for (Activation& activation : std::span(activations_.data(), top_ + 1))
    activation.registers = stack_.data() + other.offset_of(activation.registers);
  activations_[0].code = &driver_;
  activations_[0].next = driver_.instructions.data() +
                         (other.activations_[0].next - other.driver_.instructions.data());
  deepest_ = activations_.data() + (other.deepest_ - other.activations_.data());
  halted_ = other.halted_;
  tasks_ = other.tasks_;
  for (Task& task : tasks_) {
    for (Value& text : task.texts) text = copy(text);
    if (!task.detour) continue;
    for (Value* part :
         {&task.detour->subject, &task.detour->method, &task.detour->sought, &task.detour->into})
      *part = copy(*part);
  }
}

void Interpreter::collect_garbage() {
  const std::size_t used = stack_in_use();
  // A call does not clear its registers, so none may be left pointing at what is about to be freed.
  std::ranges::fill(std::span(stack_).subspan(used), Value{});
  Heap& heap = runtime_.heap;
  heap.mark(std::span(stack_).first(used));
  heap.mark(runtime_.globals);
  heap.mark(kept_);
  for (const Task& task : tasks_) {
    heap.mark(task.texts);
    if (task.detour) heap.mark(task.detour->subject);
  }
  runtime_.host.mark_values();
  heap.sweep();
}

/// Work runs out between instructions, where the next one shows which loop is running.
std::optional<Site> Interpreter::site_of_fault(bool is_out_of_work) const {
  std::optional<Site> innermost;
  for (const Activation* activation = top_; activation != activations_.data(); --activation) {
    const Code& code = *activation->code;
    if (code.nodes.empty()) continue;
    const bool looks_ahead = is_out_of_work && activation == top_;
    const bool has_begun = activation->next != code.instructions.data();
    const syntax::NodeId node =
        code.node_of(activation->next - (has_begun && !looks_ahead ? 1 : 0));
    const syntax::Module& module = runtime_.program.modules[code.site.module];
    if (module.is_library) continue;
    const Site site{code.site.module, node};
    if (node == syntax::no_node || !is_out_of_work) return innermost.value_or(site);
    if (const auto loop = loop_round(module, node); loop != syntax::no_node)
      return Site{site.module, loop};
    if (!innermost) innermost = site;
  }
  return innermost;
}

/// Tells any recorder of an error, and gives its place.
Place Interpreter::stop_at(std::optional<Site> site) const {
  if (!site) return {};
  if (recorder_ != nullptr) recorder_->add_error({activations_.data(), top_ + 1}, *site);
  return runtime_.program.modules[site->module].place(site->node);
}

Value Interpreter::closure(int function, std::span<const Value> items) {
  auto& made = runtime_.heap.make<Closure>(Type::Closure);
  made.code = &image_[function];
  runtime_.heap.assign(made.items, items);
  return Value::of(&made);
}

}  // namespace hitbox::script
