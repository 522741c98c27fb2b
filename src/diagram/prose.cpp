#include "diagram/prose.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include "figure/image.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

using figure::Face;

/// Whether the space here is inside "(3, 4)" or "6 + 6 = 12", which read badly on two lines.
bool is_inside_sum(std::string_view text, std::size_t space) {
  if (space == 0 || space + 1 == text.size()) return false;
  const auto is_digit = [](char letter) {
    return std::isdigit(static_cast<unsigned char>(letter)) != 0;
  };
  const auto is_sign = [](char letter) { return std::string_view("+-=/<>").contains(letter); };
  const char before = text[space - 1];
  const char after = text[space + 1];
  const std::size_t open = text.find_last_of("() ", space - 1);
  const bool in_pair = before == ',' && open != std::string_view::npos && text[open] == '(';
  return ((in_pair || is_sign(before)) && (is_digit(after) || after == '-')) ||
         (is_digit(before) && is_sign(after));
}

/// Sets words one after another, starting a new line where the next one would not fit.
class Typesetter {
 public:
  Typesetter(double width, const Style& style, const ProseOptions& options)
      : style_(style), options_(options), figure_{{width, 0}} {}

  void set(const Block& block) {
    if (pen_.y > 0) pen_.y += style_.em * (block.bullet.empty() ? 0.7 : 0.2);
    margin_ = std::min(block.indent * style_.em * 1.2, figure_.size.x / 2);
    edge_ = figure_.size.x;
    pen_.x = margin_ - style_.em * 1.1;
    const bool is_table = block.kind == Block::Kind::Table;
    figure_.begin_text(std::to_string(++blocks_), is_table ? figure::Role::Labels
                                                  : block.kind == Block::Kind::Code
                                                      ? figure::Role::Code
                                                      : figure::Role::Paragraph);
    if (!block.bullet.empty()) put({block.bullet});
    if (is_table) return set_table(block.rows);
    if (block.kind == Block::Kind::Code) return set_code(block.phrases);
    if (block.kind != Block::Kind::Picture || !set_picture(block.path)) set_lines(block.phrases);
  }

  figure::Figure finish() && {
    figure_.size.y = pen_.y;
    return std::move(figure_);
  }

 private:
  figure::Font font(Face face) const { return style_.font(face, face == Face::Code ? 0.92 : 1); }
  double width(const Phrase& phrase) const {
    return figure::text_width(phrase.text, font(phrase.face));
  }
  double line_height() const { return style_.em * 1.42; }

  void new_line() { pen_ = {margin_, pen_.y + line_height()}; }

  void set_lines(const Phrases& phrases) {
    pen_.x = margin_;
    for (const Phrase& phrase : phrases) gather(phrase);
    set_word();
    new_line();
  }

  void set_code(const Phrases& phrases) {
    const double padding = 0.4 * style_.em;
    const Rect top{margin_, pen_.y, edge_ - margin_, 0};
    const std::size_t ground = figure_.items.size();
    figure_.add(figure::Box{top, style_.colors().chip, {}, 0.3 * style_.em});
    margin_ += padding;
    edge_ -= padding;
    pen_.y += padding;
    is_code_block_ = true;
    set_lines(phrases);
    is_code_block_ = false;
    pen_.y += padding;
    std::get<figure::Box>(figure_.items[ground]).rect.h = pen_.y - top.y;
  }

  /// It is as large as its pixels beside text of the usual size, or else as the column allows.
  bool set_picture(const std::string& path) try {
    if (options_.lesson == nullptr || !options_.lesson->pictures.contains(path)) return false;
    const std::shared_ptr<const std::string>& png = options_.lesson->pictures.at(path);
    Vec2 size = figure::picture_size(*png) * (style_.em / 15);
    size = size * std::min({1.0, (edge_ - margin_) / size.x, 24 * style_.em / size.y});
    figure_.add(figure::Picture{{margin_, pen_.y, size.x, size.y}, png});
    pen_.y += size.y;
    return true;
  } catch (const Error&) {
    return false;  // `validate` says what is wrong with it.
  }

  /// Narrow columns get all that they need, and the others share the rest.
  std::vector<double> column_widths(const std::vector<std::vector<Phrases>>& rows,
                                    double gap) const {
    std::vector<double> widths(rows.front().size());
    for (const std::vector<Phrases>& row : rows) {
      for (std::size_t column = 0; column < std::min(row.size(), widths.size()); ++column) {
        double needed = gap + 1;
        for (const Phrase& phrase : row[column]) needed += width(phrase);
        widths[column] = std::max(widths[column], needed);
      }
    }
    std::vector<double*> order = transformed(widths, [](double& each) { return &each; });
    std::ranges::sort(order, {}, [](const double* each) { return *each; });
    double room = edge_ - margin_ + gap;
    for (auto left = static_cast<double>(order.size()); double* each : order)
      room -= * each = std::min(*each, room / left--);
    return widths;
  }

