"""A bold, slanted face with small capitals, written as a BMFont.

Each line of letters.txt is a character and its strokes, with `|` between
them. A capital is 20 high, and a stroke that ends in `o` is closed.
"""

import cairo
from PIL import Image

from .. import drawing
from ..canvas import WHITE, Canvas, linear, rgb
from ..geometry import Outline, heading
from . import atlas

SIZE = 48
LINE = 54
BASE = 43
SCALE = 1.7
SLANT = 0.16
EDGE = 3  # the width of the outline, in pixels


def _strokes(words: str) -> list[Outline]:
    strokes = []
    for stroke in map(str.split, words.split("|")):
        closed = stroke[-1] == "o"
        path = drawing.curve(stroke[:-1] if closed else stroke, closed)
        strokes.append(path + path[:2] if closed else path)
    return strokes


def _overshot(path: Outline) -> Outline:
    """Carries ends past the top and the baseline, where they are cut flat."""
    def beyond(end: complex, before: complex) -> Outline:
        return [end + (end - before) * 8] * (end.imag in (0, 20))
    return beyond(path[0], path[1]) + path + beyond(path[-1], path[-2])


def _glyph(strokes: list[Outline], height: float) -> tuple[Image.Image, int]:
    """A letter in a cell as tall as the line, and how far it advances."""
    right = max(point.real for path in strokes for point in path)
    wide = height ** 0.7
    width = round((right * wide + 9) * SCALE) + 2 * EDGE
    body = Canvas(width, LINE, complex(EDGE + 2, BASE), SCALE)
    pen = body.context
    pen.transform(cairo.Matrix(wide, 0, -SLANT * height, height, 0, 0))
    pen.translate(0, -20)
    descends = any(point.imag > 21 for path in strokes for point in path)
    pen.rectangle(-5, -0.1, 40, 25 if descends else 20.2)
    pen.clip()
    pen.set_line_join(cairo.LINE_JOIN_MITER)
    pen.set_line_cap(cairo.LINE_CAP_BUTT)
    pen.set_miter_limit(2.2)
    shine = linear(0, 20j, [WHITE, WHITE, rgb("f0e8e0"), rgb("c8b4a8")])
    for path in strokes:
        for shift in (-0.4, 0.4):
            body.stroke([point + shift for point in _overshot(path)], shine,
                        3.8, False)
    face = body.image()
    shadow = Image.new("RGBA", face.size, "#1b1226")
    shadow.putalpha(face.getchannel("A"))
    letter = Canvas(width, LINE)
    for angle in range(0, 360, 15):
        for drop in (0, 1.5j):
            letter.paste(shadow, heading(angle) * (EDGE - 0.6) + drop)
    letter.paste(face)
    return letter.image(), round((right * wide + 4) * SCALE)


def build(file: str) -> tuple[Image.Image, str]:
    """The page, and the text that describes it if it is saved as `file`."""
    glyphs = {" ": (Image.new("RGBA", (1, 1)), 11)}
    text = (drawing.FOLDER / "siege/letters.txt").read_text(encoding="utf-8")
    for line in text.splitlines():
        letter, strokes = line[0], _strokes(line[2:])
        glyphs[letter.lower()] = _glyph(strokes, 0.8)
        glyphs[letter] = _glyph(strokes, 1)
    areas = {letter: image.getbbox() or (0, 0, 1, 1)
             for letter, (image, _) in glyphs.items()}
    cut = {letter: glyphs[letter][0].crop(areas[letter]) for letter in glyphs}
    page, corners = atlas.pack(cut, 512, 2)
    lines = [f'info face="Rampart" size={SIZE} bold=1 italic=1 unicode=1',
             f"common lineHeight={LINE} base={BASE} scaleW={page.width} "
             f"scaleH={page.height} pages=1",
             f'page id=0 file="{file}"', f"chars count={len(glyphs)}"]
    for letter in sorted(glyphs):
        (x, y), (left, top, *_) = corners[letter], areas[letter]
        lines.append(f"char id={ord(letter)} x={x} y={y} "
                     f"width={cut[letter].width} height={cut[letter].height} "
                     f"xoffset={left - EDGE - 2} yoffset={top} "
                     f"xadvance={glyphs[letter][1]} page=0 chnl=15")
    pairs = [case for pair in "AV AW AY AT LT LY VA WA YA TA PA FA".split()
             for case in (pair, pair.lower(), pair.title())]
    lines.append(f"kernings count={len(pairs)}")
    lines += [f"kerning first={ord(pair[0])} second={ord(pair[1])} amount=-4"
              for pair in pairs]
    return page, "\n".join(lines) + "\n"
