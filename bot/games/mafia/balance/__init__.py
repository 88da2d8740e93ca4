"""`/mafia-balance`, for a number of players or a number of mafia."""
