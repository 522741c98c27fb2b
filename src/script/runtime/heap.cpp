#include "script/runtime/heap.hpp"

#include <fmt/format.h>

#include "base/assert.hpp"

namespace hitbox::script {
namespace {

/// Small, so that short-lived objects stay in the processor's cache.
constexpr std::size_t least_between_collections = std::size_t{256} * 1024;
constexpr std::size_t first_chunk = 4096;

/// An object's size, in steps of 16 bytes, counts as work and as memory. It must not depend on the
/// size of a pointer, or code could pass a limit in a browser and fail it on a desktop.
template <std::size_t Bytes, typename... Objects>
constexpr bool all_take = ((Bytes - 16 < sizeof(Objects) && sizeof(Objects) <= Bytes) && ...);
static_assert(all_take<16, Value> && sizeof(Table::Pair) == 40 && sizeof(Sequence) == 32);
static_assert(all_take<32, Cell, View>);
static_assert(all_take<48, BigInt, Closure, Instance, Iterator, Method, Range, String>);
static_assert(all_take<64, Generator, Table> && all_take<144, Class>);

}  // namespace

void Meter::fail() {
  throw LimitError(
      "This code has reached the limit on work for one run. Is there a loop that never ends?");
}

Heap::Heap(Meter& meter, std::size_t limit)
    : meter_(meter), limit_(limit), threshold_(std::min(least_between_collections, limit / 2)) {}

Heap::~Heap() {
  sweep();
  HITBOX_ASSERT(objects_ == nullptr && used_ == 0);
}

void Heap::fail() const {
  throw LimitError(fmt::format(
      "This code needs more than the limit of {} MB of memory. Make its lists or strings smaller.",
      limit_ / megabyte));
}

void* Heap::allocate_fresh(std::size_t bytes) {
  if (bytes > largest_pooled) return ::operator new(bytes);
  const std::size_t size = grains_in(bytes) * grain;
  if (unused_.size() < size) {
    // Freed blocks serve only their own size, so the pool can outgrow what is in use.
    if (pooled_ > limit_ + limit_ / 4) fail();
    unused_ = chunks_.emplace_back(std::clamp(pooled_, first_chunk, megabyte));
    pooled_ += unused_.size();
  }
  void* block = unused_.data();
  unused_ = unused_.subspan(size);
  return block;
}

void Heap::release(void* block, std::size_t bytes) {
  const std::size_t grains = grains_in(bytes);
  used_ -= grains * grain;
  if (bytes > largest_pooled) {
    ::operator delete(block);
  } else {
    free_[grains] = new (block) FreeBlock{free_[grains]};
  }
}

template <typename T>
void Heap::release_sequence(Object* object) {
  release(static_cast<T*>(object)->items);
  release(object, sizeof(T));
}

[[gnu::always_inline]] inline void Heap::destroy(Object* object) {
  if (object->joined) {
    return release(object,
                   sizeof(Sequence) + static_cast<Sequence*>(object)->items.size * sizeof(Value));
  }
  switch (object->type) {
    case Type::String:
      release(static_cast<String*>(object)->bytes);
      return release(object, sizeof(String));
    case Type::BigInt:
      release(static_cast<BigInt*>(object)->words);
      return release(object, sizeof(BigInt));
    case Type::Dict:
    case Type::Set:
      release(static_cast<Table*>(object)->pairs);
      release(static_cast<Table*>(object)->buckets);
      return release(object, sizeof(Table));
    case Type::Class: {
      auto& type = *static_cast<Class*>(object);
      for (auto* values : {&type.ancestors, &type.descendants, &type.members}) release(*values);
      for (auto* symbols : {&type.names, &type.fields}) release(*symbols);
      release(type.table);
      return release_sequence<Class>(object);
    }
    case Type::Range: return release(object, sizeof(Range));
    case Type::View: return release(object, sizeof(View));
    case Type::Method: return release(object, sizeof(Method));
    case Type::Cell: return release(object, sizeof(Cell));
    case Type::Iterator: return release_sequence<Iterator>(object);
    case Type::Generator: return release_sequence<Generator>(object);
    case Type::Closure: return release_sequence<Closure>(object);
    case Type::Instance: return release_sequence<Instance>(object);
    default: return release_sequence<Sequence>(object);
  }
}

void Heap::visit(Object* object) {
  if (object == nullptr || object->marked) return;
  object->marked = true;
  unvisited_.push_back(object);
}

void Heap::mark(std::span<const Value> values) {
  for (const Value& value : values) mark(value);
}

void Heap::visit_contents(Object& object) {
  switch (object.type) {
    case Type::String:
    case Type::BigInt:
    case Type::Range: return;
    case Type::Dict:
    case Type::Set:
      for (const Table::Pair& pair : static_cast<Table&>(object).pairs) {
        mark(pair.key);
        mark(pair.value);
      }
      return;
    case Type::View: return visit(static_cast<View&>(object).table);
    case Type::Cell: return mark(static_cast<Cell&>(object).value);
    case Type::Method:
      mark(static_cast<Method&>(object).receiver);
      return mark(static_cast<Method&>(object).function);
    case Type::Generator: visit(static_cast<Generator&>(object).backlog); break;
    case Type::Class:
      // Its `members` are all among these classes' own.
      mark(static_cast<Class&>(object).ancestors.span());
      mark(static_cast<Class&>(object).descendants.span());
      break;
    case Type::Instance: visit(static_cast<Instance&>(object).of); break;
    default: break;
  }
  mark(static_cast<Sequence&>(object).items.span());
}

void Heap::sweep() {
  while (!unvisited_.empty()) {
    Object* object = unvisited_.back();
    unvisited_.pop_back();
    visit_contents(*object);
  }
  for (Object** link = &objects_; *link != nullptr;) {
    Object* object = *link;
    if (object->marked) {
      object->marked = false;
      link = &object->next;
    } else {
      *link = object->next;
      destroy(object);
    }
  }
  // Near the limit, collect sooner, but not so often that collecting is all that happens.
  const std::size_t room = std::max((limit_ - used_) / 2, limit_ / 16);
  threshold_ = used_ + std::min(used_ + least_between_collections, room);
}

}  // namespace hitbox::script
