#include "script/javascript/members.hpp"

#include <algorithm>
#include <optional>

#include "base/words.hpp"
#include "script/javascript/values.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/items.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script::javascript {
namespace {

/// The class of core.js that has its methods; empty for an instance or a body.
std::string_view built_in_class(const Value& value) {
  if (is_array(value)) return "Array";
  if (value.is_table()) return value.is(Type::Set) ? "Set" : "Map";
  if (value.is(Type::String)) return "String";
  return value.is_number() ? "Number" : is_function(value) ? "Function" : "";
}

Value shared_member(const Runtime& runtime, std::string_view type, SymbolId symbol) {
  const Value found = core_global(runtime, type);
  return found.is(Type::Class) ? class_member(found.as<Class>(), symbol) : Value{};
}

Value static_member(const Runtime& runtime, const Class& type, SymbolId symbol) {
  const SymbolId twin = runtime.program.symbols[symbol].as_static;
  const Value found = twin != 0 ? class_member(type, twin) : Value{};
  return found.is_set() ? found : class_member(type, symbol);
}

/// A whole number that is not negative, or its plain spelling.
std::optional<std::uint32_t> as_index(const Value& key) {
  if (key.is(Type::String)) {
    const auto index = parse_number<std::uint32_t>(text_of(key));
    return index && fmt::to_string(*index) == text_of(key) ? index : std::nullopt;
  }
  const double number = is_number(key) ? key.to_float() : -1;
  if (number < 0 || number >= 0x1p32 - 1 || number != std::floor(number)) return std::nullopt;
  return static_cast<std::uint32_t>(number);
}

/// Once a field has been added with square brackets, a dict of the object's fields in order; else
/// null. One whose name is a symbol has its value in a slot as usual.
Table* added_fields(const Runtime& runtime, const Value& object) {
  const auto symbol = runtime.program.symbol_named("__extras__");
  const Value* found =
      symbol && object.is(Type::Instance) ? own_field(object.as<Instance>(), *symbol) : nullptr;
  return found != nullptr && found->is(Type::Dict) ? &found->as<Table>() : nullptr;
}

/// Those that are not among its `added_fields`.
std::vector<std::string> unlisted_fields(Runtime& runtime, const Value& object) {
  std::vector<std::string> names;
  const Table* added = added_fields(runtime, object);
  const Instance& instance = object.as<Instance>();
  for (std::uint32_t slot = 0; slot < instance.items.size; ++slot) {
    const std::string& name = runtime.name_of(instance.of->fields[slot]);
    if (!instance.items[slot].is_set() || name == "__extras__" || name.starts_with('#')) continue;
    if (added == nullptr || find_pair(runtime, *added, runtime.string(name)) == nullptr)
      names.push_back(name);
  }
  return names;
}

void add_field(Runtime& runtime, const Value& object, const Value& name, const Value& value) {
  if (added_fields(runtime, object) == nullptr) {
    set_field(runtime, object, *runtime.program.symbol_named("__extras__"),
              Value::of(&runtime.heap.make<Table>(Type::Dict)));
  }
  for (const std::string& earlier : unlisted_fields(runtime, object))
    put(runtime, *added_fields(runtime, object), runtime.string(earlier));
  put(runtime, *added_fields(runtime, object), name, value);
}

Value member_of_function(Runtime& runtime, const Value& function, SymbolId symbol) {
  const std::string& name = runtime.name_of(symbol);
  if (const Class* type = class_of(runtime, function)) {
    if (name == "prototype") return Value::of(type);
    if (const Value own = static_member(runtime, *type, symbol); own.is_set()) return own;
  }
  return name == "name" ? runtime.string(function_name(runtime, function)) : Value{};
}

/// `Child.prototype = ...` gives the class what that object has, and what it inherits.
void take_prototype(Runtime& runtime, Class& type, const Value& model) {
  if (!model.is(Type::Instance)) fail(Fault::Kind::Lack, "here a `prototype` must be an object.");
  const Instance& instance = model.as<Instance>();
  for (SymbolId symbol = init_symbol + 1; symbol < runtime.program.symbols.size(); ++symbol) {
    runtime.charge(2);
    if (const Value* member = kept_member(runtime, model, symbol).value)
      set_member(runtime, type, symbol, *member);
  }
  if (derives_from(runtime, *instance.of, type)) return;
  runtime.heap.push(type.ancestors, Value::of(instance.of));
  for (const Value& ancestor : instance.of->ancestors) runtime.heap.push(type.ancestors, ancestor);
}

void resize_array(Runtime& runtime, Sequence& array, std::uint32_t size) {
  const std::uint32_t before = array.items.size;
  if (size > before) runtime.heap.make_room(array.items, size - before);
  runtime.heap.resize(array.items, size, Value::undefined());
  runtime.edited(array, std::min(before, size), size);
}

void put_in_array(Runtime& runtime, const Value& array, std::uint32_t index, const Value& value) {
  if (array.is_pixels()) {
    return set_item(runtime, array, Value::integer(index),
                    is_primitive(value) ? Value::boolean(is_truthy(value)) : value);
  }
  Sequence& list = changeable(array);
  if (index >= list.items.size) resize_array(runtime, list, index + 1);
  list.items[index] = value.is_set() ? value : Value::undefined();
  runtime.edited(list, index, index + 1);
}

}  // namespace

