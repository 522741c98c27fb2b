#include <fmt/ranges.h>

#include "diagram/listing.hpp"
#include "diagram/markdown.hpp"
#include "diagram/marks.hpp"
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
constexpr double heading_height = 54;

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

/// None if the answer is typed, or if the question no longer fits the run.
std::vector<std::string> choices_of(const judge::Run& run) try {
  const bool predicts = run.setup().task()->kind == lesson::TaskKind::Predict;
  return predicts && run.finished() ? tasks::prediction_choices(run) : std::vector<std::string>();
} catch (const Error&) {
  return {};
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
        now_(shot.moment.run ? std::make_optional<reading::Snapshot>(shot.moment) : std::nullopt),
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
    frame_.slide.description =
        now_
            ? reading::description(*now_)
            : in_a_row({say("A frame of the game {game}.", "game"_a = shot_.title), shot_.caption});
    if (shot_.compared && !shot_.game)
      frame_.slide.description +=
          " " + say("Beside it: {other}",
                    "other"_a = reading::description(reading::Snapshot(shot_.moments().back())));
    frame_.slide.notes = now_ && shot_.purpose == Shot::Purpose::Page ? notes_of(*now_) : "";
    switch (now_ || style_.layout != Layout::Code ? style_.layout : Layout::Stage) {
      case Layout::Slide:
        room_ = Rect::between(Vec2{slide_margin, 26} * unit_,
                              style_.size - Vec2{slide_margin, 16} * unit_);
        if (shot_.purpose == Shot::Purpose::Opening) {
          add_opening();
          break;
        }
        add_title();
        add_question();
        add_caption();
        shot_.moments().size() > 1 ? share_between_two() : share_room();
        break;
      case Layout::Stage:
        frame_.stage_style.em = style_.zoom * std::min(style_.size.x / 32, style_.size.y / 32);
        room_ = room_.grown(-8 * unit_);
        frame_.panes = {{room_}};
        if (shot_.moments().size() > 1) share_between_two();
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

  bool has_prompts() const { return now_ && (shot_.title.empty() || shot_.prompts); }

  void add_opening() {
    const lesson::Lesson& lesson = *now_->setup().lesson;
    room_ = room_.grown(-40 * unit_);
    Rect picture = room_;
    if (upright_) {
      room_.h *= 0.55;
      picture = Rect::between({room_.x, room_.bottom()}, picture.far_corner());
    } else {
      room_.w *= 0.54;
      picture = Rect::between({room_.right() + 40 * unit_, room_.y}, picture.far_corner());
    }
    frame_.panes = {{Rect::around(picture.center(), {picture.w, std::min(picture.w, picture.h)})}};
    const auto next_block = [&](const std::string& text, Face face, double size, double share) {
      TextBlock block = fitted_block(
          {{room_.x, room_.y, room_.w, share * room_.h}, text, {face, size * unit_}, colors_.ink});
      block.area.h = text_height(block);
      take_top(block.area.h + 0.7 * block.font.size);
      return block;
    };
    take_top(0.13 * room_.h);
    frame_.slide.title = next_block(lesson.title, Face::Bold, 84, 0.35);
    frame_.slide.caption =
        next_block(lesson.summary, Face::Medium, sentence_size, lesson.aims.empty() ? 1 : 0.35);
    if (lesson.aims.empty()) return;
    std::string aims = "By the end, you can:";
    for (const std::string& aim : lesson.aims) aims += "\n•  " + aim;
    take_top(20 * unit_);
    TextBlock& block =
        frame_.slide.blocks.emplace_back(next_block(aims, Face::Medium, sentence_size, 1));
    block.name = "Aims";
    block.color = colors_.accent;
  }

  void add_title() {
    const figure::Font font{Face::Bold, title_size * unit_};
    Rect area = take_top(font.size * TextBlock::line_spacing);
    const std::string answer =
        shot_.solved ? "One solution" : (shot_.game || !now_ ? "" : answer_of(*now_));
    if (!answer.empty() && has_prompts()) {
      frame_.slide.picture.begin_text("answer", figure::Role::Labels);
      Pill pill{answer, {Face::Bold, question_size * unit_}, colors_.on_color, colors_.accent};
      pill.text = figure::shorten_text(pill.text, pill.font, 0.35 * area.w);
      area.w -= pill.size().x;
      add_pill(frame_.slide.picture, pill,
               Rect::around({area.right() + pill.size().x / 2, area.center().y}, pill.size()));
    }
    const std::string title = shot_.title.empty() ? title_of(now_->setup()) : shot_.title;
    frame_.slide.title = fitted_block({area, title, font, colors_.ink});
    take_top(6 * unit_);
  }

  void add_question() {
    const lesson::Task* task = has_prompts() ? now_->setup().task() : nullptr;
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
        colors_.accent,
        "Question"};
    block = fitted_block(block);
    block.area.h = text_height(block);
    frame_.slide.picture.begin_part("kind of task");
    add_pill(frame_.slide.picture, tag,
             {room_.x, room_.y, tag.size().x, font.size * TextBlock::line_spacing});
    take_top(block.area.h + 4 * unit_);
    add_choices(block);
    frame_.slide.blocks.push_back(std::move(block));
  }

  /// Lettered, for a vote. The right one is filled in at the last step. They follow the question on
  /// its line, if there is room.
  void add_choices(TextBlock& question) {
    const std::vector<std::string> choices = choices_of(*shot_.moment.run);
    if (choices.empty() || choices.size() > 26) return;
    const std::string answer = answer_of(*now_);
    figure::Font font{Face::Bold, 0.88 * question_size * unit_};
    std::vector<Pill> pills;
    double width = 0;
    for (char letter = 'A'; const std::string& choice : choices) {
      Pill pill{fmt::format("{}   {}", letter++, choice), font, colors_.ink, colors_.paper,
                colors_.edge()};
      const std::string as_answer = say("Answer: {answer}", "answer"_a = choice);
      if (answer == as_answer) pill = {"✓ " + choice, font, colors_.on_color, colors_.good};
      width += figure::text_width("W   " + choice, font) + 1.7 * font.size;
      pills.push_back(std::move(pill));
    }
    Rect row = question.area.grown(0.15 * font.size);
    double left =
        question.area.x + 1.06 * figure::text_width(question.text, question.font) + font.size;
    if (left + width <= room_.right() && !question.text.contains('\n')) {
      question.area.w = left - question.area.x;
      row.y -= 0.1 * font.size;
    } else {
      row = take_top(1.75 * font.size);
      left = question.area.x;
      font.size *= std::min(1.0, (room_.right() - left) / width);
    }
    for (std::size_t at = 0; at < pills.size(); ++at) {
      pills[at].font = font;
      const double size = figure::text_width("W   " + choices[at], font) + 1.2 * font.size;
      frame_.slide.picture.begin_text(fmt::format("choice {:c}", 'A' + at), figure::Role::Labels);
      add_pill(frame_.slide.picture, pills[at], {left, row.y + 0.15 * row.h, size, 0.82 * row.h});
      left += size + 0.5 * font.size;
    }
  }

  /// Its strip is as high at every step, so that the stage stays where it is.
  void add_caption() {
    const figure::Font font{Face::Medium, sentence_size * unit_};
    const double height = (upright_ ? 3 : 2) * font.size * TextBlock::line_spacing;
    const figure::Font small{Face::Medium, aside_size * unit_};
    // A question leaves room for the counter too, so that its caption is as wide as its answer's.
    const std::string total = std::to_string(now_ ? shot_.moment.run->step_count() : 0);
    const double counter_width = figure::text_width(total + " / " + total, small) + font.size;
    room_.h -= height + 10 * unit_;
    const Rect strip{room_.x, room_.bottom() + 10 * unit_, room_.w - counter_width, height};
    frame_.slide.caption = centered_block(
        fitted_block({strip, shot_.caption.empty() ? reading::sentence(*now_) : shot_.caption, font,
                      colors_.ink}));
    if (!has_prompts() || now_->trace() == nullptr || now_->trace()->steps().empty()) return;
    frame_.slide.picture.begin_part("counter");
    add_text(frame_.slide.picture, fmt::format("{} / {}", now_->steps_done(), total), small,
             colors_.quiet, {room_.right(), strip.center().y}, 1);
  }

  /// Takes its height from the top of `area`.
  void add_rule_heading(const reading::Snapshot& now, Rect& area) {
    const double height = std::min(heading_height * unit_, area.h);
    const figure::Font font{Face::Medium, aside_size * unit_};
    const std::string rule = reading::is_rule_secret(now)
                                 ? "This page's rule"
                                 : say("Rule: {rule}", "rule"_a = rule_caption(now));
    frame_.slide.picture.begin_text(frame_.panes.empty() ? "rule" : "second rule",
                                    figure::Role::Labels);
    add_text(frame_.slide.picture, figure::shorten_text(rule, font, area.w - font.size), font,
             colors_.quiet, {area.x + 0.6 * font.size, area.y + 0.55 * height});
    area = {area.x, area.y + height, area.w, area.h - height};
  }

  void share_room() {
    const double overhang = 0.8 * frame_.stage_style.em;
    Rect stage{room_.x - overhang, room_.y, room_.w + overhang, room_.h};
    if (shot_.folds_code || !now_) return frame_.panes.push_back({stage});
    const Vec2 code = listing_size(*now_, style_.language) * frame_.listing_style.em;
    const double gap = 14 * unit_;
    Rect listing = room_;
    if (upright_) {
      listing.h = std::min(code.y + heading_height * unit_, 0.48 * room_.h);
      listing.y = room_.bottom() - listing.h;
      stage.h -= listing.h + gap;
    } else {
      listing.w = std::clamp(code.x + 3 * frame_.listing_style.em, 0.44 * room_.w, 0.54 * room_.w);
      listing.x = room_.right() + overhang - listing.w;
      stage.w = listing.x - stage.x - gap;
    }
    if (!shot_.screen) add_rule_heading(*now_, listing);
    frame_.panes.push_back({stage, listing});
  }

  /// Each rule has its stage, with its code under it unless a map needs the room.
  void share_between_two() {
    frame_.panes.clear();
    frame_.stage_style.em = std::min(frame_.stage_style.em, 0.85 * slide_label_size * unit_);
    frame_.listing_style.em *= 0.8;
    const Vec2 size = upright_ ? Vec2{room_.w, room_.h / 2} : Vec2{room_.w / 2, room_.h};
    for (const reading::Moment& moment : shot_.moments()) {
      const Vec2 corner = frame_.panes.empty() ? room_.corner() : room_.far_corner() - size;
      Rect stage = Rect::between(corner, corner + size);
      add_rule_heading(reading::Snapshot(moment), stage);
      Rect listing;
      if (!shot_.folds_code && !style_.map && style_.layout == Layout::Slide) {
        listing = {stage.x, stage.y + 0.63 * stage.h, stage.w - 14 * unit_, 0.37 * stage.h};
        stage.h *= 0.62;
      }
      frame_.panes.push_back({stage, listing});
    }
  }

  /// As large as shows it all, but never too small to read: then it scrolls.
  void fill_with_code() {
    const Rect area = room_.grown(-28 * unit_);
    const Vec2 code = listing_size(*now_, style_.language) + Vec2{5, 0.7};
    const double least = std::min(frame_.listing_style.em, area.w / 24);
    const double em = std::max(least, std::min(area.w / code.x, area.h / code.y));
    frame_.listing_style.em = em;
    // Values stand at the right edge, which must not be far from the lines that they belong to.
    frame_.panes = {
        {{}, Rect::around(area.center(), {std::min(area.w, (code.x + 4) * em), area.h})}};
  }

  const Shot& shot_;
  std::optional<reading::Snapshot> now_;  ///< None for a frame of a learner's own game.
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
