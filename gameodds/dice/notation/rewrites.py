"""What the tables of other spellings share."""

import re
from collections.abc import Callable
from typing import TypeAlias

DIE = r"d(?:\d+|%|f(?![aeiou])|\{[^}]*\})"
MODIFIERS = r"(?:[a-z!]++(?:[<>=]*\d+)?)*+"

Rewrites: TypeAlias = dict[str, str | Callable[[re.Match[str]], str]]
"""Patterns, each with its replacement."""


def rewritten(text: str, rewrites: Rewrites) -> str:
    """Each rewrite is applied to the result of those before it."""
    for pattern, replacement in rewrites.items():
        text = re.sub(pattern, replacement, text, flags=re.ASCII).strip()
    return text
