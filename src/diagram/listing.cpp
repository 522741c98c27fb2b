#include "diagram/listing.hpp"

#include <map>
#include <numeric>
#include <set>

#include "diagram/listing/names.hpp"
#include "diagram/listing/remarks.hpp"
#include "diagram/listing/values.hpp"
#include "diagram/listing/working.hpp"
#include "diagram/marks.hpp"
#include "diagram/stage.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

// In ems.
constexpr double tightest_code_pitch = 1.16;
constexpr double scroll_bar_room = 0.55;

constexpr int least_value_columns = 5;

int columns_in(double ems) {
  return std::max(16, static_cast<int>((ems - code_gutter - scroll_bar_room) / code_column));
}

/// Lines close up if that lets all the code be seen at once, or else its longest function, with so
/// many rows to spare.
double pitch_for(const CodeText& code, const std::vector<CodeRow>& rows, std::size_t spare,
                 double height, double em) {
  std::map<script::Site, std::size_t> lengths;
  std::size_t longest = 1;
  for (const CodeRow& row : rows)
    longest = std::max(longest, ++lengths[code.lines[row.line].function()]);
  for (const std::size_t count : {std::max(rows.size(), longest), longest}) {
    const double pitch = std::floor(height / static_cast<double>(count + spare));
    if (pitch >= std::round(tightest_code_pitch * em))
      return std::min(pitch, std::round(code_pitch * em));
  }
  return std::round(std::midpoint(tightest_code_pitch, code_pitch) * em);
}

using PartKind = std::pair<std::string_view, figure::Role>;
constexpr PartKind present_line{"present line", figure::Role::Drawing};
constexpr PartKind line_numbers{"line numbers", figure::Role::Margin};
constexpr PartKind code_part{"code", figure::Role::Code};
constexpr PartKind values_part{"values", figure::Role::Labels};
constexpr PartKind working_part{"working", figure::Role::Labels};

class ListingPainter {
 public:
  ListingPainter(const reading::Snapshot& now, const ListingOptions& options, const CodeText& code)
      : now_(now),
        options_(options),
        colors_(options.style.colors()),
        em_(options.style.em),
        code_(code),
        rows_(wrap_code(code_.lines, columns_in(options.area.w / em_), least_value_columns)),
        progress_(now),
        names_(now, progress_) {
    fold_helpers();
    pitch_ =
        std::max(1.0, pitch_for(code_, rows_, now.scope() != nullptr ? 1 : 0, options.area.h, em_));
    pitch_ = std::max(1.0, std::floor(pitch_ / options.pitch_step)) * options.pitch_step;
    add_working();
  }

  Listing paint() && {
    listing_.figure.size = options_.area.far_corner();
    listing_.figure.add(figure::Clip{options_.area});
    begin(present_line);
    Rect area = options_.area;
    for (const std::string& note : code_.notes) {
      listing_.figure.begin_text("remark", figure::Role::Labels);
      const double height = add_remark(listing_.figure, note, area, options_.style, colors_.bad);
      area = {area.x, area.y + height, area.w, std::max(area.h - height, 0.0)};
    }
    listing_.figure.add(figure::Clip{area});
    // In the order in which they are read, whichever the first row happens to have.
    for (const auto& part : {line_numbers, code_part, values_part}) begin(part);
    paint_rows(area);
    listing_.figure.add(figure::Clip{});
    return std::move(listing_);
  }

 private:
  void begin(const PartKind& part, std::size_t number = 0) {
    listing_.figure.begin_text(part.first, part.second, number);
  }

  const script::syntax::Module& module_of(const CodeLine& line) const {
    return now_.program()->module(line.module);
  }

