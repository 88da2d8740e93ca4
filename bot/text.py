"""Numbers and lists as a player reads them."""

import math
import re
from collections.abc import Iterable
from decimal import Context, Decimal
from difflib import get_close_matches
from fractions import Fraction

Chance = Fraction | float

_SMALLEST_PERCENT = Fraction(1, 10_000)
_LONG_SHOT = 0.05
_READABLE_DENOMINATOR = 100_000
_MAX_EXACT_BITS = 13_000  # Python refuses to print an integer of over 4,300 digits.
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def decimal(number: Fraction | float, places: int = 2) -> str:
    """Rounded half up, as at school: 15.625 is 15.63."""
    scaled = math.floor(abs(Fraction(number)) * 10**places + Fraction(1, 2))
    whole, part = divmod(scaled, 10**places)
    sign = "−" if number < 0 and scaled else ""
    return f"{sign}{whole:,}" + (f".{part:0{places}}" if places else "")


def percent(chance: Chance, places: int = 1) -> str:
    """A chance, never rounded to 0% or 100% unless it is that."""
    if chance in (0, 1):
        return f"{int(chance) * 100}%"
    margin = min(chance, 1 - chance)
    if margin < _SMALLEST_PERCENT:
        return "<0.01%" if chance < 0.5 else ">99.99%"
    while margin * 10 ** (places + 2) < 1:
        places += 1
    return decimal(chance * 100, places) + "%"


def one_in(chance: Chance) -> str:
    odds = 1 / Fraction(chance)
    if odds < 10**12:
        return "1 in " + decimal(odds, 0)
    # Logarithms, because the odds may have more digits than a float or a string can hold.
    digits = Decimal(math.log10(odds.numerator) - math.log10(odds.denominator))
    mantissa, exponent = f"{Context(prec=3, Emax=10**9).power(10, digits):.1e}".split("e+")
    return f"1 in {mantissa} × 10{exponent.translate(_SUPERSCRIPTS)}"


def aside(chance: Chance) -> str:
    """A fraction that is short enough to read, or else the odds of a long shot: ` (513/625)`, ` (1 in 46,656)`."""
    margin = min(chance, 1 - chance)
    if not margin:
        return ""
    if isinstance(chance, Fraction) and margin >= _SMALLEST_PERCENT and chance.denominator < _READABLE_DENOMINATOR:
        return f" ({chance})"
    if margin > _LONG_SHOT:
        return ""
    return f" ({one_in(chance)})" if chance < 0.5 else f" (all but {one_in(margin)})"


def bold_chance(chance: Chance) -> str:
    """The figure that answers a question."""
    return f"**{percent(chance, 2)}**{aside(chance)}"


def as_json(number: Fraction | float) -> dict[str, float | str | None]:
    """A chance or a mean, in the form that `--json` promises."""
    bits = max(part.bit_length() for part in number.as_integer_ratio())
    is_printable = isinstance(number, Fraction) and bits < _MAX_EXACT_BITS
    return {"value": float(number), "exact": str(number) if is_printable else None}


def count(number: int, singular: str, plural: str = "") -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def ordinal(number: int) -> str:
    words = ["first", "second", "third", "fourth", "fifth"]
    if 1 <= number <= len(words):
        return words[number - 1]
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(part for part in parts if part)


def shorten(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def without_bold(text: str) -> str:
    """Stars inside code stay, since they are someone's own words."""
    return re.sub(r"(`[^`]*`)|\*\*", lambda match: match[1] or "", text)


def plain(text: str) -> str:
    return without_bold(text).replace("`", "")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A question that names the nearest known word, or nothing if none is near."""
    word, names = word.lower()[:100], {name.lower(): name for name in known}
    near = get_close_matches(word, list(names), n=1) or [name for name in names if name in word]
    return f"Did you mean `{names[near[0]]}`?" if near else ""


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other letters as they are."""
    return text[0].upper() + text[1:]
