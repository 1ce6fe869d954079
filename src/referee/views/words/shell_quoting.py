"""Quoting a word so that the user's shell leaves it whole."""

import os
import re
from functools import cache

_PLAIN = r"[\w+:./-][\w+=:./-]*"


def shell_word(text: str) -> str:
    """The word for the shell in use, which is looked for only if the shells would differ."""
    if re.fullmatch(_PLAIN, text):
        return text
    spellings = {
        "cmd": _cmd_word(text),
        "powershell": powershell_word(text, is_version_5=True),
        "pwsh": powershell_word(text),
    }
    posix = _posix_word(text)
    if set(spellings.values()) == {posix}:
        return posix
    return spellings.get(os.environ.get("REFEREE_SHELL", "").lower() or _running_shell(), posix)


def powershell_word(text: str, *, is_version_5: bool = False) -> str:
    if re.fullmatch(_PLAIN, text):
        return text
    if is_version_5:  # it hands a program the word with none of its quotes escaped
        text = _escaped_for_windows(text, is_quoted=" " in text) or '""'
    if re.search('["“”„$`]', text):
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", text) + "'"
    return f'"{text}"'


def _posix_word(text: str) -> str:
    if re.fullmatch(r"(?!=)[\w@%+=:,./-]+", text):
        return text
    if re.search(r'["$`!]|\\(?:\\|\n|$)', text):  # any other backslash is safe in double quotes
        # fish reads a backslash as an escape even inside single quotes, so it too goes outside.
        return "'" + re.sub(r"['\\]", r"'\\\g<0>'", text) + "'"
    return f'"{text}"'


def _cmd_word(text: str) -> str:
    """Quotes don't stop cmd.exe expanding `%NAME%`, so each `%` goes outside them, escaped."""
    pieces = (_escaped_for_windows(piece, is_quoted=True) for piece in text.split("%"))
    return "^%".join('"' + piece.replace('\\"', '""') + '"' for piece in pieces)


def _escaped_for_windows(text: str, *, is_quoted: bool) -> str:
    """A Windows program reads `\\"` as a quote, and halves the backslashes before any quote."""
    text = re.sub(r'(\\*)"', r'\1\1\\"', text)
    return re.sub(r"(\\+)$", r"\1\1", text) if is_quoted else text


@cache
def _running_shell() -> str:
    import shellingham  # type: ignore[import-untyped]

    try:
        name: str = shellingham.detect_shell()[0]
    except (OSError, RuntimeError):
        return "powershell" if os.name == "nt" else "sh"
    return name
