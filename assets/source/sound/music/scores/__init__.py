"""The pieces, by the names that maps give in their `music` property."""

from . import beyond, boss, dawn, ember, gyre, neon, title

SCORES = {
    "title": title.SCORE,
    "dawn": dawn.SCORE,
    "ember": ember.SCORE,
    "neon": neon.SCORE,
    "gyre": gyre.SCORE,
    "boss": boss.SCORE,
    "beyond": beyond.SCORE,
}