  /// A helper that has answered a question is one line, until it is stepped into. At the end of a
  /// run it stays open if there is room, as a drag is followed by its values.
  void fold_helpers() {
    const bool fits = static_cast<double>(rows_.size() + 1) * code_pitch * em_ <= options_.area.h;
    if (!options_.folds || now_.is_whole_game() || now_.scope() == nullptr ||
        now_.error() != nullptr || (now_.at_end() && fits))
      return;
    const script::Trace& trace = *now_.trace();
    const auto under_way =
        transformed(reading::call_stack(trace, now_.scope()->step()), [&](script::FrameId id) {
          return trace.program().function(trace.frame(id).function).site;
        });
    std::erase_if(rows_, [&](const CodeRow& row) {
      const CodeLine& line = code_.lines[row.line];
      if (!line.in_question || std::ranges::contains(under_way, line.function()) ||
          !progress_.step_to(line.function()))
        return false;
      folded_.insert(line.function());
      return line.line.statement != line.line.function;
    });
  }

  void add_working() {
    const auto last = std::ranges::find_last_if(
        rows_, [&](const CodeRow& row) { return is_current(code_.lines[row.line]); });
    if (last.empty() || now_.error() != nullptr) return;
    const CodeRow row = last.front();
    working_ = working_of(now_, code_.lines[row.line], options_.language);
    working_row_ = last.begin() - rows_.begin() + 1;
    if (working_) rows_.insert(last.begin() + 1, row);
  }

  bool is_faulty(const CodeLine& line) const {
    const Error* error = now_.error();
    return error != nullptr && line.line.source_line != 0 &&
           error->place().line == line.line.source_line &&
           error->place().file == module_of(line).file;
  }

  bool is_current(const CodeLine& line) const {
    if (now_.error() != nullptr) return is_faulty(line);
    const script::Step* step = now_.step();
    if (step == nullptr || step->module != line.module) return false;
    // Only with braces can one line hold several statements.
    if (!module_of(line).has_braces() &&
        line.line.statement != module_of(line)[step->node].statement)
      return false;
    return step->node == line.line.statement ||
           std::ranges::contains(nodes_on(module_of(line), line.line), step->node);
  }

  /// Whether the line is one in which a rule parts from the exact one. A question is about those.
  bool is_peculiar(const CodeLine& line) const {
    if (line.module != script::main_module || line.line.statement == views::no_node) return false;
    const std::string_view text = module_of(line).text(line.line.statement);
    return !now_.setup().reference().code.text.contains(text.substr(0, text.find('\n')));
  }

  /// The first row to show, so that the current function is in sight from its top if it can be.
  std::size_t followed_row(std::size_t room) const {
    const auto line_of = [&](const CodeRow& row) -> const CodeLine& {
      return code_.lines[row.line];
    };
    const auto current = std::ranges::find_if(rows_, [&](const CodeRow& row) {
      return now_.revealed() == nullptr ? is_peculiar(line_of(row)) : is_current(line_of(row));
    });
    if (current == rows_.end() || rows_.size() <= room) return 0;
    const auto in_function = [&](const CodeRow& row) {
      return line_of(row).function() == line_of(*current).function();
    };
    const std::size_t index = current - rows_.begin();
    // A game's loop is longer than any screen, so it is followed from near the middle.
    if (now_.is_whole_game() || line_of(*current).is_library) {
      const std::size_t stride = std::max<std::size_t>(room / 4, 1);
      return std::min((std::max(index, room / 2) - room / 2 + stride / 2) / stride * stride,
                      rows_.size() - room);
    }
    const std::size_t past_end =
        std::ranges::find_last_if(rows_, in_function).begin() - rows_.begin() + 1;
    if (past_end <= room) return 0;
    std::size_t top = std::ranges::find_if(rows_, in_function) - rows_.begin();
    while (index + 1 >= top + room && top + room < past_end)
      top += std::max<std::size_t>(room / 2, 1);
    return std::min({top, index, std::max(past_end, room) - room});
  }

