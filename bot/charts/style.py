"""One look for every chart: dark ink on an opaque white card, which reads the same in either Discord theme."""

PAPER = "#ffffff"
INK = "#1f2430"
FADED_INK = "#565d6d"
GRID = "#e2e5eb"

# From the Okabe-Ito palette, which people with colour blindness can tell apart.
BLUE = "#0072b2"
ORANGE = "#d55e00"
GREEN = "#009e73"
PINK = "#cc79a7"
AMBER = "#e69f00"
SERIES = (BLUE, ORANGE, GREEN, PINK, AMBER)
PALE_BLUE = "#b5d5e8"

# Six inches fill a phone's width, where 12 points come out near 10 pixels.
WIDTH = 6.0
DOTS_PER_INCH = 160
TITLE_SIZE = 15
TEXT_SIZE = 12
SMALL_SIZE = 11
