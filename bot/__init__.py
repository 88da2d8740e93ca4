"""The Discord bot and the terminal program. Nothing in this package is a public Python interface."""
