// Colours, as p5.js and Processing take them. The screen takes each as one number, 0xRRGGBBAA.

const RGB = "rgb", HSB = "hsb", HSL = "hsl";

const _cssColors =
  " aliceblue=f0f8ff antiquewhite=faebd7 aqua=00ffff aquamarine=7fffd4 azure=f0ffff" +
  " beige=f5f5dc bisque=ffe4c4 black=000000 blanchedalmond=ffebcd blue=0000ff" +
  " blueviolet=8a2be2 brown=a52a2a burlywood=deb887 cadetblue=5f9ea0 chartreuse=7fff00" +
  " chocolate=d2691e coral=ff7f50 cornflowerblue=6495ed cornsilk=fff8dc crimson=dc143c" +
  " cyan=00ffff darkblue=00008b darkcyan=008b8b darkgoldenrod=b8860b darkgray=a9a9a9" +
  " darkgreen=006400 darkkhaki=bdb76b darkmagenta=8b008b darkolivegreen=556b2f" +
  " darkorange=ff8c00 darkorchid=9932cc darkred=8b0000 darksalmon=e9967a darkseagreen=8fbc8f" +
  " darkslateblue=483d8b darkslategray=2f4f4f darkturquoise=00ced1 darkviolet=9400d3" +
  " deeppink=ff1493 deepskyblue=00bfff dimgray=696969 dodgerblue=1e90ff firebrick=b22222" +
  " floralwhite=fffaf0 forestgreen=228b22 fuchsia=ff00ff gainsboro=dcdcdc ghostwhite=f8f8ff" +
  " gold=ffd700 goldenrod=daa520 gray=808080 green=008000 greenyellow=adff2f honeydew=f0fff0" +
  " hotpink=ff69b4 indianred=cd5c5c indigo=4b0082 ivory=fffff0 khaki=f0e68c lavender=e6e6fa" +
  " lavenderblush=fff0f5 lawngreen=7cfc00 lemonchiffon=fffacd lightblue=add8e6" +
  " lightcoral=f08080 lightcyan=e0ffff lightgoldenrodyellow=fafad2 lightgray=d3d3d3" +
  " lightgreen=90ee90 lightpink=ffb6c1 lightsalmon=ffa07a lightseagreen=20b2aa" +
  " lightskyblue=87cefa lightslategray=778899 lightsteelblue=b0c4de lightyellow=ffffe0" +
  " lime=00ff00 limegreen=32cd32 linen=faf0e6 magenta=ff00ff maroon=800000" +
  " mediumaquamarine=66cdaa mediumblue=0000cd mediumorchid=ba55d3 mediumpurple=9370db" +
  " mediumseagreen=3cb371 mediumslateblue=7b68ee mediumspringgreen=00fa9a" +
  " mediumturquoise=48d1cc mediumvioletred=c71585 midnightblue=191970 mintcream=f5fffa" +
  " mistyrose=ffe4e1 moccasin=ffe4b5 navajowhite=ffdead navy=000080 oldlace=fdf5e6" +
  " olive=808000 olivedrab=6b8e23 orange=ffa500 orangered=ff4500 orchid=da70d6" +
  " palegoldenrod=eee8aa palegreen=98fb98 paleturquoise=afeeee palevioletred=db7093" +
  " papayawhip=ffefd5 peachpuff=ffdab9 peru=cd853f pink=ffc0cb plum=dda0dd powderblue=b0e0e6" +
  " purple=800080 rebeccapurple=663399 red=ff0000 rosybrown=bc8f8f royalblue=4169e1" +
  " saddlebrown=8b4513 salmon=fa8072 sandybrown=f4a460 seagreen=2e8b57 seashell=fff5ee" +
  " sienna=a0522d silver=c0c0c0 skyblue=87ceeb slateblue=6a5acd slategray=708090 snow=fffafa" +
  " springgreen=00ff7f steelblue=4682b4 tan=d2b48c teal=008080 thistle=d8bfd8 tomato=ff6347" +
  " turquoise=40e0d0 violet=ee82ee wheat=f5deb3 white=ffffff whitesmoke=f5f5f5 yellow=ffff00" +
  " yellowgreen=9acd32";

let _colorMode = RGB;
let _ranges = [255, 255, 255, 255];

