"""Bakes each theme's terrain picture and tileset, and the cavern."""

from baking import KIT, rasterise, save_png
from sprites.palette import to_palette

from .cavern import cavern_svg
from .sheet import sheet
from .themes import beyond, dawn, ember, gyre, neon
from .tileset import tileset_xml

for theme in (dawn.THEME, ember.THEME, neon.THEME, gyre.THEME, beyond.THEME):
    save_png(to_palette(sheet(theme)), KIT / theme.name / "terrain.png")
    (KIT / theme.name / "terrain.tsx").write_text(tileset_xml(theme))

save_png(to_palette(rasterise(cavern_svg(ember.THEME))), KIT / ember.THEME.name / "cavern.png")
