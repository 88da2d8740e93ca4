"""Text to tree and back: the grammar, spelling, describing, and mistakes."""
