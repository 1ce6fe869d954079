"""Tab in each shell, asked for as the installed scripts ask."""

import os
import shlex
import subprocess

import pytest

from referee.cli.parsing.shell_completion import complete_in_shell
from tests.helpers import REFEREE


@pytest.fixture
def tab(cli, capsys, monkeypatch):
    cli.json("""new aggravation "Mary Jo" "O'Brien" Cy -g "Cy's night" """)

    def press(shell, *words, **variables):
        variables |= {"_REFEREE_COMPLETE": f"complete_{shell}"}
        if shell == "bash":
            line = "\n".join(["referee", *words])
            variables |= {"COMP_WORDS": line, "COMP_CWORD": str(len(words))}
        else:
            variables |= {"_TYPER_COMPLETE_ARGS": " ".join(["referee", *words])}
        if shell == "powershell":
            variables |= {"_TYPER_COMPLETE_WORD_TO_COMPLETE": words[-1]}
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", os.environ | variables)
            code = complete_in_shell()
        return code, capsys.readouterr().out

    return press


@pytest.mark.parametrize(
    ("shell", "words", "answer"),
    [
        ("bash", ["dealer", "Ma"], "Mary\\ Jo"),
        ("bash", ["dealer", "Mary\\ "], "Mary\\ Jo"),
        ("bash", ["dealer", '"Ma'], "Mary Jo"),
        ("bash", ["dealer", "O"], "O\\'Brien"),
        ("bash", ["dealer", "'O"], "O'\\''Brien"),
        ("bash", ["dealer", "-g", "Cy\\'s\\ night", "Ma"], "Mary\\ Jo"),
        ("bash", ["status", "--game", "=", "C"], "Cy\\'s\\ night"),
        ("fish", ["dealer", "Mary\\ "], "Mary Jo"),
        ("powershell", ["dealer", "Ma"], '"Mary Jo"::: '),
        ("powershell", ["dealer", "'O''B'"], '"O\'Brien"::: '),
        ("powershell", ["dealer", "C"], "Cy::: "),
    ],
)
def test_a_name_is_completed_as_one_word(tab, shell, words, answer):
    assert tab(shell, *words) == (0, f"{answer}\n")


def test_zsh_is_handed_whole_names_to_quote(tab):
    listed = tab("zsh", "dealer", "")[1].partition("(")[2].rpartition(")")[0]
    assert shlex.split(listed) == ["Mary Jo", "O'Brien", "Cy"]
    assert tab("zsh", "dealer", "X") == (0, "_files\n")


@pytest.mark.parametrize("shell", ["bash", "fish", "powershell"])
def test_nothing_to_offer_prints_nothing(tab, shell):
    assert tab(shell, "dealer", "X") == (0, "")


def test_fish_is_told_whether_there_is_anything_to_offer(tab):
    asked = {"_TYPER_COMPLETE_FISH_ACTION": "is-args"}
    assert [tab("fish", "dealer", start, **asked) for start in "MX"] == [(0, ""), (1, "")]


@pytest.mark.parametrize("left_behind", ["", "complete_powershell"])
def test_a_variable_left_set_by_powershell_stops_no_command(game, left_behind):
    variables = os.environ | {"_REFEREE_COMPLETE": left_behind}
    subprocess.run([*REFEREE, "adjust", "ann=5"], env=variables, capture_output=True, check=True)
    assert game.players("status", "total") == [5, 0, 0]
