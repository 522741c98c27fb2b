#include <array>
#include <utility>

#include "base/utf8.hpp"
#include "script/interpreter/interpreter.hpp"
#include "script/javascript/inspection.hpp"
#include "script/javascript/members.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/printing.hpp"
#include "script/tracing/recorder.hpp"

// An exception is an object of a class in library/builtins.py. A `try` costs nothing until one is
// raised: each function has a table of its handlers. An `Error` becomes an object only if there is
// a handler to give it to, and keeps its place and its message in case none of them wants it.

namespace hitbox::script {
namespace {

constexpr Work raising_work = 100;

/// In the order of `Fault::Kind`.
constexpr std::array exception_names{"TypeError",         "ValueError",        "IndexError",
                                     "KeyError",          "AttributeError",    "NameError",
                                     "UnboundLocalError", "ZeroDivisionError", "OverflowError",
                                     "AssertionError",    "RuntimeError",      "StopIteration"};

const Code::Handler* handler_in(const Activation& call) {
  const auto at = static_cast<std::size_t>(&call.current() - call.code->instructions.data());
  for (const Code::Handler& handler : call.code->handlers) {
    if (handler.begin <= at && at < handler.end) return &handler;
  }
  return nullptr;
}

Fault::Kind kind_of(const Error& error) {
  const auto* fault = dynamic_cast<const Fault*>(&error);
  return fault != nullptr ? fault->kind : Fault::Kind::Runtime;
}

class ExceptionView {
 public:
  ExceptionView(Runtime& runtime, const Value& exception) : runtime_(runtime), value_(exception) {}

  /// Unset if it has none of its own.
  Value get(std::string_view field) const {
    const Value* found = own_field(value_.as<Instance>(), *runtime_.program.symbol_named(field));
    return found != nullptr ? *found : Value{};
  }
  void set(std::string_view field, const Value& value) const {
    set_field(runtime_, value_, *runtime_.program.symbol_named(field), value);
  }
  bool is(std::string_view kind) const {
    return derives_from(runtime_, *value_.as<Instance>().of, runtime_.builtin(kind).as<Class>());
  }

  /// Its first argument, as text.
  std::string text() const {
    constexpr std::size_t longest = 1'000;
    const Value arguments = get("args");
    if (!arguments.is_sequence() || items_of(arguments).size == 0) return {};
    const Value& first = items_of(arguments)[0];
    return first.is(Type::String) ? std::string(first_characters(text_of(first), longest))
                                  : excerpt(runtime_, first);
  }
  std::string message() const {
    if (const Value own = get("_message"); own.is(Type::String)) return std::string(text_of(own));
    const std::string& kind = runtime_.name_of(value_.as<Instance>().of->name);
    return text().empty() ? fmt::format("This raises `{}`, and nothing catches it.", kind)
                          : fmt::format("{}: {}", kind, text());
  }

  void set_site(Site site) const {
    set("_site", Value::integer(std::int64_t{site.module} << 32 | site.node));
  }
  std::optional<Site> site() const {
    const Value packed = get("_site");
    const Site found{static_cast<ModuleId>(packed.bits >> 32),
                     static_cast<syntax::NodeId>(packed.bits)};
    const auto& modules = runtime_.program.modules;
    const bool is_sound = packed.is(Type::Int) && found.module < modules.size() &&
                          found.node < modules[found.module].nodes.size();
    return is_sound ? std::optional(found) : std::nullopt;
  }

