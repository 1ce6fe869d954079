"""Small pieces of English that messages share."""

from collections.abc import Iterable

NUMBER_WORDS = (
    "no", "one", "two", "three", "four", "five", "six",
    "seven", "eight", "nine", "ten", "eleven", "twelve",
)  # fmt: skip
_LONGEST_QUOTE = 48
_MOST_LISTED = 5


def counted(number: int, noun: str) -> str:
    """`1 card`, `3 cards`."""
    return f"{number} {plural(noun, number)}"


def spelled(number: int, noun: str) -> str:
    """`one card`, `three cards`."""
    word = NUMBER_WORDS[number] if 0 <= number < len(NUMBER_WORDS) else str(number)
    return f"{word} {plural(noun, number)}"


def plural(noun: str, number: int = 2) -> str:
    if abs(number) == 1:
        return noun
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def one(noun: str) -> str:
    """`a book`, `an escalera`, `an 8`. A quantity such as `7 of one colour` takes no article."""
    if noun[:1].isdigit() and " " in noun:
        return noun
    is_vowel = (noun[:1].lower() in "aeiou8" or noun == "11") and not noun.startswith("one")
    return f"{'an' if is_vowel else 'a'} {noun}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`Ann, Bob and Cy`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def some_of(items: Iterable[object], last: str = "and") -> str:
    """As `listed`, but only the first few, and then how many others."""
    words = list(items)
    shown, others = words[:_MOST_LISTED], len(words[_MOST_LISTED:])
    return listed([*shown, counted(others, "other")] if others else shown, last)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def quoted(text: str) -> str:
    """What someone typed, short enough to put in a message."""
    return f'"{text}"' if len(text) <= _LONGEST_QUOTE else f'"{text[:_LONGEST_QUOTE]}..."'


def did_you_mean(typed: str, choices: Iterable[str], most: int = 1) -> str:
    """A sentence that offers the nearest spelling, led by a space; empty if none is near."""
    from difflib import get_close_matches  # only a mistake should pay for this import

    by_lower = {choice.lower(): choice for choice in choices}
    near = get_close_matches(typed.lower()[:_LONGEST_QUOTE], by_lower, n=most, cutoff=0.65)
    return f" Did you mean {listed(map(by_lower.get, near), 'or')}?" if near else ""
