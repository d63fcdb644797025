"""The look of each world's ground."""