 private:
  Runtime& runtime_;
  Value value_;
};

}  // namespace

const Activation* Interpreter::catcher() const {
  for (const Activation* call = top_; call != activations_.data(); --call) {
    if (!call->code->handlers.empty() && handler_in(*call) != nullptr) return call;
  }
  return nullptr;
}

bool Interpreter::can_catch(const Error& error) const {
  return dynamic_cast<const LimitError*>(&error) == nullptr &&
         kind_of(error) != Fault::Kind::Lack && catcher() != nullptr;
}

Value Interpreter::exception_for(const Error& error) {
  // A message may have searched all the names for one to suggest.
  runtime_.meter.burn(2 * Detour::throwing_work + 20 * std::ssize(runtime_.program.symbols));
  if (catcher()->code->language == syntax::Language::JavaScript) return javascript_error_for(error);
  const Fault::Kind kind = kind_of(error);
  auto& type = runtime_.builtin(exception_names.at(std::to_underlying(kind))).as<Class>();
  const Value exception = Value::of(&make_instance(runtime_, type));
  const Value message = runtime_.string(error.message());
  const auto* fault = dynamic_cast<const Fault*>(&error);
  const ExceptionView view(runtime_, exception);
  if (fault != nullptr && fault->argument.is_set()) {
    view.set("args", runtime_.tuple({&fault->argument, 1}));
  } else if (kind != Fault::Kind::Assertion && kind != Fault::Kind::StopIteration) {
    view.set("args", runtime_.tuple({&message, 1}));
  }
  view.set("_message", message);
  return exception;
}

Value Interpreter::javascript_error_for(const Error& error) {
  const Fault::Kind kind = kind_of(error);
  const Value type = javascript::core_global(runtime_, kind == Fault::Kind::Name ? "ReferenceError"
                                                       : kind == Fault::Kind::Index ? "RangeError"
                                                                                    : "TypeError");
  const Value message = runtime_.string(error.message());
  if (!type.is(Type::Class)) return message;
  const Value made = Value::of(&make_instance(runtime_, type.as<Class>()));
  ExceptionView(runtime_, made).set("message", message);
  return made;
}

bool Interpreter::go_to_handler(const Value& exception) {
  const Activation* call = catcher();
  if (call == nullptr) return false;
  const Code::Handler& handler = *handler_in(*call);
  unwind_to(call, exception);
  top_->registers[handler.exception] = exception;
  top_->next = top_->code->instructions.data() + handler.target;
  return true;
}

/// JavaScript can throw anything, so the place is kept here, and not in what is thrown.
void Interpreter::throw_value(const Value& thrown) {
  const syntax::Module& module = runtime_.program.modules[top_->code->site.module];
  const bool is_passed_on =
      !top_->code->nodes.empty() && module.is<syntax::Try>(top_->code->node_of(&top_->current()));
  if (!is_passed_on) thrown_site_ = site_of_fault(false);
  if (go_to_handler(thrown)) return;
  uncaught_site_ = thrown_site_;
  const std::string text = javascript::inspected(runtime_, thrown);
  throw Error(fmt::format("Nothing catches this: {}", first_characters(text, 1'000)));
}

void Interpreter::raise(const Value& exception) {
  runtime_.meter.burn(raising_work + 4 * (top_ - activations_.data()));
  if (runs_javascript() || !runtime_.program.builtins || !exception.is(Type::Instance))
    return throw_value(Value(exception));
  const ExceptionView view(runtime_, exception);
  if (!view.site()) {
    if (const auto site = site_of_fault(false)) view.set_site(*site);
    if (runtime_.program.modules[top_->code->site.module].is_library &&
        !view.get("_message").is_set() && !view.text().empty()) {
      if (view.is("NotImplementedError")) throw Fault(Fault::Kind::Lack, view.text());
      if (!view.is("KeyError")) view.set("_message", runtime_.string(view.text()));
    }
  }
  if (go_to_handler(Value(exception))) return;
  if (view.is("SystemExit")) {
    unwind_to(activations_.data(), exception);
    last_return_ = nullptr;
    deliver(Value::none());
  } else {
    uncaught_site_ = view.site();
    throw Error(view.message());
  }
}

void Interpreter::unwind_to(const Activation* call, Value exception) {
  if (recorder_ != nullptr) recorder_->unwind(calls(), call - activations_.data() + 1, exception);
  for (; top_ != call; --top_) {
    if (top_->role == Activation::Role::Helper) tasks_.pop_back();
    if (top_->role == Activation::Role::Generator) top_->registers[-1].as<Generator>().end();
  }
}

}  // namespace hitbox::script