  void paint_rows(const Rect& area) {
    const auto room = static_cast<std::size_t>(std::max(area.h / pitch_, 1.0));
    const double rows_height = pitch_ * static_cast<double>(rows_.size());
    listing_.height = rows_height + options_.area.h - area.h;
    listing_.scroll = options_.scroll
                          ? std::clamp(*options_.scroll, 0.0, std::max(rows_height - area.h, 0.0))
                          : pitch_ * static_cast<double>(followed_row(room));
    const auto first = static_cast<std::size_t>(listing_.scroll / pitch_);
    const std::size_t end = std::min(rows_.size(), first + room + (options_.scroll ? 2 : 0));
    const auto area_of = [&](std::size_t index) {
      const double top = area.y + pitch_ * static_cast<double>(index) - listing_.scroll;
      return Rect{area.x, std::round(top), area.w, pitch_};
    };
    // All the grounds go first, so that one which glides to another line passes under the code.
    for (std::size_t index = first; index < end; ++index)
      paint_ground(rows_[index], area_of(index));
    for (std::size_t index = first; index < end; ++index)
      paint_row(rows_[index], area_of(index), working_ && index == working_row_);
    if (options_.has_scroll_bar || end == rows_.size()) return;
    begin(line_numbers);
    const double bottom = area.y + pitch_ * static_cast<double>(end - first);
    const Vec2 tip{area.right() - 0.24 * em_, std::min(bottom, area.bottom()) - 0.1 * em_};
    listing_.figure.add(figure::Path{
        {tip, tip + Vec2{-0.22, -0.4} * em_, tip + Vec2{0.22, -0.4} * em_}, true, colors_.quiet});
  }

  /// Whether it compares the two shapes that a game's frame was asked about.
  bool is_key(script::Site statement) const {
    if (!now_.is_whole_game() || now_.revealed() == nullptr) return false;
    return std::ranges::any_of(now_.revealed()->recorded()->key_steps, [&](std::size_t step) {
      const script::Site site = reading::own_site(*now_.trace(), step - 1);
      return statement ==
             script::Site{site.module, now_.program()->module(site.module)[site.node].statement};
    });
  }

  void paint_ground(const CodeRow& row, const Rect& area) {
    const CodeLine& line = code_.lines[row.line];
    const script::Site statement{line.module, line.line.statement};
    const bool runs = statement.node != views::no_node;
    const bool current = is_current(line);
    const figure::Color bar = is_faulty(line) ? colors_.bad : colors_.marker;
    begin(present_line, current ? 0 : row.line + 1);
    if (current) {
      listing_.figure.add(figure::Box{
          area, is_faulty(line) ? mixed(colors_.paper, colors_.bad, 0.12) : colors_.highlight});
    } else if (line.is_library) {
      listing_.figure.add(figure::Box{area, mixed(colors_.paper, colors_.ink, 0.05)});
    } else if (runs && (progress_.waiting(statement) || is_key(statement))) {
      listing_.figure.add(figure::Box{area, mixed(colors_.paper, colors_.highlight, 0.45)});
    }
    if (current)
      listing_.figure.add(figure::Box{{area.x, area.y, std::round(0.24 * em_), area.h}, bar});
  }

  void paint_row(const CodeRow& row, const Rect& area, bool is_working) {
    if (is_working) return paint_working(row, area);
    const CodeLine& line = code_.lines[row.line];
    const script::Site statement{line.module, line.line.statement};
    const bool runs = statement.node != views::no_node;
    const bool current = is_current(line);
    begin(line_numbers, row.line);
    if (row.begin == 0 && line.number > 0) {
      add_text(listing_.figure, std::to_string(line.number),
               options_.style.font(figure::Face::Code, 0.78), colors_.quiet,
               {area.x + (code_gutter - 0.55) * em_, area.center().y}, 1);
    }
    begin(code_part, row.line);
    paint_tokens(row, area, runs && !current && progress_.passed_over(statement));
    if (row.end == line.line.tokens.size() && !(current && working_)) paint_value(row, area);
    listing_.rows.push_back({area, runs ? progress_.step_to(statement) : std::nullopt});
  }

  bool is_skipped(const CodeLine& line, script::syntax::NodeId node) const {
    for (; node != views::no_node && node != line.line.statement;
         node = module_of(line)[node].parent) {
      if (progress_.skipped({line.module, node})) return true;
    }
    return false;
  }

