"""Bakes the sprite atlas, the app's icons, and the editor's pictures of things."""

from .app_icon import bake_app_icons
from .atlas import bake_atlas
from .stand_ins import bake_stand_ins

bake_atlas()
bake_app_icons()
bake_stand_ins()
