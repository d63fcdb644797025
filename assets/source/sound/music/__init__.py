"""The music: scores, the instruments that play them, and the mixer."""
