"""Discord's limits on commands and messages, from its documentation."""

import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
FILE_BYTES = 10 << 20


def size_faults(what: str, value: Any, most: int, least: int = 0) -> Iterator[str]:
    if not least <= (size := len(value or "")) <= most:
        yield f"{what} has length {size}, outside {least}..{most}"


def choice_faults(choices: list[Json]) -> Iterator[str]:
    yield from size_faults("choices", choices, 25)
    for choice in choices:
        yield from size_faults("choice name", choice["name"], 100, 1)
        yield from size_faults("choice value", str(choice["value"]), 100)


def command_faults(node: Json) -> Iterator[str]:
    """Check a slash command or, recursively, one of its options."""
    name, options = node["name"], node.get("options", [])
    if not re.fullmatch(r"[-\w']{1,32}", name) or name != name.lower():
        yield f"invalid name {name!r}"
    yield from size_faults(f"{name} description", node.get("description"), 100, 1)
    yield from size_faults(f"{name} options", options, 25)
    yield from choice_faults(node.get("choices", []))
    if any(abs(node.get(bound) or 0) >= 2**53 for bound in ("min_value", "max_value")):
        yield f"{name} has a bound beyond 2^53 - 1"
    if (required := [bool(option.get("required")) for option in options]) != sorted(required, reverse=True):
        yield f"{name} has a required option after an optional one"
    for option in options:
        yield from command_faults(option)


def message_faults(message: Json, files: dict[str, bytes]) -> Iterator[str]:
    if not any(message[key] for key in ("content", "embeds", "components", "attachments")):
        yield "empty message"
    for key, most in ("content", 2000), ("embeds", 10), ("attachments", 10), ("components", 5):
        yield from size_faults(key, message[key], most)
    texts = []
    for embed in message["embeds"]:
        yield from size_faults("embed fields", embed.get("fields"), 25)
        texts += [(embed, "title", 256), (embed, "description", 4096), (embed.get("footer", {}), "text", 2048)]
        texts += [(item, "name", 256) for item in [embed.get("author", {}), *embed.get("fields", [])]]
        texts += [(item, "value", 1024) for item in embed.get("fields", [])]
    for owner, key, most in texts:
        yield from size_faults(f"embed {key}", owner.get(key), most)
    yield from size_faults("embed total", "".join(owner.get(key, "") for owner, key, _ in texts), 6000)
    for row in message["components"]:
        yield from size_faults("row", row.get("components"), 5, 1)
    items = [item for row in message["components"] for item in row.get("components", [])]
    ids = [item["custom_id"] for item in items if "custom_id" in item]
    if len(ids) != len(set(ids)):
        yield "duplicate custom_id"
    for item in items:
        yield from size_faults("custom_id", item.get("custom_id"), 100)
        yield from size_faults("label", item.get("label"), 80)
    for attachment in message["attachments"]:
        yield from size_faults("alt text", attachment.get("description"), 1024)
        yield from size_faults("file", files.get(attachment["filename"]), FILE_BYTES)
