"""Every sound in the game, synthesised from sine waves and seeded noise."""
