"""Which commands there are. Only the one that is asked for is imported and built."""

import inspect
from collections.abc import Callable, Sequence
from importlib import import_module
from types import MethodType
from typing import Any, get_args

import typer
from typer.core import TyperOption

from referee.cli.parsing.completion import starting_with
from referee.cli.parsing.regrouping import ONE_WORD, Option, Takes
from referee.cli.session import Session

# By heading in the help, and then by module.
COMMANDS: dict[str, dict[str, tuple[str, ...]]] = {
    "Keeping score": {
        "play": ("play",),
        "serving": ("serve",),
        "starting": ("new",),
        "scoring": ("round", "hand", "bonus", "dealer", "note", "end"),
        "standings": ("status",),
    },
    "The table": {"remembered_table": ("down", "lay", "table")},
    "Refereeing": {
        "refereeing": ("check", "count", "turn"),
        "hints": ("hint",),
        "rule_card": ("rules", "contracts"),
        "own_games": ("save-rules",),
    },
    "Putting things right": {
        "correcting": ("undo", "redo", "edit", "adjust", "redeal", "set"),
        "seating": ("join", "leave", "move", "rename"),
    },
    "Looking back": {
        "standings": ("history",),
        "looking_back": ("export", "games", "resume", "delete", "stats"),
        "importing": ("import",),
    },
}
MODULES = {
    name: module
    for modules in COMMANDS.values()
    for module, names in modules.items()
    for name in names
}

# For the help. A command finds their values in its session.
_SHARED_OPTIONS = (
    TyperOption(
        param_decls=["-g", "--game"],
        metavar="GAME",
        help="A saved game, by name or by a path ending in .toml.",
        expose_value=False,
    ),
    TyperOption(
        param_decls=["--json"],
        help="Answer in JSON, and never ask.",
        is_flag=True,
        expose_value=False,
    ),
)


def function_of(name: str) -> Callable[..., int]:
    module = import_module(f"referee.cli.commands.{MODULES[name]}")
    own = name.replace("-", "_")
    function: Callable[..., int] = getattr(module, f"{own}_", None) or getattr(module, own)
    return function


def command(name: str, session: Session) -> Any:
    """The command as Typer builds it, bound to its session and with the shared options."""
    function = function_of(name)
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    # \b keeps the lines of an example from being run together.
    text = (inspect.getdoc(function) or "").replace("\nExample", "\n\b\nExample")
    app.command(name, help=text)(MethodType(function, session))
    built = typer.main.get_command(app)
    built.params += _SHARED_OPTIONS
    return built


def options_of(name: str, built: Any) -> dict[str, Option]:
    """By each of their flags."""
    annotations = inspect.get_annotations(function_of(name))
    options: dict[str, Option] = {}
    for param in (param for param in built.params if param.param_type_name == "option"):
        marks = (mark for mark in get_args(annotations.get(param.name)) if isinstance(mark, Takes))
        takes = None if param.is_flag else next(marks, ONE_WORD)
        option = Option(max(param.opts, key=len), takes, param.multiple)
        options |= dict.fromkeys(param.opts, option)
    return options


def summary(name: str) -> str:
    return (inspect.getdoc(function_of(name)) or "").partition("\n")[0]


def completions(earlier: Sequence[str], incomplete: str, session: Session) -> dict[str, str]:
    """What the last word of a command line could become, each with its help."""
    if not earlier:
        return {name: summary(name) for name in starting_with(incomplete, MODULES)}
    if (name := earlier[0].lower()) not in MODULES:
        return {}
    built = command(name, session)
    by_flag = {flag: param for param in built.params for flag in param.opts if flag[0] == "-"}
    if incomplete.startswith("-"):
        return {flag: by_flag[flag].help for flag in starting_with(incomplete, by_flag)}
    awaiting = by_flag.get(earlier[-1])
    if not awaiting or awaiting.is_flag:
        awaiting = next((it for it in built.params if it.param_type_name == "argument"), None)
    context = typer.Context(built, obj=session)
    context.args = list(earlier[1:])
    offers = awaiting.shell_complete(context, incomplete) if awaiting else ()
    return {offer.value: "" for offer in offers}


def answer_about_completion(words: Sequence[str]) -> int:
    """Leave it to Typer to install or print a shell's script."""
    app = typer.Typer()
    app.command()(lambda: None)
    return int(app(words, prog_name="referee"))
