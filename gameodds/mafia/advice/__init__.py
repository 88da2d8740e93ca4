"""What a moderator can do with a setup: judge it, change it, or find a better one."""