  /// Whether the token is in the comparison or test that is the current step.
  bool is_asked(const CodeLine& line, script::syntax::NodeId node) const {
    const script::Step* step = now_.step();
    if (step == nullptr || node == views::no_node || step->module != line.module) return false;
    return step->node != module_of(line)[step->node].statement &&
           module_of(line).contains(step->node, node);
  }

  void paint_tokens(const CodeRow& row, const Rect& area, bool unused) {
    const CodeLine& line = code_.lines[row.line];
    const figure::Color faint = mixed(colors_.quiet, colors_.paper, 0.1);
    std::optional<Rect> asked;
    double x = left_of(row.column);
    for (const views::Token& token :
         std::span(line.line.tokens).subspan(row.begin, row.end - row.begin)) {
      const Rect place{x, area.y, columns_of(token.text) * code_column * em_, area.h};
      x = place.right();
      if (token.kind == views::TokenKind::Space) continue;
      const NameReader::Meaning meaning = names_.meaning_of(line.module, token);
      if (meaning.focus != Focus{}) listing_.targets.push_back({place, meaning.focus});
      const bool whole_body = options_.focus.name.empty() && meaning.colored_as &&
                              meaning.focus.body == options_.focus.body;
      if (options_.focus != Focus{} && (meaning.focus == options_.focus || whole_body)) {
        listing_.figure.add(
            figure::Box{Rect::around(place.center(), place.size() + Vec2{0.2, -0.16} * em_),
                        colors_.accent.faded(0.16),
                        {},
                        0.2 * em_});
      }
      // In greys, a body's name would be taken for code that has been passed over.
      figure::Color color = meaning.colored_as && options_.style.theme_name != ThemeName::Print
                                ? body_color(now_, *meaning.colored_as, colors_)
                                : token_color(token.kind, colors_);
      if (unused || is_skipped(line, token.node)) color = faint;
      add_text(listing_.figure, token.text, options_.style.font(token_face(token.kind)), color,
               {place.x, place.center().y});
      if (is_asked(line, token.node)) asked = asked.value_or(place).united(place);
    }
    if (!asked) return;
    begin(working_part, 1);
    listing_.figure.add(
        figure::Box{{asked->x, area.bottom() - 0.18 * em_, asked->w, 0.13 * em_}, colors_.marker});
  }

  double left_of(double column) const {
    return options_.area.x + (code_gutter + column * code_column) * em_;
  }

  void paint_value(const CodeRow& row, const Rect& area) {
    const CodeLine& line = code_.lines[row.line];
    begin(values_part, row.line);
    double left = left_of(row.end_column) + 0.25 * em_;
    if (folded_.contains(line.function())) {
      const Vec2 tip{left + 0.7 * em_, area.center().y};
      listing_.figure.add(
          figure::Path{{tip, tip + Vec2{-0.45, -0.28} * em_, tip + Vec2{-0.45, 0.28} * em_},
                       true,
                       colors_.quiet});
      left += em_;
    }
    add_line_value(listing_.figure, line_value(now_, progress_, line, options_.language),
                   {left, area.y, area.right() - scroll_bar_room * em_ - left, area.h},
                   options_.style);
  }

  /// The columns at which the working's pieces start, and then its outcome. Each is under what it
  /// stands for if all fit so, and else they close up.
  std::vector<double> working_columns(const CodeRow& row, bool aligned) const {
    const std::vector<views::Token>& tokens = code_.lines[row.line].line.tokens;
    const auto column_of = [&](std::size_t token) {
      double column = row.column;
      for (std::size_t at = row.begin; at < token; ++at) column += columns_of(tokens[at].text);
      return column;
    };
    std::vector<double> columns;
    double pen = aligned ? row.column : std::min(row.column, 4);
    for (const WorkedPiece& piece : working_->pieces) {
      const double width = columns_of(piece.text);
      const bool is_spaced =
          piece.first_token > 0 && tokens[piece.first_token - 1].kind == views::TokenKind::Space;
      if (is_spaced && !columns.empty()) ++pen;
      if (aligned)
        pen = std::max(
            pen, (column_of(piece.first_token) + column_of(piece.last_token + 1) - width) / 2);
      columns.push_back(std::exchange(pen, pen + width));
    }
    columns.push_back(pen + 1.5);
    return columns;
  }

