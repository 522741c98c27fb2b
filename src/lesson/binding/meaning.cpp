#include "lesson/binding/meaning.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <optional>
#include <ranges>
#include <utility>

#include "base/items.hpp"
#include "base/words.hpp"

// A name is cut into words, and words that are run together, such as `xmin` and `rleft`, are cut
// again. Each word that is known gives a sense, and the senses together give the meaning.

namespace hitbox::lesson {
namespace {

enum class Sense : std::uint8_t {
  X,
  Y,
  Left,
  Right,
  Top,
  Bottom,
  Least,
  Most,
  Middle,
  Start,
  End,
  Position,
  Velocity,
  Width,
  Height,
  Radius,
  Diameter,
  Size,
  Whole,
  Mask,
  Points,
  Alive,
  Reach,
  Margin,
  Half,
  Squared,
  Screen,
  Filler,
};

/// In the order of `Sense`. Beginners name things in their own languages.
constexpr auto words_by_sense = std::to_array<std::string_view>({
    "x",
    "y",
    "left izquierda izq esquerda gauche links sinistra",
    "right derecha der direita droite rechts destra",
    "top up upper arriba cima topo haut oben",
    "bottom bot down lower abajo baixo bas unten",
    "min low minimum",
    "max high maximum",
    "center centre centro mid middle mitte zentrum mittelpunkt centrum",
    "start begin from inicio",
    "end to fin fim",
    "pos position posicion posicao posizione loc location coord coords coordinate coordinates cor "
    "xy origin",
    "vel velocity speed change velocidad velocidade vitesse",
    "w width wid wide widht breadth ancho anchura largura larg largeur breite larghezza breedte "
    "bredd leveys szerokosc genislik sirka lebar",
    "h height hgt hei ht heigth hight tall alto altura alt hauteur hoehe hohe altezza hoogte hojd "
    "korkeus wysokosc yukseklik vyska tinggi",
    "r rad radius radii radio raio rayon raggio straal radie promien",
    "diameter diam diametro diametre durchmesser",
    "size sz side length len dim dims dimensions tam tamano tamanho taille groesse lado",
    "rect rec rectangle box hitbox bbox bb aabb bounds boundary bounding collider area rectangulo "
    "retangulo image img surface surf sprite picture imagen imagem",
    "mask hitmask bitmask mascara",
    "points vertices verts vertexes corners pts",
    "alive active visible enabled",
    "dist distance threshold thresh proximity range reach limit distancia",
    "margin tolerance padding pad buffer offset correction epsilon eps leeway slack inset",
    "half",
    "sq sqr squared",
    "screen window display world map canvas",
    "get is the of self current cur new val value",
});

std::optional<Sense> sense_of(std::string_view word) {
  const auto found = std::ranges::find_if(
      words_by_sense, [&](std::string_view words) { return has_word(words, word); });
  if (found == words_by_sense.end()) return std::nullopt;
  return static_cast<Sense>(found - words_by_sense.begin());
}

class NameReader {
 public:
  NameReader(std::string_view name, const WordSet& others)
      : name_(lower_case(name)), others_(others) {
    const std::vector<std::string> words = words_of_name(name);
    // On its own, `my` is the mouse's y.
    const bool is_mine = words.size() > 1 && words.front() == "my" && words[1].front() > '9';
    for (const std::string& word : words | std::views::drop(is_mine ? 1 : 0)) read(word);
  }

  Meaning meaning() && {
    using enum Meaning::Kind;
    meaning_.is_halved = has(Sense::Half);
    meaning_.is_squared = has(Sense::Squared);
    meaning_.across = anchor(Sense::X, Sense::Left, Sense::Right);
    meaning_.down = anchor(Sense::Y, Sense::Top, Sense::Bottom);
    meaning_.kind = kind();
    const bool has_axis = has(Sense::X) || has(Sense::Y);
    const Meaning::Anchor rest = has(Sense::Middle) ? Meaning::Anchor::Middle
                                 : has(Sense::End)  ? Meaning::Anchor::End
                                 : has(Sense::Most) ? Meaning::Anchor::High
                                                    : Meaning::Anchor::Own;
    const bool is_bare =
        meaning_.across == Meaning::Anchor::None && meaning_.down == meaning_.across;
    if (!has_axis && (is_bare || has(Sense::Middle))) {
      for (Meaning::Anchor* side : {&meaning_.across, &meaning_.down}) {
        if (*side == Meaning::Anchor::None) *side = rest;
      }
    }
    return std::move(meaning_);
  }

