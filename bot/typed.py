"""Options that people type into a command's text: `4 2 fortune 1`, `7:2 chart:True`, `2d6 --at-least`."""

import re

from bot.options import Parameter

_BEFORE = r"(?:\b(?:with|and)\s++(?:an?\s++)?)?(?<![\w-])"
_NUMBER = r"-?[0-9]*\.?[0-9]++"
_THOUSANDS = r"[0-9]{1,3}(?:,[0-9]{3})++"
_DECIMAL_COMMA = r"[0-9],[0-9]++(?!:)"
_YES_OR_NO = "true|yes|false|no"


def take(parameter: Parameter, text: str) -> tuple[list[object], str]:
    """Each value that the text gives this option, and the text without them."""
    if parameter.option.spell_out:
        text = parameter.option.spell_out(text)
    values: list[object] = []
    if parameter.name.partition("_")[0] not in text.lower():  # Nearly always, and far quicker than the patterns.
        return values, text
    for pattern, implied in _spellings(parameter):
        spelling = re.compile(rf"{_BEFORE}{pattern}(?!\w)", re.IGNORECASE)
        values += [parameter.read(implied or found[1]) for found in spelling.finditer(text)]
        text = spelling.sub(" ", text)
    return values, text


def _spellings(parameter: Parameter) -> list[tuple[str, str]]:
    """Patterns in the order to try them. Each captures a value, or comes with the value that it implies."""
    name = parameter.name.replace("_", r"(?:[-_]|\s*+)")
    value = _value(parameter)
    named = [
        (rf"(?:--)?{name}\s*+[:=]\s*+{value}", ""),
        (rf"(?:--)?{name}[:=]([^\s,]++)", ""),  # So that a wrong value is refused as this option's.
    ]
    dashes = "(?:--)?" if parameter.option.loose else "--"
    if parameter.kind is not bool:
        return [*named, (rf"{dashes}{name}\s*+{value}", "")]
    turned_off = [(rf"(?:no|without)\s++(?:an?\s++)?{name}", "no")] if parameter.option.loose else []
    return [*named, *turned_off, (dashes + name, "yes")]


def _value(parameter: Parameter) -> str:
    if parameter.choices:
        return f"({'|'.join(re.escape(str(choice)) for choice in parameter.choices)})"
    if parameter.kind is bool:
        return f"({_YES_OR_NO})"
    with_comma = _THOUSANDS if parameter.kind is int else _DECIMAL_COMMA
    return rf"({with_comma}|{_NUMBER})(?: ?(?:{parameter.option.unit}))?"
