#include <algorithm>
#include <cstdlib>
#include <string>

#include "base/items.hpp"
#include "views/braced/statements.hpp"

namespace hitbox::views::braced {
namespace {

Phrase loop_variable(Code& code, NodeId target, const Type& item) {
  const bool unpacks = code.is<syntax::Tuple>(target);
  if (unpacks && !item.is(Kind::Tuple) && (code.dialect.has_types || !item.is(Kind::List)))
    code.refuse_unknown(target);
  if (code.dialect.has_arrays && code.type(target) != item && !item.is_scalar() &&
      !item.is(Kind::Body))
    code.refuse_unknown(target);
  if (code.dialect.copies &&
      (unpacks
           ? code.effects.changes_given(item) || code.type(target) != item
           : item.is_container() && (code.type(target) != item || !is_constant(code, target)))) {
    code.refuse_unknown(target);
  }
  return declared(code, target, item.is_container());
}

Phrase looped_list(Code& code, NodeId list) {
  const Type type = code.typing.as_sequence(list);
  if (!type.is(Kind::List)) code.refuse_unknown(list);
  const Variable* variable = code.variable(list);
  const auto rebinds = [&](NodeId write) {
    return code.module.contains(code.module[list].statement, write) &&
           code.scopes.assigned_value(write) != no_node;
  };
  if (code.dialect.copies && variable != nullptr &&
      std::ranges::any_of(variable->writes, rebinds)) {
    code.refuse(list, "is given a new list inside a loop over it");
  }
  if (code.is_array(list)) code.refuse_unknown(list);
  const auto* written = code.module.get_if<syntax::List>(list);
  if (!code.dialect.has_types || written == nullptr || written->items.empty() ||
      !type.item().is_number()) {
    return value(code, list, type, Fit::Exact);
  }
  Phrases items = transformed(
      written->items, [&](NodeId item) { return value(code, item, type.item(), Fit::Exact); });
  return code
      .say("numbers to loop over", {code.type_name(type.item(), list),
                                    item_list(code.module, list, written->items, std::move(items))})
      .of(list);
}

void check_counter(const Code& code, NodeId counter) {
  if (code.variable(counter) == nullptr || !is_constant(code, counter))
    code.refuse(counter, "is a loop's counter that is also set elsewhere");
}

Phrase counting_heading(Code& code, NodeId id, const syntax::For& loop, const Count& count) {
  check_counter(code, loop.target);
  const Phrase counter = expression(code, loop.target);
  Phrase start =
      code.say("counter", {counter, count.start == no_node ? fill("0") : index(code, count.start)});
  if (!code.type(count.stop).present().is_number()) code.refuse_unknown(count.stop);
  Phrase stop = operand(code, count.stop, Binding::Sum);
  // Python works out where to stop just once.
  if (code.effects.has_effects(count.stop) || code.effects.may_alter(count.stop, id)) {
    const Phrase end = code.unused_name(id, "end");
    start += fill(", $0 = $1", {end, index(code, count.stop)});
    stop = end;
  }
  const auto stride = std::abs(count.step);
  const auto step = count.step > 0 ? stride == 1 ? "$0++" : "$0 += $1"
                    : stride == 1  ? "$0--"
                                   : "$0 -= $1";
  return fill(count.step > 0 ? "for ($0; $1 < $2; $3) {" : "for ($0; $1 > $2; $3) {",
              {start, counter, stop,
               fill(step, {counter, word(TokenKind::Number, std::to_string(stride))})});
}

void indexed_loop(Code& code, NodeId id, NodeId counter, NodeId target, NodeId list) {
  const Phrase items = looped_list(code, list);
  const Phrase count = counter == no_node ? code.unused_name(id, "i") : expression(code, counter);
  if (code.dialect.has_arrays && code.is<syntax::Tuple>(target)) code.refuse_unknown(target);
  const Phrase item = loop_variable(code, target, code.type(list).item());
  if (counter != no_node) check_counter(code, counter);
  if (!code.dialect.has_types) {
    const Phrase inner = code.is<syntax::Tuple>(target) ? fill("[$0]", {names_in(code, target)})
                                                        : expression(code, target);
    const Phrase both =
        code.say(is_constant(code, target) ? Idiom("unchanged variables") : "variables",
                 {with_commas({count, inner})});
    return code.sheet.add(id, code.say("for each", {both, fill("@0.entries()", {items})}));
  }
  if (code.effects.is_fresh(list) ||
      (code.type(list).item().is_container() && code.effects.may_resize(list, id)))
    code.refuse_unknown(list);
  code.sheet.add(id,
                 fill("for (int $0 = 0; $0 < $1; $0++) {", {count, code.say("length", {items})}));
  code.sheet.add_extra(id, fill("$0 = $1;", {item, code.say("item", {items, count})}), 1);
}

}  // namespace

void for_heading(Code& code, NodeId id, const syntax::For& loop) {
  syntax::walk(code.module, loop.target, [&](NodeId part) {
    if (!code.is<syntax::Tuple>(part) && !code.declarations.in_place.contains(part)) {
      code.refuse(part,
                  "is a loop's variable that is also used outside the loop. Give the loop its own");
    }
  });
  const auto* made = code.module.get_if<syntax::Call>(loop.iterable);
  const std::string called = code.scopes.library_name(code.module.callee_of(loop.iterable));
  const auto* pair = code.module.get_if<syntax::Tuple>(loop.target);
  const auto count = as_count(code.module, loop.iterable);
  if (called == "range" && count) {
    code.sheet.add(id, counting_heading(code, id, loop, *count));
  } else if (called == "enumerate" && made->arguments.size() == 1 && pair != nullptr &&
             pair->items.size() == 2) {
    indexed_loop(code, id, pair->items[0], pair->items[1], made->arguments.front());
  } else if (const auto note = code.pattern("note on changing a list");
             !note.empty() && code.effects.may_resize(loop.iterable, id)) {
    code.note(note);
    indexed_loop(code, id, no_node, loop.target, loop.iterable);
  } else if (code.dialect.has_arrays && pair != nullptr) {
    const Type item = code.type(loop.iterable).item();
    const Phrase name = name_for_tuple(code, id);
    code.sheet.add(id,
                   code.say("for each", {fill("$0 $1", {code.type_name(item, loop.target), name}),
                                         looped_list(code, loop.iterable)}));
    take_items(code, id, loop.target, name, item, 1);
  } else {
    const Phrase list = looped_list(code, loop.iterable);
    code.sheet.add(
        id, code.say("for each",
                     {loop_variable(code, loop.target, code.type(loop.iterable).item()), list}));
  }
}

}  // namespace hitbox::views::braced
