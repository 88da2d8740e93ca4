"""Published and separately computed figures, asked of the terminal program."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

FILES = sorted((Path(__file__).parents[1] / "reference").glob("cases-*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]


def cases_that(kind):
    return [pytest.param(case["args"], case[kind], id=" ".join(case["args"])) for case in CASES if kind in case]


def at(path, figure):
    for key in path.split("."):
        figure = figure[int(key) if isinstance(figure, list) else key]
    return figure


@pytest.mark.parametrize(("arguments", "figures"), cases_that("expect"))
def test_an_answer(gameodds, arguments, figures):
    status, out, err = gameodds(*arguments, "--json")
    assert (status, err) == (0, "")
    answer = json.loads(out)
    assert answer["reading"]
    for path, expected in figures.items():
        found = at(path, answer)
        if isinstance(expected, str):
            assert Fraction(found["exact"]) == Fraction(expected)
        value = found["value"] if isinstance(found, dict) else found
        assert value == pytest.approx(float(Fraction(expected)), rel=0, abs=1e-9)


@pytest.mark.parametrize(("arguments", "why"), cases_that("refuse"))
def test_a_refusal(gameodds, arguments, why):
    status, out, err = gameodds(*arguments, "--json")
    assert (status, out) == (2, ""), why
    assert len(err.splitlines()) == 1
    assert err.rstrip().endswith((".", "?"))