Value core_global(const Runtime& runtime, std::string_view name) {
  const auto& core = runtime.program.javascript_core;
  const auto slot = core ? runtime.program.global_named(*core, name) : std::nullopt;
  return slot ? runtime.globals[*slot] : Value{};
}

Class& kept_class(Runtime& runtime, int global, SymbolId name, ModuleId module) {
  if (global < 0) return make_class(runtime, name, module);
  Value& kept = runtime.globals[global];
  if (!kept.is_set()) {
    const auto unmetered = runtime.meter.unmetered();  // An earlier run may have made it.
    kept = Value::of(&make_class(runtime, name, module));
  }
  return kept.as<Class>();
}

Class* class_of(Runtime& runtime, const Value& maker) {
  if (maker.is(Type::Class)) return &maker.as<Class>();
  const Code* code = maker.is(Type::Closure) ? maker.as<Closure>().code : nullptr;
  if (code == nullptr || code->class_global < 0) return nullptr;
  const Compiled& program = runtime.program;
  Class& type =
      kept_class(runtime, code->class_global,
                 *program.symbol_named(program.functions[code->function].name), code->site.module);
  if (!class_member(type, init_symbol).same(maker)) set_member(runtime, type, init_symbol, maker);
  return &type;
}

bool is_instance_of(Runtime& runtime, const Value& value, const Value& maker) {
  const Class* type = class_of(runtime, maker);
  if (type == nullptr)
    fail("`instanceof` needs a class, but this is {}.", in_words(runtime, maker));
  if (is_primitive(value)) return false;
  if (maker.same(core_global(runtime, "Object"))) return true;
  return value.is(Type::Instance) ? derives_from(runtime, *value.as<Instance>().of, *type)
                                  : maker.same(core_global(runtime, built_in_class(value)));
}

std::string function_name(const Runtime& runtime, const Value& function) {
  if (function.is(Type::Class)) return runtime.name_of(function.as<Class>().name);
  if (function.is(Type::Native)) return std::string(function.as<Native>().name);
  if (!function.is(Type::Closure)) return {};
  const std::string& name = runtime.program.functions[function.as<Closure>().code->function].name;
  return name.starts_with('<') ? "" : name;
}

Value member_of(Runtime& runtime, const Value& object, SymbolId symbol) {
  const Symbol& wanted = runtime.program.symbols[symbol];
  if (object.is(Type::Instance, Type::Module)) {
    if (const Value* kept = kept_member(runtime, object, symbol).value) return *kept;
    if (is_code_module(object)) {
      const auto slot = runtime.program.global_named(static_cast<ModuleId>(object.bits),
                                                     syntax::snake_case(wanted.name));
      return slot ? runtime.globals[*slot] : Value{};
    }
    if (object.is(Type::Instance) && wanted.name == "constructor")
      return Value::of(object.as<Instance>().of);
  } else if (object.is_table()) {
    if (wanted.name == "size") return Value::real(static_cast<double>(length_of(runtime, object)));
  } else if (is_array(object) || object.is(Type::String)) {
    const Owner owner = is_array(object) ? Owner::JavaScriptArray : Owner::JavaScriptString;
    if (const Value& native = wanted.members[std::to_underlying(owner)]; native.is_set())
      return native;
    if (wanted.name == "length")
      return Value::real(static_cast<double>(length_of(runtime, object)));
  } else if (is_function(object)) {
    if (const Value own = member_of_function(runtime, object, symbol); own.is_set()) return own;
  }
  runtime.charge(8);
  const Value shared = shared_member(runtime, built_in_class(object), symbol);
  return shared.is_set() ? shared : shared_member(runtime, "Object", symbol);
}

Value item_of(Runtime& runtime, const Value& object, const Value& key) {
  if (is_array(object) || object.is(Type::String)) {
    const auto index = as_index(key);
    if (index && *index < length_of(runtime, object))
      return get_item(runtime, object, Value::integer(*index));
    if (is_number(key)) return {};
  }
  const std::string name = to_text(runtime, key);
  runtime.charge(20 + name.size());
  if (object.is(Type::Host)) return host_member(runtime, object, name);
  if (const auto symbol = runtime.program.symbol_named(name))
    return member_of(runtime, object, *symbol);
  const Table* added = added_fields(runtime, object);
  const Table::Pair* pair = added ? find_pair(runtime, *added, runtime.string(name)) : nullptr;
  return pair != nullptr ? pair->value : Value{};
}