class Color {
  // Red, green, blue and alpha, each from 0 to 255.
  constructor(parts) { this.levels = parts.map(_level); }
  setRed(value) { this.levels[0] = _level(value); }
  setGreen(value) { this.levels[1] = _level(value); }
  setBlue(value) { this.levels[2] = _level(value); }
  setAlpha(value) { this.levels[3] = _level((255 * value) / _ranges[3]); }
  toString() { return `rgba(${this.levels.slice(0, 3)},${this.levels[3] / 255})`; }
}

function _level(value) { return value > 255 ? 255 : value > 0 ? Math.round(value) : 0; }

// Its hue is in turns, and the others are from 0 to 1.
function _fromHue(mode, hue, saturation, third) {
  const chroma = saturation * (mode === HSB ? third : 1 - Math.abs(2 * third - 1));
  const most = mode === HSB ? third : third + chroma / 2;
  return [5, 3, 1].map((start) => {
    const sixths = (start + hue * 6) % 6;
    return 255 * (most - chroma * constrain(Math.min(sixths, 4 - sixths), 0, 1));
  });
}

// As p5 has it, a colour that cannot be read is white.
function _fromCss(css) {
  let text = css.trim().toLowerCase().replaceAll("grey", "gray");
  if (text === "transparent") return [0, 0, 0, 0];
  const named = _cssColors.indexOf(` ${text}=`);
  if (named >= 0) text = "#" + _cssColors.substr(named + text.length + 2, 6);
  if (text[0] === "#") {
    const digits = text.length < 6 ? [...text].map((digit) => digit + digit).join("").slice(2) : text.slice(1);
    return [0, 2, 4, 6].map((at) => parseInt(digits.substr(at, 2) || "ff", 16));
  }
  if (!text.includes("(")) return [255, 255, 255, 255];
  const [a, b, c, alpha = 1] = text.split("(")[1].split(",").map(parseFloat);
  const parts = text.startsWith(RGB) ? [a, b, c] : _fromHue(text.slice(0, 3), a / 360, b / 100, c / 100);
  return [...parts, 255 * alpha];
}

const _knownCss = new Map();

function _parts(a, b, c, d) {
  if (typeof a === "object") return _isArray(a) ? _parts(...a) : a.levels;
  const opacity = c === undefined ? b : d;
  const alpha = opacity === undefined ? 255 : (255 * opacity) / _ranges[3];
  if (typeof a === "string" && c === undefined) {
    if (!_knownCss.has(a) && _knownCss.size < 200) _knownCss.set(a, _fromCss(a));
    return _knownCss.get(a) ?? _fromCss(a);
  }
  // Processing keeps a colour in an int, as 0xAARRGGBB.
  if (c === undefined && (a < -255 || a > 0xffffff || (a < 0 && _hasIntColors))) {
    return [(a >> 16) & 255, (a >> 8) & 255, a & 255, ((a >>> 24) * alpha) / 255];
  }
  if (c === undefined) return [(255 * a) / _ranges[2], (255 * a) / _ranges[2], (255 * a) / _ranges[2], alpha];
  const [x, y, z] = [a / _ranges[0], b / _ranges[1], c / _ranges[2]];
  if (_colorMode === RGB) return [255 * x, 255 * y, 255 * z, alpha];
  return [..._fromHue(_colorMode, constrain(x, 0, 1), constrain(y, 0, 1), constrain(z, 0, 1)), alpha];
}

let _hasIntColors = false;
function _useIntColors() { _hasIntColors = true; }

function _packed(a, b, c, d) {
  const parts = _parts(a, b, c, d);
  return ((_level(parts[0]) * 256 + _level(parts[1])) * 256 + _level(parts[2])) * 256 + _level(parts[3]);
}

function colorMode(mode, first, second = first, third = first, alpha) {
  _colorMode = mode;
  if (first === undefined) {
    if (!_hasIntColors) _ranges = mode === RGB ? [255, 255, 255, 255] : [360, 100, 100, 1];
  } else {
    const hasOne = first === second && second === third;
    _ranges = [first, second, third, alpha ?? (hasOne ? first : mode === RGB || _hasIntColors ? 255 : 1)];
  }
}

function color(a, b, c, d) { return new Color(_parts(a, b, c, d)); }
function red(shade) { return _parts(shade)[0]; }
function green(shade) { return _parts(shade)[1]; }
function blue(shade) { return _parts(shade)[2]; }
function alpha(shade) { return _parts(shade)[3]; }
function lerpColor(from, to, share) {
  return new Color(_parts(from).map((part, i) => lerp(part, _parts(to)[i], constrain(share, 0, 1))));
}
