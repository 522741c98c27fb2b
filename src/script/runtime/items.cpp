#include "script/runtime/items.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/assert.hpp"
#include "base/utf8.hpp"
#include "base/words.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/numbers.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

bool is_indexed(const Value& value) {
  return value.is_sequence() || value.is_pixels() || value.is(Type::String, Type::Range);
}

/// Whether it is what `__getitem__` is given for a slice. Its fields are the bounds.
bool is_slice(const Runtime& runtime, const Value& index) {
  return index.is(Type::Instance) && items_of(index).size >= 3 &&
         Value::of(index.as<Instance>().of).same(runtime.builtin("slice"));
}

void need_indexed(const Runtime& runtime, const Value& value) {
  if (is_indexed(value)) return;
  if (value.is(Type::Closure, Type::Native, Type::Method)) {
    fail("a function is called with round brackets, not square ones.");
  }
  fail_on(runtime, value, "square brackets need a list, tuple, string or dict");
}

Sequence& need_list_to_change(const Runtime& runtime, const Value& value) {
  if (value.is(Type::List)) return need_changeable(value);
  need_indexed(runtime, value);
  if (value.is_pixels()) fail("pixels cannot be removed. Set one to False to erase it.");
  fail("{} cannot be changed. Make a new one, or use a list.", describe(runtime, value));
}

std::int64_t position_of(const Runtime& runtime, const Value& index, std::int64_t length) {
  const std::int64_t given = need_int(runtime, index, "an index");
  const std::uint64_t position = position_among(given, length);
  if (std::cmp_less(position, length)) return static_cast<std::int64_t>(position);
  if (length == 0) fail(Fault::Kind::Index, "index {} is out of range: there are no items.", given);
  fail(Fault::Kind::Index, "index {} is out of range: with {}, the last index is {}.", given,
       counted(length, "item"), length - 1);
}

/// The positions that a slice picks out of `length` items.
Range slice_positions(const Runtime& runtime, SliceBounds bounds, std::int64_t length) {
  Range picked;
  if (!bounds[2].is(Type::None)) picked.step = need_int(runtime, bounds[2], "a slice");
  if (picked.step == 0) fail(Fault::Kind::Value, "the step of a slice cannot be 0.");
  const bool backward = picked.step < 0;
  const std::int64_t low = backward ? -1 : 0;
  const std::int64_t high = length + low;
  const auto bound = [&](const Value& given, std::int64_t otherwise) {
    if (given.is(Type::None)) return otherwise;
    const std::int64_t index = need_int(runtime, given, "a slice");
    return std::clamp(index < 0 ? index + length : index, low, high);
  };
  picked.start = bound(bounds[0], backward ? high : low);
  picked.stop = bound(bounds[1], backward ? low : high);
  picked.length = range_length(picked.start, picked.stop, picked.step);
  return picked;
}

Value slice_string(Runtime& runtime, const String& string, const Range& picked) {
  const std::string_view text = string.view();
  if (string.is_ascii() && picked.step == 1) {
    return runtime.string(text.substr(as_size(picked.start), as_size(picked.length)));
  }
  std::vector<std::uint32_t> starts;
  if (!string.is_ascii()) {
    runtime.charge(text.size() * 4);
    for (std::size_t at = 0; at < text.size(); at += first_characters(text.substr(at), 1).size()) {
      starts.push_back(static_cast<std::uint32_t>(at));
    }
  }
  runtime.charge(picked.length * 4);
  std::string result;
  for (std::int64_t index = 0; index < picked.length; ++index) {
    const std::size_t at = as_size(picked.at(index));
    result += first_characters(text.substr(string.is_ascii() ? at : starts[at]), 1);
  }
  return runtime.string(result);
}

Value slice_range(Runtime& runtime, const Range& range, const Range& picked) {
  Range result{{}, range.at(picked.start), range.at(picked.stop), 0, picked.length};
  if (!numbers::calculate(syntax::BinaryOperator::Multiply, range.step, picked.step, result.step))
    fail_overflow();
  return range_value(runtime, result);
}

}  // namespace

std::int64_t length_of(const Runtime& runtime, const Value& value) {
  if (value.is_sequence()) return items_of(value).size;
  if (value.is_table()) return value.as<Table>().count;
  if (value.is_pixels()) return runtime.host.length(value);
  if (value.is(Type::String)) return value.as<String>().length;
  if (value.is(Type::Range)) return value.as<Range>().length;
  if (value.is(Type::View)) return value.as<View>().table->count;
  fail_on(runtime, value, "this needs something with a length, such as a list");
}

