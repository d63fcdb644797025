"""Skies, ridges and scenery: everything in a theme's kit except its terrain.

Whatever stands in the distance is painted in pale, nearly neutral tones. A map colours it with each layer's tint,
so one set of pictures serves the six lights of a world.
"""
