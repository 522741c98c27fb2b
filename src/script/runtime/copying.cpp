#include "script/runtime/copying.hpp"

#include <algorithm>

namespace hitbox::script {
namespace {

template <typename T>
void give_own_storage(Heap& heap, Buffer<T>& buffer) {
  const std::span<const T> items = buffer.span();
  buffer = {};
  heap.assign(buffer, items);
}

}  // namespace

template <typename T>
T* Copier::copy_of(const T* object) {
  // A program's constants are on no heap, and every run shares them.
  if (object == nullptr || object->marked) return const_cast<T*>(object);
  Object*& copy = copies_[object];
  if (copy == nullptr) unmended_.push_back(copy = shallow_copy(*object));
  return static_cast<T*>(copy);
}

Value Copier::operator()(const Value& value) {
  return value.is_object() ? Value::of(copy_of(&value.as<Object>())) : value;
}

template <typename T, typename... Buffers>
Object* Copier::shallow_copy(const Object& object, Buffers... buffers) {
  T& copy = heap_.make<T>(object.type);
  Object* const next = copy.next;
  copy = static_cast<const T&>(object);
  copy.next = next;
  copy.joined = false;
  (give_own_storage(heap_, copy.*buffers), ...);
  return &copy;
}

Object* Copier::shallow_copy(const Object& object) {
  constexpr auto items = &Sequence::items;
  switch (object.type) {
    case Type::String: return shallow_copy<String>(object, &String::bytes);
    case Type::BigInt: return shallow_copy<BigInt>(object, &BigInt::words);
    case Type::Dict:
    case Type::Set: return shallow_copy<Table>(object, &Table::pairs, &Table::buckets);
    case Type::Range: return shallow_copy<Range>(object);
    case Type::View: return shallow_copy<View>(object);
    case Type::Method: return shallow_copy<Method>(object);
    case Type::Cell: return shallow_copy<Cell>(object);
    case Type::Class:
      return shallow_copy<Class>(object, items, &Class::names, &Class::ancestors,
                                 &Class::descendants, &Class::table, &Class::members,
                                 &Class::fields);
    case Type::Iterator: return shallow_copy<Iterator>(object, items);
    case Type::Generator: return shallow_copy<Generator>(object, items);
    case Type::Closure: return shallow_copy<Closure>(object, items);
    case Type::Instance: return shallow_copy<Instance>(object, items);
    default: return shallow_copy<Sequence>(object, items);
  }
}

void Copier::mend(Object& object) {
  const auto replace = [this](Value& value) { value = (*this)(value); };
  switch (object.type) {
    case Type::String:
    case Type::BigInt:
    case Type::Range: return;
    case Type::Dict:
    case Type::Set:
      for (Table::Pair& pair : static_cast<Table&>(object).pairs) {
        replace(pair.key);
        replace(pair.value);
      }
      return;
    case Type::View: {
      Table*& table = static_cast<View&>(object).table;
      table = copy_of(table);
      return;
    }
    case Type::Cell: return replace(static_cast<Cell&>(object).value);
    case Type::Method:
      replace(static_cast<Method&>(object).receiver);
      return replace(static_cast<Method&>(object).function);
    case Type::Generator: {
      Sequence*& backlog = static_cast<Generator&>(object).backlog;
      backlog = copy_of(backlog);
      break;
    }
    case Type::Instance: {
      auto& instance = static_cast<Instance&>(object);
      instance.of = copy_of(instance.of);
      instance.table = instance.of->table.data;
      break;
    }
    case Type::Class: {
      auto& type = static_cast<Class&>(object);
      for (auto* values : {&type.ancestors, &type.descendants, &type.members})
        std::ranges::for_each(*values, replace);
      break;
    }
    default: break;
  }
  for (Value& item : static_cast<Sequence&>(object).items) replace(item);
}

std::vector<Table*> Copier::finish() {
  std::vector<Table*> tables;
  while (!unmended_.empty()) {
    Object* const object = unmended_.back();
    unmended_.pop_back();
    mend(*object);
    if (Value::of(object).is_table()) tables.push_back(static_cast<Table*>(object));
  }
  return tables;
}

}  // namespace hitbox::script
