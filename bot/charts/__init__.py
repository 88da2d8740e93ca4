"""Numbers in, images out. matplotlib is imported only to draw, so that a text answer never pays for it."""
