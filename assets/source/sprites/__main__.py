"""Bakes the sprite atlas, the app's icons, the editor's pictures of things, the parts of bosses, and the marks."""

from .app_icon import bake_app_icons
from .atlas import bake_atlas
from .boss_kit import bake_boss_kit
from .marks import bake_marks
from .stand_ins import bake_stand_ins

bake_atlas()
bake_app_icons()
bake_stand_ins()
bake_boss_kit()
bake_marks()
