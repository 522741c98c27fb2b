#include <array>
#include <utility>

#include "base/utf8.hpp"
#include "script/interpreter/interpreter.hpp"
#include "script/interpreter/name_faults.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/formatting.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/operators.hpp"
#include "script/runtime/printing.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

Value joined(Runtime& runtime, std::span<const Value> strings) {
  if (strings.size() == 1) return strings[0];
  std::string text;
  for (const Value& string : strings) {
    runtime.heap.require(text.size() + text_of(string).size());
    text += text_of(string);
  }
  return runtime.string(text);
}

Value formatted(Runtime& runtime, const Value& value, char conversion, std::string_view spec) {
  if (value.is(Type::String) && conversion != 'r' && spec.empty()) return value;
  return runtime.string(format_field(runtime, value, conversion, spec));
}

Value call_intrinsic(Runtime& runtime, const Instruction& i, const Value* r) {
  const bool has_two = i.c != no_register;
  std::array arguments{r[i.b], has_two ? r[i.c] : Value{}};
  const auto& native = runtime.program.constants[i.d].as<Native>();
  return native.run(runtime, {std::span(arguments).first(has_two ? 2 : 1), {}});
}

[[noreturn]] void fail_assertion(Runtime& runtime, const Value* message) {
  constexpr std::size_t longest = 1'000;
  if (message == nullptr) fail(Fault::Kind::Assertion, "this `assert` is not true.");
  throw Fault(Fault::Kind::Assertion,
              fmt::format("This `assert` is not true: {}",
                          first_characters(str_of(runtime, *message), longest)),
              *message);
}

void merge(Runtime& runtime, Table& dict, const Value& more, bool are_arguments) {
  if (!more.is(Type::Dict)) fail_on(runtime, more, "`**` needs a dict");
  for_each_pair(runtime, more.as<Table>(), [&](const Table::Pair& pair) {
    if (are_arguments) {
      const std::string_view name = need_string(runtime, pair.key, "the name of an argument");
      if (find_pair(runtime, dict, pair.key) != nullptr) fail("`{}` is given twice.", name);
    }
    put(runtime, dict, pair.key, pair.value);
  });
}

}  // namespace

void Interpreter::attempt(const Instruction& instruction, std::span<const Value> texts) {
  runtime_.texts = texts;
  try {
    if (runs_javascript() && perform_javascript(instruction)) return;
    if (!runtime_.program.builtins || !perform_by_method(instruction)) perform_any(instruction);
  } catch (const NeedsMethods&) {
    runtime_.meter.burn(Detour::throwing_work);
    compare_by_items(instruction);
  } catch (const Detour& detour) {
    runtime_.meter.burn(Detour::throwing_work);
    start_detour(detour, {.texts = {texts.begin(), texts.end()}});
  }
}

void Interpreter::jump_if(bool truth, const Instruction& instruction) {
  if (truth == (instruction.flag != 0)) top_->next += instruction.d;
}

void Interpreter::take_turn(const Instruction& instruction, const Value& item) {
  copy_value(top_->registers[instruction.a], item);
  top_->next += instruction.d;
  runtime_.meter.burn(instruction.c);
}

void Interpreter::next(const Instruction& instruction) {
  constexpr Work general_turn_work = 6;
  Value* const state = top_->registers + instruction.b;
  if (state[0].is(Type::Generator) && state[0].as<Generator>().must_run_for_next()) {
    return resume_generator(state[0].as<Generator>());
  }
  runtime_.meter.burn(general_turn_work);
  std::int64_t position = state[1].as_int();
  const Value item = next_item(runtime_, state[0], position);
  state[1] = Value::integer(position);
  if (item.is_set()) take_turn(instruction, item);
}