Value get_item(Runtime& runtime, const Value& whole, const Value& index) {
  if (whole.is(Type::Dict)) {
    const Table::Pair* pair = find_pair(runtime, whole.as<Table>(), index);
    if (pair == nullptr) fail_missing_key(runtime, index);
    return pair->value;
  }
  if (!is_indexed(whole) && is_type(whole)) return Value::tagged(Type::Module, hints_module);
  if (is_slice(runtime, index)) return get_slice(runtime, whole, items_of(index).span().first<3>());
  need_indexed(runtime, whole);
  const std::int64_t at = position_of(runtime, index, length_of(runtime, whole));
  if (whole.is_sequence()) return items_of(whole)[at];
  if (whole.is_pixels()) return runtime.host.item(whole, at);
  if (whole.is(Type::Range)) return Value::integer(whole.as<Range>().at(at));
  if (whole.as<String>().is_ascii()) return runtime.string({&text_of(whole)[as_size(at)], 1});
  return slice_string(runtime, whole.as<String>(), {{}, at, at + 1, 1, 1});
}

void set_item(Runtime& runtime, const Value& whole, const Value& index, const Value& item) {
  if (whole.is(Type::Dict)) return put(runtime, whole.as<Table>(), index, item);
  if (is_slice(runtime, index)) {
    if (!item.is_sequence()) fail_on(runtime, item, "a slice needs a list or a tuple here");
    return set_slice(runtime, whole, items_of(index).span().first<3>(), item);
  }
  if (whole.is_pixels()) {
    const std::int64_t at = position_of(runtime, index, runtime.host.length(whole));
    return runtime.host.set_item(whole, at, item);
  }
  Sequence& list = need_list_to_change(runtime, whole);
  const std::size_t at = as_size(position_of(runtime, index, list.items.size));
  list.items[at] = item;
  runtime.edited(list, at, at + 1);
}

Value delete_item(Runtime& runtime, const Value& whole, const Value& index) {
  if (whole.is(Type::Dict)) {
    const Value value = erase_key(runtime, whole.as<Table>(), index);
    if (!value.is_set()) fail_missing_key(runtime, index);
    return value;
  }
  Sequence& list = need_list_to_change(runtime, whole);
  const std::size_t at = as_size(position_of(runtime, index, list.items.size));
  const Value item = list.items[at];
  splice(runtime, list, at, 1, {});
  return item;
}

Value get_slice(Runtime& runtime, const Value& whole, SliceBounds bounds) {
  need_indexed(runtime, whole);
  const Range picked = slice_positions(runtime, bounds, length_of(runtime, whole));
  if (whole.is(Type::String)) return slice_string(runtime, whole.as<String>(), picked);
  if (whole.is(Type::Range)) return slice_range(runtime, whole.as<Range>(), picked);
  const Value source = as_list_if_pixels(runtime, whole);
  Sequence& result = runtime.sequence(source.type);
  runtime.heap.resize(result.items, picked.length);
  for (std::int64_t index = 0; index < picked.length; ++index) {
    result.items[index] = items_of(source)[picked.at(index)];
  }
  return Value::of(&result);
}

void set_slice(Runtime& runtime, const Value& whole, SliceBounds bounds, const Value& source) {
  if (whole.is_pixels()) {
    const Value copy = Value::of(&collect(runtime, whole));
    set_slice(runtime, copy, bounds, source);
    return runtime.host.overwrite(whole, copy);
  }
  Sequence& list = need_list_to_change(runtime, whole);
  const Buffer<Value>& items = collect(runtime, source).items;
  const Range picked = slice_positions(runtime, bounds, list.items.size);
  if (picked.step == 1)
    return splice(runtime, list, as_size(picked.start), as_size(picked.length), items.span());
  if (std::cmp_not_equal(items.size, picked.length)) {
    fail(Fault::Kind::Value, "this slice has {}, but is given {}.", counted(picked.length, "item"),
         items.size);
  }
  for (std::uint32_t index = 0; index < items.size; ++index) {
    list.items[picked.at(index)] = items[index];
  }
  runtime.edited(list);
}

void delete_slice(Runtime& runtime, const Value& whole, SliceBounds bounds) {
  Sequence& list = need_list_to_change(runtime, whole);
  const Range picked = slice_positions(runtime, bounds, list.items.size);
  runtime.charge(list.items.size * std::size_t{2});
  for (std::int64_t index = 0; index < picked.length; ++index) list.items[picked.at(index)] = {};
  list.items.size -=
      static_cast<std::uint32_t>(std::ranges::remove(list.items, Type::Unset, &Value::type).size());
  runtime.edited(list);
}

void splice(Runtime& runtime, Sequence& list, std::size_t first, std::size_t count,
            std::span<const Value> items) {
  Buffer<Value>& own = list.items;
  HITBOX_ASSERT(first + count <= own.size && !list.joined);
  runtime.charge(own.size - first + items.size());
  if (items.size() > count) {
    runtime.heap.make_room(own, items.size() - count);
    std::copy_backward(own.data + first + count, own.end(), own.end() + (items.size() - count));
  } else if (items.size() < count) {
    std::copy(own.data + first + count, own.end(), own.data + first + items.size());
  }
  std::ranges::copy(items, own.data + first);
  own.size = static_cast<std::uint32_t>(own.size - count + items.size());
  runtime.edited(list, first);
}

}  // namespace hitbox::script
