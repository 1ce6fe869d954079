"""Which commands there are. Only the one that is asked for is imported and built."""

import inspect
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Annotated, Any, NamedTuple, get_args

import typer

from referee.cli.parsing.completion import complete_games
from referee.cli.parsing.regrouping import Option, option_from

# By heading in the help, and then by module.
COMMANDS: dict[str, dict[str, tuple[str, ...]]] = {
    "Keeping score": {
        "play": ("play",),
        "serving": ("serve",),
        "starting": ("new",),
        "scoring": ("round", "hand", "bonus", "dealer", "end"),
        "standings": ("status",),
    },
    "The table": {"remembered_table": ("down", "lay", "table")},
    "Refereeing": {"refereeing": ("check", "count", "turn", "hint"), "rule_card": ("rules",)},
    "Putting things right": {
        "correcting": ("undo", "redo", "edit", "adjust", "redeal", "set"),
        "seating": ("join", "leave", "move", "rename"),
    },
    "Looking back": {"looking_back": ("history", "export", "games", "resume", "delete", "stats")},
}
MODULES = {
    name: module
    for modules in COMMANDS.values()
    for module, names in modules.items()
    for name in names
}


class Command(NamedTuple):
    parser: Any  # as Typer built it
    options: dict[str, Option]  # by each of their flags
    takes_words: bool  # besides its options


def function_of(name: str) -> Callable[..., int]:
    module = import_module(f"referee.cli.commands.{MODULES[name]}")
    function: Callable[..., int] = getattr(module, f"{name}_", None) or getattr(module, name)
    return function


@cache
def command(name: str) -> Command:
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    _register(app, name)
    parser = typer.main.get_command(app)
    annotations = inspect.get_annotations(function_of(name))
    options: dict[str, Option] = {}
    takes_words = False
    for param in parser.params:
        if param.param_type_name == "argument":
            takes_words = True
        elif param.name in annotations:
            kind, *marks = get_args(annotations[param.name])
            option = option_from(max(param.opts, key=len), (kind, *get_args(kind)), marks)
            options |= dict.fromkeys(param.opts, option)
    return Command(parser, options, takes_words)


def whole_program() -> Any:
    """Every command at once, as Typer builds them, for the shell's completion."""
    app = typer.Typer(rich_markup_mode=None)
    app.callback()(_shared_options)
    for name in MODULES:
        _register(app, name)
    return typer.main.get_command(app)


def _shared_options(
    ctx: typer.Context,
    game: Annotated[
        str | None,
        typer.Option(
            "-g",
            "--game",
            metavar="GAME",
            help="A saved game, by name or by a path ending in .toml.",
            autocompletion=complete_games,
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Answer in JSON, and never ask.")] = False,
) -> None:
    """Declared for the help and for completion. Their values reach a command in its session."""


def _register(app: typer.Typer, name: str) -> None:
    """Show Typer the command with a context in place of its session, and the shared options."""
    function = function_of(name)
    _, *own = inspect.signature(function).parameters.values()
    context, *shared = inspect.signature(_shared_options).parameters.values()

    def call(ctx: typer.Context, **values: object) -> int:
        return function(ctx.obj, **{parameter.name: values[parameter.name] for parameter in own})

    parameters = [context, *own, *shared]
    call.__dict__["__signature__"] = inspect.Signature(parameters)
    call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    # \b keeps the lines of an example from being run together.
    text = (inspect.getdoc(function) or "").replace("\nExample", "\n\b\nExample")
    app.command(name, help=text)(call)
