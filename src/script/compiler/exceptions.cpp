#include <utility>

#include "base/restoring.hpp"
#include "script/compiler/function_compiler.hpp"

// `raise`, `try` and `with`.

namespace hitbox::script {

void FunctionCompiler::compile(NodeId id, const syntax::Raise& node) {
  Register exception = caught_;
  if (node.value != syntax::no_node) {
    exception = fresh(node.value);
    if (node.cause != syntax::no_node) fresh(node.cause);
    if (!is_javascript()) call_helper(id, "_to_raise", {exception}, exception);
  } else if (exception == no_register) {
    call_helper(id, "_nothing_to_raise", {}, exception = assembler_.take());
  }
  emit(id, {.op = Op::Raise, .a = exception});
  assigned_.assign(assigned_.size(), true);
}

/// What is compiled next runs if the body raises an exception. If it does not, `otherwise` runs,
/// and then what is at `after`.
void FunctionCompiler::catching(NodeId id, Register exception, Label& after, const Emitter& body,
                                const Emitter& otherwise) {
  const Restoring before(assigned_, assigned_);
  Code::Handler handler{.begin = assembler_.here(), .exception = exception};
  body();
  handler.end = assembler_.here();
  otherwise();
  assembler_.jump(id, {Op::Jump}, after);
  handler.target = assembler_.here();
  code_.handlers.push_back(handler);
}

void FunctionCompiler::try_with_handlers(NodeId id, const syntax::Try& node) {
  if (node.handlers.empty()) return scoped_block(id, node.body);
  const Register exception = assembler_.take();
  Label end;
  catching(
      id, exception, end, [&] { scoped_block(id, node.body); },
      [&] {
        if (node.otherwise != syntax::no_node) branch_body(node.otherwise);
      });
  const Restoring outer(caught_, exception);
  for (const NodeId each : node.handlers) {
    const auto& handler = module_.get<syntax::Handler>(each);
    const Restoring before(assigned_, assigned_);
    Label next;
    if (handler.kind != syntax::no_node) {
      const auto temporaries = assembler_.temporaries();
      const Register kind = fresh(handler.kind);
      call_helper(handler.kind, "isinstance", {exception, kind}, kind);
      assembler_.jump(each, {Op::JumpIf, false, 0, kind}, next);
    }
    open_scope(each);
    if (handler.target != syntax::no_node) store(handler.target, exception);
    block(handler.body);
    close_scope(each);
    assembler_.jump(each, {Op::Jump}, end);
    assembler_.place(next);
  }
  emit(id, {.op = Op::Raise, .a = exception});
  assembler_.place(end);
}

/// A `return`, or a jump of `loop`, goes by way of each cleanup that it passes. `go` is given the
/// register to which `value` has then been moved.
void FunctionCompiler::leave(NodeId id, const LoopExits* loop, Register value,
                             const std::function<void(Register)>& go) {
  if (cleanup_ == nullptr) return go(value);
  const LoopExits* round = cleanup_->loop;
  while (round != nullptr && round != loop) round = round->outer;
  if (round != loop) return go(value);
  const Register kept = value == no_register ? value : cleanup_->value;
  if (value != no_register) emit(id, {.op = Op::Move, .a = kept, .b = value});
  cleanup_->exits.emplace_back([=, this] { leave(id, loop, kept, go); });
  load_constant(id, Value::integer(std::ssize(cleanup_->exits)), cleanup_->exit);
  assembler_.jump(id, {Op::Jump}, cleanup_->start);
}

/// `cleanup` is given a register with the exception or None, which is then raised unless it is
/// None.
void FunctionCompiler::with_cleanup(NodeId id, const Emitter& body,
                                    const std::function<void(Register)>& cleanup) {
  const Restoring before(assigned_, assigned_);
  const Register exception = constant(id, Value::none());
  Cleanup open{loop_, constant(id, Value::integer(0)), assembler_.take()};
  {
    const Restoring outer(cleanup_, &open);
    catching(id, exception, open.start, body, [] {});
  }
  assembler_.place(open.start);
  cleanup(exception);
  Label no_exception;
  assembler_.jump(id, {Op::JumpIfSame, true, 0, exception, constant(id, Value::none())},
                  no_exception);
  emit(id, {.op = Op::Raise, .a = exception});
  assembler_.place(no_exception);
  for (std::int64_t number = 1; const Emitter& exit : open.exits) {
    const auto temporaries = assembler_.temporaries();
    Label other;
    assembler_.jump(
        id, {Op::JumpIfSame, false, 0, open.exit, constant(id, Value::integer(number++))}, other);
    exit();
    assembler_.place(other);
  }
}

void FunctionCompiler::compile(NodeId id, const syntax::Try& node) {
  if (node.finally == syntax::no_node) return try_with_handlers(id, node);
  with_cleanup(
      id, [&] { try_with_handlers(id, node); }, [&](Register) { branch_body(node.finally); });
}

void FunctionCompiler::with_items(NodeId id, std::span<const NodeId> items, const NodeIds& body) {
  if (items.empty()) return block(body);
  const auto& item = module_.get<syntax::WithItem>(items.front());
  const Register manager = fresh(item.value);
  const Register entered = assembler_.take();
  call_helper(item.value, "_enter", {manager}, entered);
  with_cleanup(
      id,
      [&] {
        if (item.target != syntax::no_node) store(item.target, entered);
        with_items(id, items.subspan(1), body);
      },
      [&](Register exception) {
        call_helper(item.value, "_leave", {manager, exception}, exception);
      });
}

}  // namespace hitbox::script
