"""The pictures and templates that stand in for the game's things in Tiled."""

from dataclasses import dataclass
from math import ceil

from baking import KIT, TILE_PIXELS, rasterise, save_png

from .drawing import UNITS_PER_TILE, crawler, drone, hero, place
from .palette import to_palette
from .tileset import XML_HEADER, Tile, tileset_xml

COLOURS = 48  # in each picture: enough for the editor, and small
AMBER = 'fill="#3a2233" stroke="#ffb454" stroke-width="6"'


@dataclass(frozen=True)
class StandIn:
    name: str
    width: float  # tiles
    height: float  # tiles
    shapes: str  # SVG, in hundredths of a tile from the top left

    def size_attributes(self) -> str:
        return f'width="{self.width * TILE_PIXELS:g}" height="{self.height * TILE_PIXELS:g}"'

    def tile(self) -> Tile:
        return Tile(
            f"things/{self.name}.png", ceil(self.width * TILE_PIXELS), ceil(self.height * TILE_PIXELS), self.name
        )


def box(width: float, height: float, style: str, radius: int = 8) -> str:
    return f'<rect x="3" y="3" width="{width - 6}" height="{height - 6}" rx="{radius}" {style}/>'


def line(path: str, colour: str, width: int = 6) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def dashed(colour: str) -> str:
    return f'fill="{colour}" fill-opacity=".14" stroke="{colour}" stroke-width="5" stroke-dasharray="25 25"'


def black_hole() -> str:
    arm = line("M0 0C60-170 290-120 310 110", "#ff3d94", 10)
    arms = "".join(f'<g transform="rotate({angle})">{arm}</g>' for angle in (0, 120, 240))
    core = '<circle r="70" stroke="#fff" stroke-width="6"/>'
    return f'<g transform="translate(500 500)"><circle r="496" {dashed("#b9a0ff")}/>{arms}{core}</g>'


SOLID = '<path d="M0 0H400V100H0Z" fill="#1e1633"/><path d="M0 0H400V9H0Z" fill="#ffd98a"/>'
CRACKS = line("M40 5 62 50 34 96 66 150 38 204 60 250 46 295M34 96 5 112M66 150 95 132M38 204 5 190", "#ffb454", 4)
WAVES = line("".join(f"M75 {y}q37.5-50 75 0" + "t75 0" * 5 for y in (150, 300, 450)), "#b9a0ff")
PORTAL = '<ellipse cx="100" cy="175" rx="95" ry="170" fill="#4fe3f5" fill-opacity=".3" stroke="#fff" stroke-width="9"/>'
MONITOR = box(500, 300, 'fill="#0c2748" stroke="#4fe3f5" stroke-width="6"', 18)
CANNON = place("cannon_barrel", 60, 70) + place("cannon_base", 60, 70) + place("spark_shot", 60, 100, 0.46)
HEART = box(150, 150, AMBER, 34) + place("heart", 75, 75, 1.05)
ARROWS = line("".join(f"M90 {y}l60-60 60 60" for y in (170, 330, 490)), "#bfefff", 10)
RELAY = '<path d="M50 4 96 50 50 96 4 50Z" fill="#1e1633" stroke="#fff" stroke-width="5" stroke-linejoin="round"/>'
RELAY_WIRES = line("M26 38H40L52 50H76M26 62H40L52 50M67 41 76 50 67 59", "#ffb454")
CAMERA = line("M320 200H440V300H320ZM440 235 490 208V292L440 265", "#4fe3f5", 10)
EYE = '<circle cx="50" cy="50" r="46" fill="#fff" stroke="#16091f" stroke-width="7"/>' + line("M58 54h0", "#16091f", 40)
PIVOT = line("M50 24V76M24 50H76", "#fff")

