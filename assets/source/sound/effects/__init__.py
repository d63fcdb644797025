"""The sound effects."""
