#include "script/trace.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>

#include "base/assert.hpp"
#include "script/runtime/code.hpp"
#include "script/runtime/conversion.hpp"
#include "script/tracing/recording.hpp"

namespace hitbox::script {
namespace {

class PastValueReader {
 public:
  PastValueReader(const Recording& recording, std::size_t step, std::size_t item_limit)
      : recording_(recording), step_(step), room_(item_limit) {}

  Datum read(OriginId id) {
    const OriginRecord& origin = recording_.origins[id];
    if (origin.type <= Type::Host)
      return shown_datum(recording_.program.compiled(), {origin.type, no_origin, origin.bits});
    if (origin.type == Type::String) return {recording_.texts[origin.index()]};
    if (origin.type == Type::BigInt) return {BigInteger{recording_.texts[origin.index()]}};
    if (!Value{origin.type}.has_parts()) return {Opaque{recording_.texts[origin.index()]}};
    if (std::ranges::contains(open_, origin.bits) || std::ssize(open_) == syntax::nesting_limit) {
      return {Opaque{"..."}};
    }
    open_.push_back(origin.bits);
    const History& history = recording_.histories[origin.index()];
    Datum datum =
        origin.type == Type::Instance ? read_fields(history) : read_items(history, origin.type);
    open_.pop_back();
    return datum;
  }

 private:
  Datum read_items(const History& history, Type type) {
    const std::size_t width = type == Type::Dict ? 2 : 1;
    const std::size_t every = ~std::uint32_t{0};
    auto [cells, size] =
        history.front_at(step_, history.has_gaps() ? every : std::min(room_, every) * width);
    size -= std::erase(cells, no_origin);
    Collection collection{collection_kind(type), {}, size / width};
    for (std::size_t cell = 0; cell + width <= cells.size() && room_ > 0; --collection.omitted) {
      --room_;
      for (std::size_t part = 0; part < width; ++part)
        collection.items.push_back(read(cells[cell++]));
    }
    return {std::move(collection)};
  }

  Datum read_fields(const History& history) {
    const Layout& layout = recording_.layouts[history.layout];
    const std::vector<Symbol>& symbols = recording_.program.compiled().symbols;
    const std::vector<OriginId> cells = history.cells_at(step_);
    Record record{symbols[layout.name].name, {}};
    for (std::size_t cell = 0; cell < cells.size() && room_ > 0; ++cell) {
      if (cells[cell] == no_origin) continue;
      --room_;
      record.fields.push_back({symbols[layout.fields[cell]].name, read(cells[cell])});
    }
    return {std::move(record)};
  }

