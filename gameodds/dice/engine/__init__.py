"""Tree to distribution, under a work budget."""
