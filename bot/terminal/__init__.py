"""The terminal: arguments in, text and files out."""
