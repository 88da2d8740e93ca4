"""What the first release offered still works. Anything may be added, and wording may change.

A recorded figure changes only where it was wrong. `record.py` made the record.
"""

import json
from fractions import Fraction
from math import inf

import pytest

from bot.config import load_settings
from tests.released.observing import figures, public_names
from tests.released.record import HERE, answered, load, registered_commands


def assert_kept(released, now, path="figures"):
    if isinstance(released, dict) and "~" in released:
        value = now["~"] if "~" in now else float(Fraction(now["="]))
        assert value == pytest.approx(released["~"], rel=1e-9), path
    elif isinstance(released, dict):
        assert released.keys() <= now.keys(), path
        for key in released:
            assert_kept(released[key], now[key], f"{path}.{key}")
    elif path == "figures.commands":  # Help may list more.
        assert all(command in now for command in released)
    elif isinstance(released, list):
        assert len(now) == len(released), path
        for place, pair in enumerate(zip(released, now, strict=True)):
            assert_kept(*pair, f"{path}.{place}")
    else:
        assert now == (pytest.approx(released, rel=1e-9) if isinstance(released, float) else released), path


@pytest.mark.parametrize(
    ("line", "released"),
    [pytest.param(line, row["figures"], id=line[:70]) for row in load("answers") for line in row["ask"]],
)
def test_an_answer(line, released):
    assert_kept(released, answered(line))


@pytest.mark.parametrize("row", load("buttons"), ids=lambda row: row["custom_id"])
def test_a_button_already_posted(row):
    assert_kept(row["figures"], answered(row["custom_id"].removeprefix("1")))


@pytest.mark.parametrize("row", load("terminal"), ids=lambda row: " ".join(row["args"]))
def test_a_command_line(gameodds, row):
    status, out, err = gameodds(*row["args"], "--json")
    assert (status, err) == (0, "")
    answer = json.loads(out.replace("\\\\", "/"))
    assert answer["reading"]
    assert_kept(row["figures"], figures(answer))


def assert_same_calls_work(released, now):
    by_name = {name: (place, kind, default) for place, (name, kind, default) in enumerate(now)}
    for place, (name, kind, default) in enumerate(released):
        assert name in by_name
        new_place, new_kind, new_default = by_name.pop(name)
        assert new_kind == kind or (kind, new_kind) == ("KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD"), name
        assert new_place == place or kind == "KEYWORD_ONLY", name
        assert new_default == default or default == "required", name
    assert [name for name, (_, kind, default) in by_name.items() if default == "required" and "VAR" not in kind] == []


@pytest.fixture(scope="module")
def names():
    return json.loads(json.dumps(public_names()))


@pytest.mark.parametrize("released", load("names"), ids=lambda row: row["name"])
def test_a_public_name(names, released):
    now = names[released["name"]]
    assert now.get("value", 0) >= released.get("value", 0)  # The constants are limits, which may rise.
    assert now.get("tuple") == released.get("tuple")
    assert released.get("values", {}).items() <= now.get("values", {}).items()
    assert set(released.get("bases", [])) <= set(now.get("bases", []))
    assert set(released.get("fields", [])) <= set(now.get("fields", []))
    if "parameters" in released:
        assert_same_calls_work(released["parameters"], now["parameters"])
    for name, parameters in released.get("members", {}).items():
        assert name in now["members"]
        if parameters:
            assert_same_calls_work(parameters, now["members"][name])


async def test_the_slash_commands_and_their_options():
    commands = await registered_commands()
    for row in load("options"):
        options = commands[row["command"]]
        for name, released in row["options"].items():
            now, where = options.pop(name), f"/{row['command']} {name}"
            assert now["type"] == released["type"], where
            assert now["required"] <= released["required"], where
            assert now.get("min_value", -inf) <= released.get("min_value", -inf), where
            assert now.get("max_value", inf) >= released.get("max_value", inf), where
            assert not now["choices"] or set() < set(released["choices"]) <= set(now["choices"]), where
        assert [name for name, added in options.items() if added["required"]] == []


def test_the_settings_file(monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    settings = load_settings(HERE / "settings.toml")
    assert settings.token.get_secret_value() == "abc"
    released = {
        "workers": 3,
        "job_seconds": 12.5,
        "job_megabytes": 200,
        "queue_size": 5,
        "cache_megabytes": 0,
        "shard_count": 4,
        "shard_ids": [0, 1],
        "health_port": 8080,
        "health_host": "::1",
    }
    assert {name: getattr(settings, name) for name in released} == released
