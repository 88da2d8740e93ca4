from bot.cli import main
from bot.command import Command
from bot.commands import COMMANDS
from tests.loopback.trouble import trouble

if __name__ == "__main__":
    COMMANDS["trouble"] = Command(trouble, ("bug",))
    main()