void Interpreter::perform_any(const Instruction& i) {
  using syntax::CompareOperator;
  Runtime& run = runtime_;
  Value* const r = top_->registers;
  if (i.op <= Op::ShiftRight) {
    return deliver(
        binary(run, static_cast<syntax::BinaryOperator>(i.op), r[i.b], r[i.c], i.flag != 0));
  }
  switch (i.op) {
    case Op::Negate:
    case Op::Plus:
    case Op::Not:
    case Op::Invert: {
      const int op = std::to_underlying(i.op) - std::to_underlying(Op::Negate);
      return deliver(unary(run, static_cast<syntax::UnaryOperator>(op), r[i.b]));
    }
    case Op::Compare:
      return deliver(Value::boolean(compare(run, CompareOperator{i.flag}, r[i.b], r[i.c])));
    case Op::JumpIf: return jump_if(truthy(r[i.b]), i);
    case Op::JumpIfLess: return jump_if(less(run, r[i.b], r[i.c]), i);
    case Op::JumpIfLessEqual:
      return jump_if(compare(run, CompareOperator::LessEqual, r[i.b], r[i.c]), i);
    case Op::JumpIfEqual: return jump_if(equal(run, r[i.b], r[i.c]), i);

    case Op::GetGlobal: fail_unknown_name(run, *top_, run.program.globals[i.d]);
    case Op::CheckBound: fail_unset_variable(run, *top_->code, i.a);
    case Op::GetCell: fail_unset_variable(run, *top_->code, i.b);
    case Op::Clear: return deliver({});

    case Op::Iterate:
      r[i.a + 1] = Value::integer(first_position(run, r[i.b]));
      return deliver(r[i.b]);

    case Op::StartRange: {
      const Range range = range_from(run, {r + i.b, i.c});
      r[i.a + 1] = Value::integer(range.length);
      r[i.a + 2] = Value::integer(range.step);
      return deliver(Value::integer(range.start));
    }

    case Op::GetField: return get_attribute(r[i.b], i.d);
    case Op::SetField: return change_attribute(r[i.b], i.d, r[i.a]);
    case Op::DeleteField: return change_attribute(r[i.b], i.d, {});
    case Op::MakeClass:
      return deliver(Value::of(&make_class(run, i.d, top_->code->site.module, {r + i.b, i.c})));
    case Op::Merge: return merge(run, r[i.a].as<Table>(), r[i.b], i.flag != 0);

    case Op::Abs:
    case Op::Int:
    case Op::Len:
    case Op::Min:
    case Op::Max: return deliver(call_intrinsic(run, i, r));
    case Op::Return: return return_with(r[i.a]);
    case Op::Suspend: return suspend();
    case Op::Yield: return yield(r[i.a]);
    case Op::Fail: fail_assertion(run, i.a == no_register ? nullptr : &r[i.a]);
    case Op::Raise: return raise(r[i.a]);

    case Op::GetItem: return deliver(get_item(run, r[i.b], r[i.c]));
    case Op::SetItem: return set_item(run, r[i.b], r[i.c], r[i.a]);
    case Op::DeleteItem: delete_item(run, r[i.b], r[i.c]); return;
    case Op::GetSlice: return deliver(get_slice(run, r[i.b], SliceBounds(r + i.c, 3)));
    case Op::SetSlice: return set_slice(run, r[i.b], SliceBounds(r + i.c, 3), r[i.a]);
    case Op::DeleteSlice: return delete_slice(run, r[i.b], SliceBounds(r + i.c, 3));

    case Op::MakeTable: return deliver(Value::of(&run.heap.make<Table>(Type{i.flag})));

    case Op::Extend:
      return for_each_item(run, r[i.b], [&](const Value& item) { add_item(run, r[i.a], item); });
    case Op::AddToSum: return add_to_sum(run, r[i.a], r[i.a + 1], r[i.b]);
    case Op::EndSum: return deliver(end_sum(r[i.b], r[i.b + 1]));
    case Op::Unpack: return unpack(run, r[i.b], {r + i.a, i.c}, i.d);
    case Op::Format: {
      const std::string_view spec = i.c == no_register ? "" : text_of(r[i.c]);
      return deliver(formatted(run, r[i.b], static_cast<char>(i.flag), spec));
    }
    case Op::Join: return deliver(joined(run, {r + i.b, i.c}));
    default: std::unreachable();  // The quick loop or `perform` does every case of the rest.
  }
}

}  // namespace hitbox::script
