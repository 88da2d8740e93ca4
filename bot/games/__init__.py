"""A folder for each game, with its commands, wording and charts. Each folder exports its `COMMANDS`."""
