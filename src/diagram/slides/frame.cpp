#include <fmt/ranges.h>

#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/prose.hpp"
#include "diagram/slides.hpp"
#include "figure/text.hpp"
#include "reading/narration.hpp"
#include "reading/verdict.hpp"
#include "tasks/questions.hpp"

namespace hitbox::diagram {
namespace {

using figure::Face;
using figure::TextBlock;

// Sizes on a 1920x1080 slide.
constexpr double slide_margin = 48;
constexpr double title_size = 52;
constexpr double question_size = 34;
constexpr double sentence_size = 36;
constexpr double aside_size = 26;
constexpr double slide_code_size = 30;
constexpr double slide_label_size = 28;

bool is_upright(Vec2 size) { return size.x < 1.15 * size.y; }

/// What the sizes above are multiplied by: the most that leaves room for a rule, unwrapped.
double slide_unit(Vec2 size) {
  const Vec2 least = is_upright(size) ? Vec2{1150, 1700} : Vec2{1780, 1080};
  return std::min(size.x / least.x, size.y / least.y);
}

/// Makes the text smaller until it fits its area.
TextBlock fitted_block(TextBlock block) {
  const double least = block.font.size / 3;
  while (block.font.size > least && text_height(block) > block.area.h + 0.01)
    block.font.size *= 0.94;
  return block;
}

/// Moves the text down to the middle of its area.
TextBlock centered_block(TextBlock block) {
  const double above = std::max(block.area.h - text_height(block), 0.0) / 2;
  block.area.y += above;
  block.area.h -= above;
  return block;
}

std::string title_of(const lesson::Setup& setup) {
  return setup.page() != nullptr ? setup.page()->title : setup.lesson->title;
}

/// What tells a prediction's answer from its question. It waits for the last step.
std::string answer_of(const reading::Snapshot& now) {
  const lesson::Task* task = now.setup().task();
  if (task == nullptr || task->kind != lesson::TaskKind::Predict || !now.at_end()) return {};
  try {
    return say("Answer: {answer}", "answer"_a = tasks::shown_answer(*now.ended()));
  } catch (const Error&) {
    return {};  // The code or the scene has been changed, and the question no longer fits.
  }
}

std::string notes_of(const reading::Snapshot& now) {
  std::vector<std::string> parts{reading::sentence(now)};
  if (const lesson::Page* page = now.setup().page()) {
    parts.push_back(plain_text(page->text));
    parts.push_back(plain_text(page->notes));
    if (page->task && now.revealed() != nullptr)
      parts.push_back(plain_text(page->task->explanation));
  }
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, "\n\n"));
}

std::string rule_caption(const reading::Snapshot& now) {
  if (reading::is_rule_secret(now)) return "this page's";
  const lesson::Setup& setup = now.setup();
  if (setup.writing())
    return setup.code().text == setup.rule().code.text ? "One solution" : "Your code";
  const lesson::Rule& rule = setup.rule();
  if (setup.is_altered()) return say("{rule} (edited)", "rule"_a = rule.title);
  if (rule.kind == lesson::RuleKind::Exact) return rule.title;
  return fmt::format("{} ({})", rule.title, name_of(rule.kind));
}

/// Takes the parts of a slide one by one from the room that is left.
class FrameBuilder {
 public:
  FrameBuilder(const Shot& shot, const SlideStyle& style)
      : shot_(shot),
        now_(shot.moment),
        style_(style),
        colors_(theme(style.theme)),
        upright_(is_upright(style.size)),
        unit_(style.zoom * slide_unit(style.size)),
        room_(Rect::between({}, style.size)) {
    frame_.slide.picture = {.size = style.size,
                            .background = style.transparent ? figure::Color{} : colors_.paper};
    frame_.slide.paper = colors_.paper;
    frame_.stage_style = {style.theme, slide_label_size * unit_};
    frame_.listing_style = {style.theme, slide_code_size * unit_};
  }

  SlideFrame build() && {
    frame_.slide.description = reading::description(now_);
    frame_.slide.notes = notes_of(now_);
    switch (style_.layout) {
      case Layout::Slide:
        room_ = Rect::between(Vec2{slide_margin, 26} * unit_,
                              style_.size - Vec2{slide_margin, 16} * unit_);
        add_title();
        add_question();
        add_caption();
        share_room();
        break;
      case Layout::Stage:
        frame_.stage_area = room_.grown(-8 * unit_);
        frame_.stage_style.em = style_.zoom * std::min(style_.size.x / 32, style_.size.y / 32);
        break;
      case Layout::Code: fill_with_code(); break;
    }
    return std::move(frame_);
  }

 private:
  Rect take_top(double height) {
    const Rect taken{room_.x, room_.y, room_.w, height};
    room_ = {room_.x, room_.y + height, room_.w, room_.h - height};
    return taken;
  }

