#include <algorithm>
#include <array>
#include <utility>

#include "base/assert.hpp"
#include "script/interpreter/interpreter.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"

// Generators, and the small programs through which built-in functions run the code's own.

namespace hitbox::script {
namespace {

constexpr Work detour_work = 100;
constexpr Register helper_turn_work = 12;

// The registers of a helper. After its source comes the position in that.
constexpr Register helper_source = 0;
constexpr Register helper_results = 2;
constexpr Register helper_given = 3;  ///< A function to call, or an item to look for.
constexpr Register helper_callee = 4;
constexpr Register helper_item = 5;

/// Runs `body` for each item of the source, and gives the results.
Code helper_loop(std::vector<Instruction> body) {
  const auto size = static_cast<std::int32_t>(body.size());
  body.insert(body.begin(), {.op = Op::Jump, .d = size});
  body.push_back({Op::Next, 0, helper_item, helper_source, helper_turn_work, -size - 1});
  body.push_back({.op = Op::Return, .a = helper_results});
  return {.instructions = std::move(body), .register_count = helper_item + 1};
}

struct HelperCodes {
  static constexpr Instruction keep_item{Op::Append, 0, helper_results, helper_item};

  Code all_items = helper_loop({keep_item});
  Code first_item = helper_loop({keep_item, {.op = Op::Return, .a = helper_results}});
  Code first_match =
      helper_loop({{Op::JumpIfEqual, false, std::to_underlying(syntax::CompareOperator::Equal),
                    helper_item, helper_given, 2},
                   keep_item,
                   {.op = Op::Return, .a = helper_results}});
  Code call_on_each = helper_loop({{Op::Move, 0, helper_callee, helper_given},
                                   {Op::Call, 0, helper_item, helper_callee, 1},
                                   keep_item});
};

const HelperCodes& helper_codes() {
  static const HelperCodes codes;
  return codes;
}

}  // namespace

void Interpreter::suspend() {
  auto& generator = runtime_.heap.make<Generator>(Type::Generator);
  generator.code = top_->code;
  generator.resume_at = top_->next;
  {
    const auto unmetered = runtime_.meter.unmetered();  // Traced code has more registers.
    runtime_.heap.assign<Value>(generator.items, {top_->registers, top_->code->register_count});
  }
  return_with(Value::of(&generator));
}

void Interpreter::resume_generator(Generator& generator) {
  constexpr Work resuming_work = 20;
  if (generator.running) fail(Fault::Kind::Value, "a generator cannot loop over itself.");
  runtime_.meter.burn(resuming_work + std::ssize(generator.code->variables));
  const std::size_t first = offset_of(top_->registers) + top_->code->register_count + 1;
  push(*generator.code, first, Activation::Role::Generator);
  top_->next = generator.resume_at;
  top_->registers[-1] = Value::of(&generator);
  std::ranges::copy(generator.items, top_->registers);
  generator.running = true;
}

void Interpreter::yield(Value item) {
  auto& generator = top_->registers[-1].as<Generator>();
  std::copy_n(top_->registers, generator.items.size, generator.items.data);
  generator.resume_at = top_->next;
  generator.running = false;
  --top_;
  take_turn(top_->current(), item);
}

void Interpreter::start_helper(const Code& code, const Value& source, const Value& given,
                               Task task) {
  const std::array arguments{source, Value::integer(first_position(runtime_, source)),
                             Value::of(&runtime_.sequence(Type::List)), given};
  const std::size_t caller_end = offset_of(top_->registers) + top_->code->register_count;
  push(code, std::max<std::size_t>(caller_end, task.site.first + task.site.count),
       Activation::Role::Helper);
  std::ranges::copy(arguments, top_->registers);
  task.keywords = spread_keywords_;
  tasks_.push_back(std::move(task));
}

void Interpreter::start_detour(const Detour& detour, Task task) {
  runtime_.meter.burn(detour_work);
  task.detour = detour;
  const HelperCodes& codes = helper_codes();
  if (!detour.method.is_set()) {
    const Code& code = detour.sought.is_set() ? codes.first_match
                       : detour.one_item      ? codes.first_item
                                              : codes.all_items;
    start_helper(code, detour.subject, detour.sought, std::move(task));
    if (detour.into.is_set()) top_->registers[helper_results] = detour.into;
    return;
  }
  const Value subjects = Value::of(&runtime_.sequence(Type::Tuple, {&detour.subject, 1}));
  start_helper(codes.call_on_each, subjects, detour.method, std::move(task));
}

/// The items are put in a list first, since the function will go through them again.
void Interpreter::start_keys(const Native& native, CallSite site, const Value& key) {
  const Arguments arguments = arguments_at(site);
  Value& items = arguments[0];
  if (arguments.size() > 1) {
    const Value all = Value::of(&runtime_.sequence(Type::Tuple, arguments.positional));
    return start_helper(helper_codes().call_on_each, all, key, {&native, site});
  }
  if (items.is(Type::Generator)) {
    return start_helper(helper_codes().all_items, items, {}, {&native, site});
  }
  if (!items.is_sequence()) items = Value::of(&collect(runtime_, items));
  start_helper(helper_codes().call_on_each, items, key, {&native, site});
}

void Interpreter::finish_task(const Value& result) {
  HITBOX_ASSERT(!tasks_.empty());
  Task task = std::move(tasks_.back());
  tasks_.pop_back();
  spread_keywords_ = task.keywords;
  if (!task.detour) {
    const Arguments arguments = arguments_at(task.site);
    Value& key = *arguments.named("key");
    if (arguments.size() == 1 && arguments[0].is(Type::Generator)) {
      arguments[0] = result;
      return start_keys(*task.native, task.site, key);
    }
    key = result;
  } else if (task.detour->method.is_set()) {
    task.texts.push_back(items_of(result)[0]);
  } else if (!task.detour->into.is_set()) {
    auto& generator = task.detour->subject.as<Generator>();
    generator.backlog = &result.as<Sequence>();
    generator.served = 0;
  }
  if (task.native != nullptr) return finish_native(*task.native, task.site, task.texts);
  attempt(top_->current(), task.texts);
}

}  // namespace hitbox::script