 private:
  bool has(Sense sense) const { return senses_[std::to_underlying(sense)]; }

  void read(std::string_view word) {
    if (const auto sense = sense_of(word)) {
      senses_.set(std::to_underlying(*sense));
      // They tell one thing from another too, as in `x, y, center_x, center_y`.
      if (*sense == Sense::Whole || *sense == Sense::Start || *sense == Sense::End)
        meaning_.owner.emplace_back(word);
    } else if (is_diameter(word)) {
      read("diameter");
      if (word.size() == 2) meaning_.owner.emplace_back(1, word.front());
    } else if (!read_run_together(word)) {
      meaning_.owner.emplace_back(word);
    }
  }

  /// Whether the file has this name with one word of it changed.
  bool has_twin(std::string_view word, std::size_t at, char letter) const {
    std::string twin = name_;
    twin[name_.find(word) + at] = letter;
    return others_.contains(twin);
  }

  /// As in `x1, y1, d1` or `cx, cy, cd`, but not in `a, b, c, d`.
  bool is_diameter(std::string_view word) const {
    if (word.size() > 2 || !word.ends_with('d')) return false;
    return name_ == "d" ? !others_.contains("c") : has_twin(word, word.size() - 1, 'x');
  }

  bool read_letter(std::string_view word, std::size_t at) {
    constexpr std::string_view letters = "xywh";
    const std::size_t index = letters.find(word[at]);
    if (index == std::string_view::npos) return false;
    const std::string_view rest = at == 0 ? word.substr(1) : word.substr(0, at);
    const bool is_sure = word.size() == 2 ? at > 0 : index < 2 && sense_of(rest);
    if (!is_sure && !has_twin(word, at, letters[index ^ 1U])) return false;
    read(word.substr(at, 1));
    if (index < 2 && is_one_of(rest, {"v", "d"}) && at > 0 && !is_lettered()) {
      read("vel");
    } else if (rest.size() == 1) {
      meaning_.owner.emplace_back(rest);
      if (rest == "c" && !is_lettered()) read("center");
    } else {
      read(rest);
    }
    return true;
  }

  /// In `ax, bx, cx, dx`, c and d are only the next letters.
  bool is_lettered() const {
    return others_.contains("ax") && others_.contains("bx") && others_.contains("cx");
  }

  bool read_run_together(std::string_view word) {
    if (word.size() < 2 || (word.size() > 2 && is_a_body_word(word))) return false;
    if (read_letter(word, word.size() - 1) || read_letter(word, 0)) return true;
    if (word.size() == 2 && word.contains('r')) {
      read("r");
      meaning_.owner.emplace_back(1, word[word.front() == 'r' ? 1 : 0]);
      return true;
    }
    for (const std::string_view part :
         {"width", "height", "radius", "left", "right", "bottom", "top", "size", "center",
          "position", "pos", "rect", "mask", "speed", "rad", "loc"}) {
      if (!word.starts_with(part) && !word.ends_with(part)) continue;
      const std::string_view rest = word.starts_with(part)
                                        ? word.substr(part.size())
                                        : word.substr(0, word.size() - part.size());
      if (word.starts_with(part) && part.size() < 4 && rest.size() > 1 && !sense_of(rest)) continue;
      read(part);
      if (rest.size() == 1 && rest != "x" && rest != "y")
        meaning_.owner.emplace_back(rest);
      else
        read(rest);
      return true;
    }
    return false;
  }

  static bool is_a_body_word(std::string_view word) {
    return is_one_of(word, {"enemy", "body", "entity", "stop", "correct", "block"});
  }

  Meaning::Anchor anchor(Sense axis, Sense low, Sense high) const {
    using enum Meaning::Anchor;
    const Sense other = axis == Sense::X ? Sense::Y : Sense::X;
    if (has(other) && !has(axis)) return None;
    if (has(low) || (has(axis) && has(Sense::Least))) return Low;
    if (has(high) || (has(axis) && has(Sense::Most))) return High;
    if (!has(axis)) return None;
    return has(Sense::Middle) ? Middle : has(Sense::End) ? End : Own;
  }