# In the order of their tile ids, which never change.
STAND_INS = (
    StandIn("spawn", 1, 1.5, f'<g transform="translate(50 118) scale(.8)">{hero()}</g>'),
    StandIn("goal", 2, 3, place("gate", 100, 300, 0.83)),
    StandIn("checkpoint", 1, 2, place("beacon", 50, 200) + '<circle cx="50" cy="65" r="12" fill="#5ff5c8"/>'),
    StandIn("solid", 4, 1, SOLID),
    StandIn("spikes", 2, 0.5, "".join(place("spike", x, 50) for x in (25, 75, 125, 175))),
    StandIn("shard", 1, 1, place("shard", 50, 50)),
    StandIn("crate", 1, 1, place("crate", 50, 50)),
    StandIn("seesaw", 6, 0.375, box(600, 37.5, AMBER, 16) + place("spring", 300, 18.75, 0.5)),
    StandIn("bomb", 1, 1, place("bomb", 48, 55, 0.85)),
    StandIn("cracked", 1, 3, box(100, 300, AMBER) + CRACKS),
    StandIn("black_hole", 10, 10, black_hole()),
    StandIn("platform", 4, 0.5, box(400, 50, AMBER, 14) + line("M165 15 150 25 165 35M235 15 250 25 235 35", "#fff")),
    StandIn("switch", 1.5, 0.375, '<path d="M22 24 30 0H120L128 24Z" fill="#ffb454"/>' + line("M7 30H143", "#bbc", 14)),
    StandIn(
        "door", 1, 4, box(100, 400, AMBER) + line("M3 200H97M28 160 50 135 72 160M28 240 50 265 72 240", "#ffb454")
    ),
    StandIn(
        "trigger",
        1,
        4,
        box(100, 400, dashed("#ffffff")) + '<path d="M60 160 28 206H48L40 240 72 194H52Z" fill="#fff"/>',
    ),
    StandIn("portal", 2, 3.5, PORTAL),
    StandIn(
        "monitor",
        5,
        3,
        MONITOR + line("M170 150Q250 70 330 150Q250 230 170 150", "#4fe3f5") + line("M250 150h0", "#fff", 44),
    ),
    StandIn("cycle", 1.75, 0.75, place("cycle", 87.5, 75, 0.93)),
    StandIn("zone", 6, 6, box(600, 600, dashed("#b9a0ff")) + WAVES),
    StandIn("sign", 1, 1, place("signpost", 50, 100)),
    StandIn("hinge", 0.5, 0.5, place("pin", 25, 25, 0.5)),
    StandIn("current", 3, 6, box(300, 600, dashed("#bfefff")) + ARROWS),
    StandIn("relay", 1, 1, RELAY + RELAY_WIRES),
    StandIn("camera", 8, 5, box(800, 500, dashed("#4fe3f5")) + CAMERA),
    StandIn("crawler", 1.2, 0.8, f'<g transform="translate(60 46) scale(-.84 .84)">{crawler()}</g>'),
    StandIn("drone", 1, 1, f'<g transform="translate(50 50) scale(.8)">{drone()}</g>'),
    StandIn("cannon", 1.2, 1.4, CANNON),
    StandIn("heart", 1.5, 1.5, HEART),
    StandIn("scenery", 1, 1, f'<circle cx="50" cy="50" r="46" {dashed("#ffffff")}/>' + PIVOT),
    StandIn("friend", 1, 1, place("friend_ball", 50, 56) + place("hero_eyes", 50, 55)),
    StandIn("eye", 1, 1, EYE),
)
# A rope is drawn as a line, so its template has no tile. In pixels.
ROPE_POINTS = "0,0 128,32 256,32 384,0"


def picture_svg(thing: StandIn) -> str:
    view = f"0 0 {thing.width * UNITS_PER_TILE} {thing.height * UNITS_PER_TILE}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {thing.size_attributes()} viewBox="{view}">{thing.shapes}</svg>'


def template_xml(thing: StandIn, tile_id: int) -> str:
    return (
        f'{XML_HEADER}<template>\n <tileset firstgid="1" source="../things.tsx"/>\n'
        f' <object name="{thing.name}" type="{thing.name}" gid="{tile_id + 1}" {thing.size_attributes()}/>\n'
        "</template>\n"
    )


def rope_template_xml() -> str:
    return (
        f'{XML_HEADER}<template>\n <object name="rope" type="rope">\n'
        f'  <polyline points="{ROPE_POINTS}"/>\n </object>\n</template>\n'
    )


def bake_stand_ins() -> None:
    (KIT / "templates").mkdir(parents=True, exist_ok=True)
    for tile_id, thing in enumerate(STAND_INS):
        save_png(to_palette(rasterise(picture_svg(thing)), COLOURS), KIT / thing.tile().source)
        (KIT / "templates" / f"{thing.name}.tx").write_text(template_xml(thing, tile_id))
    (KIT / "templates" / "rope.tx").write_text(rope_template_xml())
    tiles = [thing.tile() for thing in STAND_INS]
    (KIT / "things.tsx").write_text(tileset_xml("things", tiles, stand_in=True))
