"""`/mafia-table`: the standard game's EV for every small setup."""

from dataclasses import dataclass, replace
from typing import Annotated

from annotated_types import Interval

from bot.charts.chart import Format
from bot.games.mafia.charts import ev_heatmap
from bot.games.mafia.words import BASELINE, table
from bot.options import command_line, unless
from bot.reply import Attachment, FollowUp, Reply
from bot.text import as_json, percent
from gameodds.mafia import TableCell, ev_table
from gameodds.mafia.tables import MOST_MAFIA_IN_TABLE, MOST_PLAYERS_IN_TABLE, require_table_size

Players = Annotated[int, Interval(ge=3, le=MOST_PLAYERS_IN_TABLE)]
Mafia = Annotated[int, Interval(ge=1, le=MOST_MAFIA_IN_TABLE)]


def mafia_table(
    *, players: Players = 27, mafia: Mafia = 10, exact: bool = False, format: Format = "png"
) -> "TableQuestion":
    """Mafia: a heatmap and a table of town's chances without roles.

    Args:
        players: The most players shown: 27 unless given, up to 99.
        mafia: The most mafia shown: 10 unless given.
        exact: Write the table as fractions in place of percentages.
        format: Add an SVG or a PDF to print.
    """
    require_table_size(players, mafia)
    return TableQuestion(players, mafia, exact, format)


@dataclass(frozen=True)
class TableQuestion:
    players: int
    mafia: int
    exact: bool
    format: Format

    is_quick = False

    @property
    def reading(self) -> str:
        return f"Town's EV · up to {self.players} players, {min(self.mafia, (self.players - 1) // 2)} mafia"

    def answer(self) -> Reply:
        cells = ev_table(self.players, self.mafia)
        fairest = min(cells, key=lambda cell: abs(cell.town_wins * 2 - 1))
        finding = f"The fairest setup here is **{fairest.town}:{fairest.mafia}**, at {percent(fairest.town_wins, 2)}."
        rows = [{"town": cell.town, "mafia": cell.mafia, "town_wins": as_json(cell.town_wins)} for cell in cells]
        other_size = 27 if self.players == MOST_PLAYERS_IN_TABLE else MOST_PLAYERS_IN_TABLE
        return Reply(
            reading=self.reading,
            headline=finding,
            lines=[
                "With an even number of players town skips day 1, so 8:2 has the same EV as 7:2.",
                f"The CSV has every figure as {'an exact fraction' if self.exact else 'a percentage'}.",
            ],
            small_print=f"Day start, random votes, no roles. {BASELINE}",
            figures={"rows": rows},
            charts=[ev_heatmap(self.reading, cells, finding, self.format)],
            attachments=[self._table(cells)],
            follow_ups=[
                FollowUp(
                    "Percentages" if self.exact else "Exact fractions", replace(self, exact=not self.exact)._line()
                ),
                FollowUp(f"Up to {other_size} players", replace(self, players=other_size)._line()),
            ],
        )

    def _table(self, cells: tuple[TableCell, ...]) -> Attachment:
        # Two columns for a fraction, since a spreadsheet takes 1/3 for a date.
        if self.exact:
            fractions = [(cell.town, cell.mafia, cell.numerator, cell.denominator) for cell in cells]
            return table(
                "mafia-table", "Town's EV as fractions", ["town", "mafia", "numerator", "denominator"], fractions
            )
        percentages = [(cell.town, cell.mafia, f"{float(cell.town_wins * 100):.6g}") for cell in cells]
        return table("mafia-table", "Town's EV as percentages", ["town", "mafia", "percent"], percentages)

    def _line(self) -> str:
        return command_line(
            "mafia-table", players=self.players, mafia=self.mafia, exact=self.exact, format=unless(self.format, "png")
        )
