"""Put numbers and lists into words, for messages and summaries."""

from collections.abc import Iterable

MOST_LISTED = 6


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Iterable[str]) -> str:
    """Join words for a message, and cut the list short if it is long."""
    words = list(words)
    more = f" and {len(words) - MOST_LISTED} more" if len(words) > MOST_LISTED else ""
    return ", ".join(words[:MOST_LISTED]) + more


def as_list(words: str | Iterable[str]) -> list[str]:
    """Take one word or several, as the public functions do."""
    return [words] if isinstance(words, str) else list(words)


def as_argument(word: str) -> str:
    """Write a name as it is typed in a command. Double quotes work in the shells of all three systems."""
    return f'"{word}"' if " " in word else word
