import pytest

from tests.loopback import FakeDiscord


@pytest.fixture
async def discord():
    """A Discord with no bot yet. Any breach of its limits fails the test."""
    async with FakeDiscord() as server:
        yield server
        assert server.violations == []


@pytest.fixture(scope="module")
async def _shared_bot(request):
    async with FakeDiscord() as server:
        await server.launch(**getattr(request.module, "BOT_OPTIONS", {}))
        yield server


@pytest.fixture
def running(_shared_bot):
    """A Discord whose bot, started with the module's `BOT_OPTIONS`, serves the whole module."""
    yield _shared_bot
    violations, _shared_bot.violations = _shared_bot.violations, []
    assert violations == []
    assert _shared_bot.faults == []
