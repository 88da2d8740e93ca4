from bot.cli import main
from bot.commands import COMMANDS
from bot.commands.command import Command
from tests.loopback.trouble import trouble

if __name__ == "__main__":
    COMMANDS["trouble"] = Command(trouble, ("bug",))
    main()