  Meaning::Kind kind() const {
    using enum Meaning::Kind;
    const bool has_axis = has(Sense::X) || has(Sense::Y);
    const bool has_anchor =
        meaning_.across != Meaning::Anchor::None || meaning_.down != Meaning::Anchor::None;
    if (has(Sense::Screen) && !has_axis) return Unknown;
    if (has(Sense::Margin)) return Margin;
    if (has(Sense::Velocity)) return Velocity;
    if (has(Sense::Mask)) return Mask;
    if (has(Sense::Reach)) return Reach;
    if (has_axis && has(Sense::Size)) return has(Sense::X) ? Width : Height;
    if (has_anchor) return Place;
    constexpr auto plain =
        std::to_array<std::pair<Sense, Meaning::Kind>>({{Sense::Width, Width},
                                                        {Sense::Height, Height},
                                                        {Sense::Position, Place},
                                                        {Sense::Middle, Place},
                                                        {Sense::Radius, Radius},
                                                        {Sense::Diameter, Diameter},
                                                        {Sense::Size, Size},
                                                        {Sense::Points, Points},
                                                        {Sense::Whole, Whole},
                                                        {Sense::Start, Place},
                                                        {Sense::End, Place},
                                                        {Sense::Least, Place},
                                                        {Sense::Most, Place},
                                                        {Sense::Alive, Alive}});
    const auto found = std::ranges::find_if(plain, [&](const auto& it) { return has(it.first); });
    return found != plain.end() ? found->second : Unknown;
  }

  std::string name_;
  const WordSet& others_;
  std::bitset<words_by_sense.size()> senses_;
  Meaning meaning_;
};

}  // namespace

std::vector<std::string> words_of_name(std::string_view name) {
  const auto is_upper = [](char letter) { return 'A' <= letter && letter <= 'Z'; };
  const auto is_digit = [](char letter) { return '0' <= letter && letter <= '9'; };
  std::vector<std::string> words;
  char last = '_';
  for (std::size_t at = 0; at < name.size(); last = name[at++]) {
    const char letter = name[at];
    if (letter == '_') continue;
    const bool leads_a_word = at + 1 < name.size() && name[at + 1] >= 'a';
    if (last == '_' || is_digit(letter) != is_digit(last) ||
        (is_upper(letter) && (!is_upper(last) || leads_a_word))) {
      words.emplace_back();
    }
    words.back() += lower_case(name.substr(at, 1));
  }
  return words;
}

Meaning meaning_of(std::string_view name, const WordSet& others) {
  return NameReader(name, others).meaning();
}

bool suggests_shape(std::string_view word, geometry::ShapeKind shape) {
  constexpr std::string_view boxes =
      "box boxes rect rects rec rectangle rectangles aabb square button btn brick paddle wall "
      "block "
      "tile platform rectangulo retangulo boton botao";
  constexpr auto words_by_shape = std::to_array<std::string_view>(
      {"point pt p mouse m click cursor dot punto ponto punkt", boxes,
       "circle circles circ circular c ball balls round circulo cercle kreis bola pelota",
       "segment segments seg line lines edge ray linea", "polygon poly polygons vertices",
       "mask masks pixel pixels perfect", "obb rotated turned oriented"});
  return has_word(words_by_shape.at(static_cast<std::size_t>(shape)), word);
}

bool suggests_collision(std::string_view name) {
  const std::string lower = lower_case(name);
  constexpr std::string_view stems =
      "collid collis colli colis colid kolli koliz hit overlap intersec touch inside contain "
      "within "
      "over click crash contact choque choca toca bots carp";
  return std::ranges::any_of(std::views::split(stems, ' '),
                             [&](auto stem) { return lower.contains(std::string_view(stem)); }) ||
         std::ranges::contains(words_of_name(name), "in");
}

bool is_rect_method(std::string_view name) {
  return has_word(
      "colliderect collidepoint collidelist collidelistall contains clip clipline move "
      "move_ip inflate union clamp copy",
      name);
}

bool is_vector_method(std::string_view name) {
  return has_word(
      "distance_to distance_squared_to length length_squared magnitude "
      "magnitude_squared normalize dot cross rotate angle_to lerp reflect project",
      name);
}

}  // namespace hitbox::lesson
