"""Sprites: one SVG file each, in this folder.

A drawing's viewBox is in hundredths of a tile and its origin is the sprite's pivot. Its width and height are its
size in the atlas, in pixels. To add a sprite, add a file.
"""
