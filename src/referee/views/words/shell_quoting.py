"""Quoting a word so that the user's shell leaves it whole."""

import os
import re
from functools import cache

import mslex

_PLAIN = r"[\w+:./-][\w+=:./-]*"


def shell_word(text: str) -> str:
    if re.fullmatch(_PLAIN, text):
        return text
    shell = os.environ.get("REFEREE_SHELL", "").lower() or _running_shell()
    if shell in ("powershell", "pwsh"):
        return powershell_word(text, is_version_5=shell == "powershell")
    return str(mslex.quote(text)) if shell == "cmd" else _posix_word(text)


def powershell_word(text: str, *, is_version_5: bool = False) -> str:
    if re.fullmatch(_PLAIN, text):
        return text
    if is_version_5:  # it hands a program the word with none of its quotes escaped
        quoted = mslex.quote(text, for_cmd=False)
        text = quoted[1:-1] if " " in text else quoted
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


@cache
def _running_shell() -> str:
    import shellingham  # type: ignore[import-untyped]

    try:
        name: str = shellingham.detect_shell()[0]
    except (OSError, RuntimeError):
        return "powershell" if os.name == "nt" else "sh"
    return name
