"""Quoting for each shell, and piped text as Windows sends it."""

import json
import os
import shlex
import shutil
import subprocess
import sys

import pytest
import shellingham
from hypothesis import given
from hypothesis import strategies as st

from referee.views.words import shell_quoting
from referee.views.words.shell_quoting import shell_word
from tests.helpers import REFEREE, column

AWKWARD = [
    "O'Brien", "Mary Jo", "wild=2,JK", r"C:\Users\O'Brien\my pad.toml", r"\\nas\pad.toml", "@ann",
    "$5", "a`b", "100%", "wow!", 'say "hi"', "“Jo”’s", "=5", "a;b&c", "#1", "~", "(x)", "",
]  # fmt: skip


@pytest.mark.parametrize(
    ("shell", "word", "quoted"),
    [
        ("bash", "wild=2,JK", "wild=2,JK"),
        ("powershell", "wild=2,JK", '"wild=2,JK"'),
        ("powershell", "O'Brien's $5", "'O''Brien''s $5'"),
        ("powershell", 'say "hi"', r"""'say \"hi\"'"""),
        ("pwsh", 'say "hi"', """'say "hi"'"""),
        ("cmd", "Mary Jo", '"Mary Jo"'),
        ("cmd", "a%PATH%b", "a^%PATH^%b"),
        ("cmd", "C:\\my games\\", r'"C:\my games\\"'),
    ],
)
def test_a_word_is_quoted_for_the_shell_in_use(monkeypatch, shell, word, quoted):
    monkeypatch.delenv("REFEREE_SHELL", raising=False)
    monkeypatch.setattr(shellingham, "detect_shell", lambda: (shell, shell))
    monkeypatch.setattr(shell_quoting, "_running_shell", shell_quoting._running_shell.__wrapped__)
    assert shell_word(word) == quoted


def test_no_shell_is_looked_for_where_a_word_needs_no_quotes(monkeypatch):
    monkeypatch.delenv("REFEREE_SHELL", raising=False)
    monkeypatch.setattr(shell_quoting, "_running_shell", pytest.fail)
    assert shell_word("ace=high") == "ace=high"


@given(st.text("ab '\"\\$,%=\n"))
def test_any_word_survives_a_posix_shell(word):
    assert shlex.split(shell_quoting._posix_word(word)) == [word]


@pytest.mark.parametrize("shell", ["sh", "bash", "zsh", "fish", "pwsh"])
def test_a_real_shell_passes_each_word_on_whole(monkeypatch, shell):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    monkeypatch.setenv("REFEREE_SHELL", shell)
    words = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *AWKWARD]
    line = "& " * (shell == "pwsh") + " ".join(map(shell_word, words))
    assert json.loads(subprocess.check_output([shell, "-c", line])) == AWKWARD


def test_a_piped_name_that_is_not_utf_8_is_refused_and_not_garbled():
    line = "new aggravation Zoë Bob\n".encode("cp1252")
    played = subprocess.run([*REFEREE, "play", "--json"], input=line, capture_output=True)
    assert json.loads(played.stdout)["error"]["code"] == "bad-name"


def test_piped_utf_8_is_not_taken_for_the_code_page(cli):
    windows = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
    line = "new aggravation Zoë Bob\r\n".encode("utf-8-sig")
    subprocess.run([*REFEREE, "play"], input=line, env=windows, capture_output=True, check=True)
    assert column(cli.json("status"), "name") == ["Zoë", "Bob"]
