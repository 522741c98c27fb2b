#include "script/runtime/native.hpp"

#include <utility>

#include "base/items.hpp"
#include "script/runtime/code.hpp"

namespace hitbox::script {
namespace {

constexpr auto built_in_types = std::to_array<std::pair<std::string_view, Type>>({
    {"bool", Type::Bool},
    {"int", Type::Int},
    {"float", Type::Float},
    {"str", Type::String},
    {"list", Type::List},
    {"tuple", Type::Tuple},
    {"dict", Type::Dict},
    {"set", Type::Set},
    {"range", Type::Range},
    {"type", Type::Class},
    {"property", Type::Property},
    {"staticmethod", Type::StaticMethod},
    {"classmethod", Type::ClassMethod},
    {"super", Type::Super},
    {"NoneType", Type::None},
    {"function", Type::Closure},
    {"method", Type::Method},
    {"generator", Type::Generator},
    {"iterator", Type::Iterator},
    {"module", Type::Module},
    {"builtin_function_or_method", Type::Native},
    {"dict_view", Type::View},
    {"Body", Type::Host},
    {"int", Type::BigInt},
    {"list", Type::Grid},
    {"list", Type::GridRow},
});

}  // namespace

Value* Arguments::given(std::string_view keyword) const {
  const auto index = find_index(keywords, keyword);
  return index ? &keyword_value(*index) : nullptr;
}

Value* Arguments::named(std::string_view keyword) const {
  Value* value = given(keyword);
  return value == nullptr || value->is(Type::None) ? nullptr : value;
}

Value* Arguments::optional(std::size_t index, std::string_view keyword) const {
  if (index >= size()) return named(keyword);
  return positional[index].is(Type::None) ? nullptr : &positional[index];
}

std::optional<Type> type_made_by(const Native& native) {
  for (const auto& [name, type] : built_in_types) {
    if (name == native.name) return type;
  }
  return std::nullopt;
}

std::string_view type_name(Type type) {
  return find_item(built_in_types, type, &std::pair<std::string_view, Type>::second)->first;
}

bool is_type(const Value& value) {
  return value.is(Type::Native) ? type_made_by(value.as<Native>()).has_value()
                                : value.same(Value::tagged(Type::Module, hints_module));
}

}  // namespace hitbox::script
