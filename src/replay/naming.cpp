#include "replay/naming.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/words.hpp"

namespace hitbox::replay {
namespace {

namespace syntax = script::syntax;
using Names = std::vector<std::string_view>;

/// Words that tell where or how a thing is drawn, and not what it is.
constexpr std::string_view idle_words =
    "x y at x1 y1 x2 y2 xy cx cy px py i j pos position posx posy xpos ypos loc location coord "
    "coords "
    "coordinates cor xcor ycor rect rectangle hitbox center centre centerx centery topleft w h "
    "width height size screen window img image surf surface pic picture color colour draw render "
    "show display blit self this new current list group sprite sprites all obj object entity item";

/// In small letters, from `snake_case` or `camelCase`.
std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words(1);
  const auto is_capital = [](char letter) { return 'A' <= letter && letter <= 'Z'; };
  for (char last = '_'; const char letter : name) {
    if (letter == '_' || (is_capital(letter) && !is_capital(last))) words.emplace_back();
    if (letter != '_') words.back() += lower_case({&letter, 1});
    last = letter;
  }
  std::erase(words, "");
  return words;
}

std::string singular(std::string word) {
  if (word.ends_with("ies") && word.size() > 4) return word.substr(0, word.size() - 3) + "y";
  if (word.ends_with("xes")) return word.substr(0, word.size() - 2);
  if (word.ends_with('s') && !word.ends_with("ss") && word.size() > 2) word.pop_back();
  return word;
}

/// The variable and the fields through which an expression gets its number: `self`, `rect`, `x`.
Names path_of(const syntax::Module& module, syntax::NodeId node, bool& is_indexed) {
  if (module.is<syntax::Name>(node)) return {module.name_at(node)};
  if (const auto* field = module.get_if<syntax::Attribute>(node)) {
    Names path = path_of(module, field->object, is_indexed);
    if (!path.empty()) path.push_back(field->name);
    return path;
  }
  syntax::NodeIds parts = module.children(node);
  if (const auto* item = module.get_if<syntax::Subscript>(node)) {
    is_indexed = is_indexed || module.is<syntax::Name>(item->index);
    parts = {item->object};
  } else if (const auto* call = module.get_if<syntax::Call>(node)) {
    const auto* method = module.get_if<syntax::Attribute>(call->callee);
    const bool moves = method != nullptr && method->name.starts_with("move");
    parts = call->arguments;
    if (method != nullptr && (parts.empty() || moves)) parts = {method->object};
  }
  // A constant says less than a variable, wherever it stands.
  Names constant;
  for (const syntax::NodeId part : parts) {
    Names path = path_of(module, part, is_indexed);
    if (path.empty()) continue;
    if (std::ranges::any_of(path.back(), [](char c) { return 'a' <= c && c <= 'z'; })) return path;
    if (constant.empty()) constant = std::move(path);
  }
  return constant;
}

/// Which argument of one of the library's drawing calls says where.
std::size_t placing_argument(const syntax::Module& module, const syntax::Call& call) {
  if (module.has_braces()) return module.text(call.callee).starts_with("image") ? 1 : 0;
  const auto* method = module.get_if<syntax::Attribute>(call.callee);
  const bool comes_second = method != nullptr && (is_one_of(method->name, {"blit", "fill"}) ||
                                                  module.text(method->object).ends_with("gfxdraw"));
  return comes_second ? 1 : 2;
}

bool is_loop_variable(const syntax::Module& module, syntax::NodeId node, std::string_view name) {
  for (; node != syntax::no_node; node = module[node].parent) {
    const auto* loop = module.get_if<syntax::For>(node);
    if (loop != nullptr && module.name_at(loop->target) == name) return true;
  }
  return false;
}

/// What the loop round a node goes through, as in `for x, y in stars`.
std::string thing_in_loop(const syntax::Module& module, syntax::NodeId node) {
  for (; node != syntax::no_node; node = module[node].parent) {
    const auto* loop = module.get_if<syntax::For>(node);
    if (loop == nullptr) continue;
    bool is_indexed = false;
    const Names path = path_of(module, loop->iterable, is_indexed);
    if (path.empty() || module.name_at(module.callee_of(loop->iterable)) == "range") return {};
    return singular(thing_named_by(path.back()));
  }
  return {};
}

/// Its position among the parameters of the function round a node, not counting `self`.
std::optional<std::size_t> parameter_named(const syntax::Module& module, syntax::NodeId node,
                                           std::string_view name) {
  const auto* function = module.get_if<syntax::Function>(module[node].function);
  if (function == nullptr || name == module.self_name()) return std::nullopt;
  const auto index = find_index(function->parameters, name, [&](syntax::NodeId id) {
    return module.get<syntax::Parameter>(id).name;
  });
  if (!index) return std::nullopt;
  return *index - (module.takes_self(module[node].function) ? 1 : 0);
}

/// For a call whose numbers say nothing: its picture's name, or its function's.
std::string thing_beside(const syntax::Module& module, syntax::NodeId node) {
  const auto* call = module.get_if<syntax::Call>(node);
  if (call != nullptr && !call->arguments.empty() &&
      (module.text(call->callee).ends_with("blit") || module.text(call->callee) == "image")) {
    bool is_indexed = false;
    const Names path = path_of(module, call->arguments.front(), is_indexed);
    if (!path.empty() && !thing_named_by(path.back()).empty()) return thing_named_by(path.back());
  }
  const auto* function = module.get_if<syntax::Function>(module[node].function);
  const bool is_telling = function != nullptr &&
                          !has_word("main game run loop play update game_loop redraw redraw_game",
                                    thing_named_by(function->name));
  return is_telling ? thing_named_by(function->name) : "";
}

}  // namespace