void put_member(Runtime& runtime, const Value& object, SymbolId symbol, const Value& value) {
  const std::string& name = runtime.name_of(symbol);
  if (object.is(Type::Instance) || (object.is(Type::Host) && value.is_set())) {
    if (Table* added = value.is_set() ? nullptr : added_fields(runtime, object))
      erase_key(runtime, *added, runtime.string(name));
    return set_field(runtime, object, symbol, value);
  }
  if (Class* type = class_of(runtime, object)) {
    if (name == "prototype") return take_prototype(runtime, *type, value);
    if (name == "constructor") return;
    const SymbolId twin = runtime.program.symbols[symbol].as_static;
    const bool is_static = twin != 0 && class_member(*type, twin).is_set();
    return set_member(runtime, *type, is_static ? twin : symbol, value);
  }
  if (object.is_sequence() && name == "length") {
    const auto size = as_index(value);
    if (!size) fail(Fault::Kind::Index, "an array's length is a whole number, from 0 up.");
    return resize_array(runtime, changeable(object), *size);
  }
  // As in JavaScript, a field that is set on a number or a string is lost.
  if (is_primitive(object)) return;
  fail(Fault::Kind::Lack, "here `{}` cannot be {} {}. Keep it in a variable or an object.", name,
       value.is_set() ? "set on" : "deleted from", in_words(runtime, object));
}

void put_item(Runtime& runtime, const Value& object, const Value& key, const Value& value) {
  if (is_array(object)) {
    if (const auto index = as_index(key)) return put_in_array(runtime, object, *index, value);
    fail(Fault::Kind::Lack,
         "{} is not an index, so JavaScript would add no item to the array, and would not say so. "
         "Use a whole number from 0 up.",
         to_text(runtime, key));
  }
  const Value name = runtime.string(to_text(runtime, key));
  const auto symbol = runtime.program.symbol_named(text_of(name));
  if (object.is(Type::Instance) && value.is_set() &&
      (!symbol || own_field(object.as<Instance>(), *symbol) == nullptr))
    add_field(runtime, object, name, value);
  if (symbol) return put_member(runtime, object, *symbol, value);
  if (object.is(Type::Host) && value.is_set()) {
    const int index = object.host_index();
    return runtime.host.set(index, runtime.host->field_id(index, text_of(name)), value);
  }
  if (!object.is(Type::Instance) && !is_primitive(object)) {
    fail(Fault::Kind::Lack, "here square brackets cannot change {}.{}", in_words(runtime, object),
         object.is(Type::Dict) ? " Use `set`." : "");
  }
  if (Table* added = value.is_set() ? nullptr : added_fields(runtime, object))
    erase_key(runtime, *added, name);
}

std::vector<std::string> own_keys(Runtime& runtime, const Value& object) {
  std::vector<std::string> keys;
  if (object.is(Type::Host)) {
    fail(Fault::Kind::Lack,
         "here a body's fields cannot be listed or spread. Name those you need, "
         "as in `{{ x: ball.x, y: ball.y }}`.");
  }
  if (is_array(object) || object.is(Type::String)) {
    runtime.charge(40 * length_of(runtime, object));
    for (std::int64_t index = 0; index < length_of(runtime, object); ++index)
      keys.push_back(fmt::to_string(index));
  }
  if (!object.is(Type::Instance)) return keys;
  if (const Table* added = added_fields(runtime, object)) {
    for_each_pair(runtime, *added,
                  [&](const Table::Pair& pair) { keys.emplace_back(text_of(pair.key)); });
  }
  keys.append_range(unlisted_fields(runtime, object));
  runtime.charge(100 * keys.size());
  // Those that are whole numbers come first, in order.
  std::ranges::stable_sort(keys, {}, [](const std::string& key) {
    const auto index = parse_number<std::uint32_t>(key);
    return index && fmt::to_string(*index) == key ? *index : ~std::uint32_t{0};
  });
  return keys;
}

std::vector<std::string> likely_members(Runtime& runtime, const Value& object) {
  std::vector<std::string> names;
  if (const auto owner = library_of(object); owner && object.is(Type::Module))
    return runtime.program.library_names(*owner);
  if (is_nullish(object) || object.is(Type::Host)) return names;
  const auto unmetered = runtime.meter.unmetered();
  for (SymbolId symbol = 0; symbol < runtime.program.symbols.size(); ++symbol) {
    const std::string& name = runtime.name_of(symbol);
    if (!name.starts_with('_') && !name.contains(' ') &&
        member_of(runtime, object, symbol).is_set())
      names.push_back(name);
  }
  return names;
}

Value as_items(Runtime& runtime, const Value& source) {
  if (is_array(source)) return source;
  if (source.is(Type::String, Type::Set, Type::Range)) return Value::of(&collect(runtime, source));
  if (!source.is(Type::Dict)) {
    fail("this needs an array, a string, a Map or a Set, but is {}.{}", in_words(runtime, source),
         source.is(Type::Instance) ? " For its fields, use `Object.values(...)`." : "");
  }
  Sequence& entries = runtime.sequence(Type::List);
  for_each_pair(runtime, source.as<Table>(), [&](const Table::Pair& pair) {
    append(runtime, entries,
           Value::of(&runtime.sequence(Type::List, std::array{pair.key, pair.value})));
  });
  return Value::of(&entries);
}

Sequence& changeable(const Value& array) {
  if (array.is(Type::List) && !array.as<Object>().frozen) return array.as<Sequence>();
  fail(
      "this array belongs to the scene and cannot be changed so. Copy it with `[...items]` first.");
}

}  // namespace hitbox::script::javascript