  const Recording& recording_;
  std::size_t step_;
  std::size_t room_;
  std::vector<std::uint64_t> open_;
};

syntax::BinaryOperator operator_at(const syntax::Module& module, syntax::NodeId node) {
  if (const auto* named = module.get_if<syntax::NamedValue>(node)) return *named->op;
  const auto* binary = module.get_if<syntax::Binary>(node);
  return binary != nullptr ? binary->op : module.get<syntax::AugmentedAssign>(node).op;
}

const std::vector<std::string>& variable_names(const Recording& recording, FrameId frame) {
  return recording.program.compiled().stepped[recording.frames[frame].function].variables;
}

}  // namespace

Trace::Trace(std::shared_ptr<const Recording> recording) : recording_(std::move(recording)) {}

const Program& Trace::program() const { return recording_->program; }

std::span<const Step> Trace::steps() const { return recording_->steps; }

bool Trace::truncated() const { return recording_->truncated; }

std::span<const Change> Trace::changes() const {
  return placements_ ? std::span<const Change>() : recording_->changes;
}

Trace Trace::with_placements(Placements placements) const {
  Trace placed = *this;
  placed.placements_ = std::make_shared<Placements>(std::move(placements));
  return placed;
}

Frame Trace::frame(FrameId id) const {
  Frame frame = static_cast<const Frame&>(recording_->frames[id]);
  frame.last_step = std::min(frame.last_step, steps().size() - 1);
  return frame;
}

syntax::NodeIds Trace::skipped(std::size_t step) const {
  const Step& decider = steps()[step];
  if (decider.kind != StepKind::Comparison && decider.kind != StepKind::Test) return {};
  const syntax::Module& module = program().module(decider.module);
  syntax::NodeIds nodes;
  if (decider.kind == StepKind::Comparison) {
    const syntax::NodeIds& operands = module.get<syntax::Compare>(decider.node).operands;
    nodes.assign(operands.begin() + std::ssize(origin(decider.value).operands), operands.end());
  }
  for (syntax::NodeId side = decider.node;; side = module[side].parent) {
    const auto* logical = module.get_if<syntax::Logical>(module[side].parent);
    if (logical == nullptr) return nodes;
    const auto rest = std::ranges::find(logical->operands, side) + 1;
    const bool decides = decider.holds == (logical->op == syntax::LogicalOperator::Or);
    if (!decides && rest != logical->operands.end()) return nodes;
    nodes.insert(nodes.end(), rest, logical->operands.end());
  }
}

Origin Trace::origin(OriginId id) const {
  HITBOX_ASSERT(id < recording_->origins.size());
  const OriginRecord& record = recording_->origins[id];
  Origin origin{record.operation, {record.module, record.node}};
  const auto second = static_cast<int>(record.second);
  switch (record.operation) {
    case Operation::Field:
      origin.operands = {record.first};
      origin.object = static_cast<int>(recording_->origins[record.first].bits);
      origin.field = second;
      break;
    case Operation::Row:
      origin.operands = {record.first};
      origin.object = second;
      break;
    case Operation::Pixel:
      origin.operands = {recording_->origins[record.first].first, record.second};
      origin.object = static_cast<int>(recording_->origins[record.first].second);
      break;
    case Operation::Item: origin.index = second; [[fallthrough]];
    case Operation::Unary: origin.operands = {record.first}; break;
    case Operation::Binary:
      origin.operands = {record.first, record.second};
      origin.binary = operator_at(program().module(record.module), record.node);
      break;
    case Operation::Builtin: origin.name = recording_->texts[record.second]; [[fallthrough]];
    case Operation::Counter: origin.operands = recording_->operand_list(record.first); break;
    case Operation::Comparison: origin.operands = recording_->compared(record); break;
    default: break;
  }
  return origin;
}

std::optional<double> Trace::number(OriginId id) const {
  const OriginRecord& record = recording_->origins[id];
  if (record.type == Type::BigInt) return value(id, 0).number();
  if (record.type != Type::Int && record.type != Type::Float) return std::nullopt;
  return Value{record.type, no_origin, record.bits}.to_float();
}

Datum Trace::value(OriginId id, std::size_t step, std::size_t item_limit) const {
  return PastValueReader(*recording_, step, item_limit).read(id);
}

std::vector<OriginId> Trace::items(OriginId id, std::size_t step) const {
  const OriginRecord& record = recording_->origins[id];
  if (!Value{record.type}.has_parts()) return {};
  std::vector<OriginId> cells = recording_->histories[record.index()].cells_at(step);
  std::erase(cells, no_origin);
  return cells;
}

std::vector<Variable> Trace::variables(FrameId frame, std::size_t step) const {
  const std::vector<std::string>& names = variable_names(*recording_, frame);
  const auto cells = recording_->frames[frame].variables.cells_at(step);
  std::vector<Variable> found;
  std::unordered_set<std::string_view> seen;
  // From the last, since a comprehension's variable hides the function's own of that name.
  for (std::size_t cell = cells.size(); cell-- > 0;) {
    if (cells[cell] == no_origin || names[cell].empty() || !seen.insert(names[cell]).second)
      continue;
    found.push_back({names[cell], cells[cell]});
  }
  std::ranges::reverse(found);
  return found;
}

std::vector<Variable> Trace::left_overs(FrameId frame, std::size_t step) const {
  constexpr std::size_t latest_edits = 500;
  if (!program().module().has_braces()) return {};
  const std::vector<std::string>& names = variable_names(*recording_, frame);
  const auto edits = recording_->frames[frame].variables.edits_until(step);
  std::vector<Variable> found;
  std::unordered_set<std::string_view> seen;
  for (const Variable& variable : variables(frame, step))
    seen.insert(*std::ranges::find(names, variable.name));
  for (const auto& edit : edits | std::views::reverse | std::views::take(latest_edits)) {
    if (edit.value != no_origin && !names[edit.cell].empty() &&
        seen.insert(names[edit.cell]).second)
      found.push_back({names[edit.cell], edit.value});
  }
  std::ranges::reverse(found);
  return found;
}

std::vector<Variable> Trace::globals(ModuleId module, std::size_t step) const {
  const std::vector<Global>& all = program().compiled().globals;
  const auto cells = recording_->globals.cells_at(step);
  std::vector<Variable> found;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const Type type = recording_->origins[cells[cell]].type;
    const bool is_data = type != Type::Closure && type != Type::Class && type != Type::Module &&
                         type != Type::Native;
    if (cells[cell] != no_origin && all[cell].module == module && is_data) {
      found.push_back({all[cell].name, cells[cell]});
    }
  }
  return found;
}

std::vector<OriginId> Trace::history(FrameId frame, std::string_view name, std::size_t step) const {
  const std::vector<std::string>& names = variable_names(*recording_, frame);
  std::vector<OriginId> values;
  for (const History::Edit& edit : recording_->frames[frame].variables.edits_until(step)) {
    if (edit.value != no_origin && names[edit.cell] == name) values.push_back(edit.value);
  }
  return values;
}

}  // namespace hitbox::script
