"""Terrain: one tileset a theme, all with the same tile ids."""
