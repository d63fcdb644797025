"""Bakes each theme's terrain picture and tileset."""

from baking import KIT, save_png
from sprites.palette import to_palette

from .sheet import sheet
from .themes import dawn, ember, gyre, neon
from .tileset import tileset_xml

for theme in (dawn.THEME, ember.THEME, neon.THEME, gyre.THEME):
    save_png(to_palette(sheet(theme)), KIT / theme.name / "terrain.png")
    (KIT / theme.name / "terrain.tsx").write_text(tileset_xml(theme))
