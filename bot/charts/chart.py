"""A chart that is yet to be drawn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from matplotlib.axes import Axes as Axes
else:
    Axes = Any  # So that any chart can name the type without importing matplotlib.

Format = Literal["png", "svg", "pdf"]


@dataclass(frozen=True, kw_only=True)
class Panel:
    """One plot. Its height is in inches, of a chart six wide."""

    caption: str
    plot: Callable[[Axes], None]
    x_label: str
    height: float = 2.6


@dataclass(frozen=True, kw_only=True)
class Chart:
    name: str
    title: str
    alt_text: str
    panels: Sequence[Panel]
    format: Format = "png"  # A PNG comes in any case, since Discord previews nothing else.