  void add_title() {
    const figure::Font font{Face::Bold, title_size * unit_};
    Rect area = take_top(font.size * TextBlock::line_spacing);
    const std::string answer = shot_.solved ? "One solution" : (shot_.game ? "" : answer_of(now_));
    if (!answer.empty()) {
      Pill pill{answer, {Face::Bold, question_size * unit_}, colors_.on_color, colors_.accent};
      pill.text = figure::shorten_text(pill.text, pill.font, 0.35 * area.w);
      area.w -= pill.size().x;
      add_pill(frame_.slide.picture, pill,
               Rect::around({area.right() + pill.size().x / 2, area.center().y}, pill.size()));
    }
    const std::string title = shot_.title.empty() ? title_of(now_.setup()) : shot_.title;
    frame_.slide.title = fitted_block({area, title, font, colors_.ink});
    take_top(6 * unit_);
  }

  void add_question() {
    const lesson::Task* task = now_.setup().task();
    if (task == nullptr) return;
    const figure::Font font{Face::Medium, question_size * unit_};
    const Pill tag{task->kind == lesson::TaskKind::Predict ? "Predict" : "Your turn",
                   {Face::Bold, 0.82 * font.size},
                   colors_.on_color,
                   colors_.accent};
    const double indent = tag.size().x + 0.5 * font.size;
    TextBlock block{
        {room_.x + indent, room_.y, room_.w - indent, 2 * font.size * TextBlock::line_spacing},
        plain_text(task->prompt),
        font,
        colors_.accent};
    block = fitted_block(block);
    add_pill(frame_.slide.picture, tag,
             {room_.x, room_.y, tag.size().x, font.size * TextBlock::line_spacing});
    figure::add_text_block(frame_.slide.picture, block);
    take_top(text_height(block) + 4 * unit_);
  }

  /// Its strip is as high at every step, so that the stage stays where it is.
  void add_caption() {
    const figure::Font font{Face::Medium, sentence_size * unit_};
    const double height = (upright_ ? 3 : 2) * font.size * TextBlock::line_spacing;
    const figure::Font small{Face::Medium, aside_size * unit_};
    // A question leaves room for the counter too, so that its caption is as wide as its answer's.
    const std::string total = std::to_string(shot_.moment.run->step_count());
    const double counter_width = figure::text_width(total + " / " + total, small) + font.size;
    room_.h -= height + 10 * unit_;
    const Rect strip{room_.x, room_.bottom() + 10 * unit_, room_.w - counter_width, height};
    frame_.slide.caption = centered_block(
        fitted_block({strip, shot_.caption.empty() ? reading::sentence(now_) : shot_.caption, font,
                      colors_.ink}));
    if (now_.trace() == nullptr || now_.trace()->steps().empty()) return;
    add_text(frame_.slide.picture, fmt::format("{} / {}", now_.steps_done(), total), small,
             colors_.quiet, {room_.right(), strip.center().y}, 1);
  }

  void share_room() {
    const Vec2 code = listing_size(now_, style_.language) * frame_.listing_style.em;
    const double gap = 14 * unit_;
    const double heading = 54 * unit_;
    const double overhang = 0.8 * frame_.stage_style.em;
    Rect listing = room_;
    if (upright_) {
      listing.h = std::min(code.y + heading, 0.48 * room_.h);
      listing.y = room_.bottom() - listing.h;
      frame_.stage_area = {room_.x - overhang, room_.y, room_.w + overhang,
                           room_.h - listing.h - gap};
    } else {
      listing.w = std::clamp(code.x + 3 * frame_.listing_style.em, 0.44 * room_.w, 0.54 * room_.w);
      listing.x = room_.right() + overhang - listing.w;
      frame_.stage_area = {room_.x - overhang, room_.y, listing.x - room_.x + overhang - gap,
                           room_.h};
    }
    const figure::Font font{Face::Medium, aside_size * unit_};
    const std::string rule = say("Rule: {rule}", "rule"_a = rule_caption(now_));
    add_text(frame_.slide.picture, figure::shorten_text(rule, font, listing.w - font.size), font,
             colors_.quiet, {listing.x + 0.6 * font.size, listing.y + 0.55 * heading});
    frame_.listing_area = {listing.x, listing.y + heading, listing.w,
                           std::max(listing.h - heading, 0.0)};
  }

  /// As large as shows it all, but never too small to read: then it scrolls.
  void fill_with_code() {
    const Rect area = room_.grown(-28 * unit_);
    const Vec2 code = listing_size(now_, style_.language) + Vec2{5, 0.7};
    const double least = std::min(frame_.listing_style.em, area.w / 24);
    const double em = std::max(least, std::min(area.w / code.x, area.h / code.y));
    frame_.listing_style.em = em;
    // Values stand at the right edge, which must not be far from the lines that they belong to.
    frame_.listing_area =
        Rect::around(area.center(), {std::min(area.w, (code.x + 4) * em), area.h});
  }

  const Shot& shot_;
  reading::Snapshot now_;
  const SlideStyle& style_;
  const Theme& colors_;
  bool upright_;  ///< Whether the stage goes above the code.
  double unit_;
  Rect room_;
  SlideFrame frame_;
};

}  // namespace

SlideFrame draw_slide_frame(const Shot& shot, const SlideStyle& style) {
  return FrameBuilder(shot, style).build();
}

}  // namespace hitbox::diagram