  void set_table(const std::vector<std::vector<Phrases>>& rows) {
    const double gap =
        std::min(0.9 * style_.em, (edge_ - margin_) / 3 / static_cast<double>(rows.front().size()));
    const std::vector<double> widths = column_widths(rows, gap);
    const double left = margin_;
    const double right = std::reduce(widths.begin(), widths.end(), left - gap);
    for (const std::vector<Phrases>& row : rows) {
      const double top = pen_.y + 0.15 * style_.em;
      double bottom = top;
      edge_ = left - gap;
      for (std::size_t column = 0; column < std::min(row.size(), widths.size()); ++column) {
        margin_ = edge_ + gap;
        edge_ += widths[column];
        pen_.y = top;
        set_lines(row[column]);
        bottom = std::max(bottom, pen_.y);
      }
      pen_.y = bottom + 0.15 * style_.em;
      const figure::Color rule =
          &row == rows.data() ? style_.colors().quiet : style_.colors().border;
      figure_.add(figure::Lines{{{{left, pen_.y}, {right, pen_.y}}}, {rule, style_.em / 15}});
    }
  }

  /// Cuts a phrase at the places where a line may end. Code that fits on a line is kept whole.
  void gather(const Phrase& phrase) {
    const std::string_view text = phrase.text;
    const bool is_code = phrase.face == Face::Code;
    const bool whole = is_code && !is_code_block_ && width(phrase) < edge_ - margin_ - style_.em;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
      const char letter = at < text.size() ? text[at] : '\0';
      const bool is_gap = letter == ' ' && !whole && (is_code || !is_inside_sum(text, at));
      // A call that is too long is cut after its bracket, sooner than inside a name.
      const bool is_joint = is_code && !whole && at > start && text[at - 1] == '(';
      if (at < text.size() && letter != '\n' && !is_gap && !is_joint) continue;
      if (at > start)
        word_.push_back({std::string(text.substr(start, at - start)), phrase.face, phrase.link});
      if (at == text.size()) return;
      set_word();
      if (letter == '\n') new_line();
      if (is_gap) pen_.x += width({" ", phrase.face});
      start = letter == '\n' || is_gap ? at + 1 : at;
    }
  }

  void set_word() {
    double needed = 0;
    for (const Phrase& part : word_) needed += width(part);
    if (pen_.x > margin_ && pen_.x + needed > edge_) new_line();
    for (const Phrase& part : std::exchange(word_, {})) {
      const double room = edge_ - margin_;
      bool is_first = true;
      for (const std::string& piece : figure::wrap_text(part.text, font(part.face), room)) {
        if (!std::exchange(is_first, false) ||
            (pen_.x > margin_ && pen_.x + width({piece, part.face}) > edge_))
          new_line();
        put(width(part) <= room ? part : Phrase{piece, part.face, part.link});
      }
    }
  }

  void put(const Phrase& phrase) {
    const Theme& colors = style_.colors();
    const double baseline =
        figure::centered_baseline(pen_.y + line_height() / 2, font(Face::Regular));
    figure::Color ink = phrase.face == Face::Code && !is_code_block_ ? colors.keyword : colors.ink;
    if (!phrase.link.empty()) ink = colors.accent;
    figure::Text text = figure::set_text(phrase.text, font(phrase.face), ink, {pen_.x, baseline});
    if (!phrase.link.empty())
      add_link(phrase, {pen_.x, pen_.y, text.width, line_height()}, baseline);
    pen_.x += text.width;
    figure_.add(std::move(text));
  }

  void add_link(const Phrase& phrase, Rect area, double baseline) {
    std::vector<ProseLink>& links = *options_.links;
    if (!links.empty() && links.back().address == phrase.link && links.back().area.y == area.y &&
        area.x - links.back().area.right() < style_.em / 2) {
      area = Rect::between({links.back().area.right(), area.y}, area.far_corner());
      links.back().area = links.back().area.united(area);
      links.back().words += " " + phrase.text;
    } else {
      links.push_back({area, phrase.text, phrase.link});
    }
    figure_.add(figure::Box{
        {area.x, std::round(baseline + 0.14 * style_.em), area.w, std::ceil(style_.em / 16)},
        style_.colors().accent});
  }

  Style style_;
  ProseOptions options_;
  figure::Figure figure_;
  Vec2 pen_;  ///< At the top of the line.
  double margin_ = 0;
  double edge_ = 0;  ///< Where lines must end.
  int blocks_ = 0;
  bool is_code_block_ = false;
  Phrases word_;  ///< With no space in it at which to end a line, though its face may change.
};

}  // namespace

figure::Figure draw_prose(std::string_view markdown, double width, const Style& style,
                          const ProseOptions& options) {
  Typesetter typesetter(width, style, options);
  for (const Block& block : read_markdown(markdown, options.links != nullptr))
    typesetter.set(block);
  return std::move(typesetter).finish();
}

}  // namespace hitbox::diagram
