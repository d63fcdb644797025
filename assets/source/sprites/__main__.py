"""Bakes the sprite atlas and the app's icons."""

from .app_icon import bake_app_icons
from .atlas import bake_atlas

bake_atlas()
bake_app_icons()
