"""A question as it was typed, to be held against the forms that are understood."""

import re
import unicodedata
from typing import NamedTuple

from referee.cards.deck import Deck
from referee.scoring.names import named_in_full
from referee.scoring.pad import Pad

_CHATTER = re.compile(
    r"(?i)^(?:(?:so|ok|okay|hey|wait|um|and|but|well|sorry|hang on),? )+"
    r"|(?:,? (?:right now|now|then|please|here))+$"
)
_CONTRACTIONS = (
    (r"(?i)\b(what|who|how|where|when)'?s\b", r"\1 is"),
    (r"(?i)^(?:why )?(?:can'?t|cannot)\b", "can"),
    (r"(?i)^(?:why )?(is|does)n'?t\b", r"\1"),
)


class Asked(NamedTuple):
    text: str  # in the letter case that was typed, since A is an ace and a may not be
    pad: Pad | None

    @classmethod
    def of(cls, typed: str, pad: Pad | None) -> "Asked":
        text = unicodedata.normalize("NFC", typed).replace("’", "'")
        text = _CHATTER.sub("", " ".join(text.split()).rstrip("?!. "))
        if text.isupper() and re.search("[A-Z]{2} ", text):
            text = text.lower()
        for contraction, in_full in _CONTRACTIONS:
            text = re.sub(contraction, in_full, text)
        return cls(text, pad)

    def parts(self, *forms: str) -> dict[str, str] | None:
        """The named parts of the first form that is the whole question, with that `form`.

        In a form, NAME stands for any player, who becomes the part `name`.
        """
        for form in forms:
            first, *rest = form.split("NAME")
            names = (f"(?P<name{n}>{self.any_name}){piece}" for n, piece in enumerate(rest))
            if found := re.fullmatch(first + "".join(names), self.text, re.IGNORECASE):
                given = {part: text for part, text in found.groupdict().items() if text}
                typed = [given.pop(part) for part in list(given) if part.startswith("name")]
                return given | {"form": form} | ({"name": self._player(typed[0])} if typed else {})
        return None

    def has(self, *forms: str) -> bool:
        return self.parts(*forms) is not None

    @property
    def deck(self) -> Deck:
        return self.pad.rules.deck if self.pad else Deck()

    @property
    def any_name(self) -> str:
        """A pattern for a player's whole name, or a word of it that nobody else has."""
        names = self.pad.names if self.pad else ()
        words = (word for name in names for word in name.split() if named_in_full(word, names))
        spellings = sorted({*names, *words}, key=len, reverse=True)
        return "|".join(re.escape(it.replace("’", "'")) for it in spellings) or "(?!)"

    def _player(self, typed: str) -> str:
        return (self.pad and named_in_full(typed, self.pad.names)) or typed
