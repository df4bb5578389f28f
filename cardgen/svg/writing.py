"""Write numbers, matrices and colours as the values of SVG attributes."""

from collections.abc import Iterable

from cardgen.geometry import Matrix


def number_list(numbers: Iterable[float]) -> str:
    return " ".join(f"{number:.9g}" for number in numbers)


def matrix_transform(matrix: Matrix) -> str:
    return f"matrix({number_list(matrix)})"


def hex_colour(channels: Iterable[float]) -> str:
    """Write red, green, blue and perhaps an opacity, each from 0 to 1."""
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