  void paint_working(const CodeRow& row, const Rect& area) {
    begin(working_part);
    const auto fits = [&](const std::vector<double>& columns) {
      return left_of(columns.back() + columns_of(working_->outcome)) <=
             area.right() - scroll_bar_room * em_;
    };
    std::vector<double> columns =
        working_columns(row, row.begin <= working_->pieces.front().first_token);
    if (!fits(columns)) columns = working_columns(row, false);
    const figure::Font bold = options_.style.font(figure::Face::CodeBold);
    if (!fits(columns)) {
      add_text(listing_.figure, working_->outcome, bold, colors_.ink,
               {area.right() - scroll_bar_room * em_, area.center().y}, 1);
      return;
    }
    for (std::size_t at = 0; at < working_->pieces.size(); ++at) {
      const WorkedPiece& piece = working_->pieces[at];
      const figure::Color ink = piece.body ? body_color(now_, *piece.body, colors_) : colors_.ink;
      add_text(listing_.figure, piece.text,
               piece.is_number ? bold : options_.style.font(figure::Face::Code), ink,
               {left_of(columns[at]), area.center().y});
    }
    add_text(listing_.figure, working_->outcome, bold, colors_.ink,
             {left_of(columns.back()), area.center().y});
  }

  const reading::Snapshot& now_;
  const ListingOptions& options_;
  const Theme& colors_;
  double em_;
  const CodeText& code_;
  std::vector<CodeRow> rows_;
  double pitch_ = 1;
  std::set<script::Site> folded_;
  std::optional<Working> working_;
  std::size_t working_row_ = 0;  ///< In `rows_`, where it repeats the row before it.
  CodeProgress progress_;
  NameReader names_;
  Listing listing_;
};

}  // namespace

Listing draw_listing(const reading::Moment& moment, const ListingOptions& options) {
  const reading::Snapshot now(moment);
  const auto refusal = [&](const std::string& reason) {
    return Listing{draw_refusal(now, reason, options.area, options.style)};
  };
  if (const Error* error = now.compile_error()) return refusal(error->what());
  CodeMemo own_memo;
  CodeMemo& memo = options.memo != nullptr ? *options.memo : own_memo;
  const CodeText& code = memo.text_of(now, options.language);
  if (!code.refusal.empty()) return refusal(code.refusal);
  if (now.step() == nullptr || !now.program()->module(now.step()->module).is_library)
    return ListingPainter(now, options, code).paint();
  const CodeText opened{.lines = lines_with_library(code, now), .notes = code.notes};
  return ListingPainter(now, options, opened).paint();
}

Vec2 listing_size(const reading::Givens& given, views::Language language) {
  constexpr int widest = 200;
  if (given.program() == nullptr) return {30, 4 * code_pitch};
  const std::vector<CodeRow> rows = wrap_code(code_text(given, language).lines, widest, 0);
  int columns = 0;
  for (const CodeRow& row : rows) columns = std::max(columns, row.end_column);
  return {code_gutter + (columns + least_value_columns + 0.5) * code_column + scroll_bar_room,
          static_cast<double>(rows.size()) * code_pitch};
}

figure::Color token_color(views::TokenKind kind, const Theme& colors) {
  switch (kind) {
    using enum views::TokenKind;
    case Keyword:
    case Constant:
    case Type: return colors.keyword;
    case String: return colors.string;
    case Comment: return colors.quiet;
    default: return colors.ink;
  }
}

figure::Face token_face(views::TokenKind kind) {
  return kind == views::TokenKind::Keyword ? figure::Face::CodeBold : figure::Face::Code;
}

}  // namespace hitbox::diagram
