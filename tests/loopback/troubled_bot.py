from bot import commands
from bot.cli import main

if __name__ == "__main__":
    commands.MODULES.append("tests.loopback.trouble")
    main()
