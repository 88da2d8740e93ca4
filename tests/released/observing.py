"""What a user of the program can rely on, as plain data. The recording and the tests both look through these."""

import dataclasses
import enum
import importlib
import inspect
from fractions import Fraction

MODULES = ["gameodds", "gameodds.dice", "gameodds.mafia", "gameodds.seafall", "gameodds.traitors"]
WORDING = {"reading", "change", "summary", "examples"}
LONGEST_FRACTION = 40
OPERATORS = {"__getitem__", "__iter__", "__len__", "__hash__", "__add__", "__contains__"}


def public_names():
    modules = map(importlib.import_module, MODULES)
    return {f"{module.__name__}.{name}": _shape(getattr(module, name)) for module in modules for name in module.__all__}


def _shape(thing):
    if inspect.isfunction(inspect.unwrap(thing)):
        return {"parameters": _parameters(thing)}
    if not inspect.isclass(thing):
        return {"value": thing} if isinstance(thing, int) else {}
    if issubclass(thing, enum.Enum):
        return {"values": {member.name: member.value for member in thing}, "members": _members(thing)}
    shape = {"members": _members(thing), "bases": [base.__name__ for base in thing.__mro__[1:-1]]}
    if dataclasses.is_dataclass(thing):
        shape["fields"] = [field.name for field in dataclasses.fields(thing) if not field.name.startswith("_")]
    if issubclass(thing, tuple):  # A program may unpack it, so it can't even grow.
        shape["tuple"] = list(thing._fields)
    if issubclass(thing, tuple) or inspect.isfunction(thing.__init__):
        parameters = _parameters(thing)
        if not any(name.startswith("_") for name, _, _ in parameters):  # Otherwise only the library builds it.
            shape["parameters"] = parameters
    return shape


def _members(cls):
    """Each attribute that is ours, with its parameters if it is a method."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("gameodds")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    members = {name: getattr(cls, name, None) for name in sorted(names)}
    return {
        name: _parameters(member) if inspect.isfunction(member) and name not in OPERATORS else None
        for name, member in members.items()
        if not name.startswith("_") or (name in OPERATORS and member)
    }


def _parameters(function):
    return [[each.name, each.kind.name, _default(each)] for each in inspect.signature(function).parameters.values()]


def _default(parameter):
    if parameter.default is parameter.empty:
        return "required"
    return repr(parameter.default) if type(parameter.default) in (bool, int, float, str) else "optional"


def figures(answer):
    """An answer's JSON without its wording. A chance is its fraction if that is short, and else its decimal."""
    if isinstance(answer, list | tuple):
        return [figures(each) for each in answer]
    if not isinstance(answer, dict):
        return float(f"{answer:.12g}") if isinstance(answer, float) else answer
    if not {"value", "exact"} <= answer.keys():
        return {str(key): figures(each) for key, each in answer.items() if key not in WORDING}
    if answer["exact"] is None or len(answer["exact"]) > LONGEST_FRACTION:
        return {"~": figures(answer["value"])}
    assert abs(answer["value"] - Fraction(answer["exact"])) < 1e-9
    return {"=": answer["exact"]}


def slash_options(commands):
    """The options that Discord was told of, by command."""
    kept = ("type", "required", "min_value", "max_value")
    return {
        name: {
            option["name"]: {key: option[key] for key in kept if key in option}
            | {"choices": [choice["value"] for choice in option.get("choices", [])]}
            for option in command["options"]
        }
        for name, command in commands.items()
    }
