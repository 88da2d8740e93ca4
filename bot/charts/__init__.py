"""Numbers in, images out. Only `render` imports matplotlib, so that a text answer never pays for it."""
