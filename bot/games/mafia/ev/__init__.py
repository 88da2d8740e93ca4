"""`/mafia-ev`. Each part of its reply is a function from an `Analysis` to a `Finding`."""