std::string thing_named_by(std::string_view variable) {
  std::vector<std::string> words = words_of(variable);
  const bool is_one_word = words.size() == 1;
  // `ball_left` is an edge, but `left_paddle` is a paddle.
  if (!words.empty() && is_one_of(words.back(), {"left", "top"})) words.pop_back();
  std::erase_if(words, [](const std::string& word) { return has_word(idle_words, word); });
  std::string thing = fmt::format("{}", fmt::join(words, "_"));
  if (!is_one_word) return thing;
  // `ballx`, but not `box`. A last y is left alone, since x comes first and `enemy` is common.
  for (const std::string_view tail : {"rect", "pos", "img", "x"}) {
    if (thing.ends_with(tail) && thing.size() > tail.size() + 2)
      return thing.substr(0, thing.size() - tail.size());
  }
  return thing;
}

/// Follows the placing argument outward, from call to call, for as long as it is a bare parameter.
Namer::Reading Namer::read_call(const script::Process& process) {
  const std::vector<script::Site> sites = process.call_sites();
  const syntax::Module& module = process.program().module();
  Reading reading;
  std::optional<std::size_t> argument;
  for (std::size_t depth = sites.size(); depth-- > 1;) {
    const syntax::NodeId node = sites[depth].node;
    if (sites[depth].module != script::main_module) {
      const auto sprite = process.find_variable(depth, "sprite");
      if (sprite && sprite->depth && process.identity(*sprite) != 0) return {sprite};
      continue;
    }
    const auto* call = module.get_if<syntax::Call>(node);
    if (call == nullptr) break;
    if (!argument) argument = placing_argument(module, *call);
    bool is_indexed = false;
    Names path = *argument < call->arguments.size()
                     ? path_of(module, call->arguments[*argument], is_indexed)
                     : Names();
    if (reading.noun.word.empty()) reading.noun.word = thing_beside(module, node);
    // A sketch often moves the origin to a thing, and draws it there.
    if (path.empty() && module.has_braces() && module.takes_self(module[node].function))
      path = {module.self_name()};
    if (path.empty()) break;
    if (!reading.owner) reading.owner = process.find_variable(depth, path.front());
    for (std::size_t at = path.size(); at-- > 1;) {
      if (std::string word = thing_named_by(path[at]); !word.empty())
        return {reading.owner, {is_indexed ? singular(word) : word, is_indexed}, true};
    }
    argument = parameter_named(module, node, path.front());
    const std::string word = thing_named_by(path.front());
    const bool loops = is_loop_variable(module, node, path.front());
    if (const std::string item = thing_in_loop(module, node);
        !item.empty() && (loops ? word.size() < 3 : word.empty() && !argument)) {
      reading.noun = {item, true};
    } else if (!word.empty()) {
      reading.noun = {is_indexed ? singular(word) : word, is_indexed || loops};
    }
    if (!argument) break;
  }
  return reading;
}

std::uint32_t Namer::add_drawer(const script::Process& process, const Reading& reading,
                                std::uintptr_t owner) {
  Noun noun = reading.noun;
  const std::string_view type = owner != 0 ? process.class_name(*reading.owner) : "";
  if (!reading.is_by_field && owner != 0 && (!type.empty() || noun.word.empty())) {
    const auto holder = process.holder_of(*reading.owner);
    const std::string held = holder ? thing_named_by(holder->name) : "";
    const std::string kind = fmt::format("{}", fmt::join(words_of(type), "_"));
    noun.is_several = !holder || holder->is_several;
    if (!held.empty()) noun.word = noun.is_several ? singular(held) : held;
    if (!kind.empty() && (held.empty() || noun.is_several)) noun.word = kind;
  }
  const auto index = find_index<std::uint32_t>(nouns_, noun);
  if (!index) nouns_.push_back(std::move(noun));
  drawers_.push_back({index.value_or(static_cast<std::uint32_t>(nouns_.size() - 1)), owner});
  return static_cast<std::uint32_t>(drawers_.size() - 1);
}

std::uint32_t Namer::drawer_in(const script::Process& process, std::size_t frame) {
  const std::uint64_t chain = process.call_chain();
  auto reading = readings_.find(chain);
  if (reading == readings_.end()) reading = readings_.emplace(chain, read_call(process)).first;
  const auto& variable = reading->second.owner;
  const std::uintptr_t owner = variable ? process.identity(*variable) : 0;
  Seen& seen = seen_[chain + owner];
  // An object that has not been drawn lately may have died, and left its identity to another.
  if (seen.drawer == 0 || (owner != 0 && seen.frame + 1 < frame)) {
    const std::uint32_t added = add_drawer(process, reading->second, owner);
    if (seen.drawer != 0 && drawers_[seen.drawer].noun == drawers_.back().noun) {
      drawers_.pop_back();
    } else {
      seen.drawer = added;
    }
  }
  seen.frame = frame;
  return seen.drawer;
}

}  // namespace hitbox::replay
