"""Draw a face's features: our own friendly ones in the Open Peeps style, or a stock expression."""

from .heads import head_part
from .svg import INK, blob, ellipse, inked, line

MOUTH = "#8f2440"
TONGUE = "#ff8a96"


def _dot_eye(x: int) -> str:
    return ellipse(x, 366, 15, 21, INK) + ellipse(x + 4, 358, 5, 6, "#fff")


def _round_eyes(dx: int, dy: int, pupil: int = 14) -> str:
    return "".join(
        ellipse(x, 364, rx, 31, "#fff", 8)
        + ellipse(x + dx, 364 + dy, pupil, pupil + 2, INK)
        + ellipse(x + dx + 4, 358 + dy, pupil / 3.5, pupil / 3.5, "#fff")
        for x, rx in ((415, 28), (522, 24))
    )


def _lidded_eyes(dx: int) -> str:
    return "".join(
        inked(f"M{x - 27} 358h54q0 32-27 32t-27-32z", "#fff", 7)
        + blob(f"M{x + dx - 14} 358h28q0 23-14 23t-14-23z", INK)
        + line(f"M{x - 31} 357h60", 12)
        for x in (415, 520)
    )


EYES = {
    "dots": _dot_eye(415) + _dot_eye(522),
    "happy": line("M392 374q22-34 46 0M502 372q20-32 40 0"),
    "shut": line("M392 364q22 24 46 0M502 364q20 22 40 0", 12),
    "wink": _dot_eye(415) + line("M542 352l-38 16l38 10", 12),
    "round": _round_eyes(6, 1),
    "up": _round_eyes(7, -11),
    "wide": _round_eyes(2, 0, 10),
    "lidded": _lidded_eyes(8),
}
BROWS = {
    "easy": line("M387 320q22-20 48-12M502 306q26-6 42 12", 12),
    "high": line("M386 308q22-24 50-14M502 294q26-8 42 12", 12),
    "worried": line("M384 318q30 0 52-20M502 298q18 18 42 18", 12),
    "cocked": line("M386 326q26-4 52 4M500 310q22-22 44-2", 12),
    "set": line("M386 306l54 18M500 324l44-18", 14),
}
MOUTHS = {
    "open": inked("M416 446q54 16 106-2q-6 64-54 62q-42-2-52-60z", MOUTH, 11)
    + ellipse(468, 491, 23, 10, TONGUE)
    + blob("M432 456q38 8 76-2l-4 15q-34 6-67 1z", "#fff"),
    "smile": line("M420 452q46 46 96-2M410 456l16-12", 12),
    "grin": inked("M412 446q58 16 114-2q-8 50-56 50t-58-48z", "#fff", 11),
    "smirk": line("M432 468q48 18 82-20M506 440l16 12", 12),
    "round": ellipse(472, 474, 23, 28, MOUTH, 11) + ellipse(472, 488, 12, 8, TONGUE),
    "tongue": inked("M470 474q4 38 28 32t10-44z", TONGUE, 9) + line("M420 454q48 40 98 0", 12),
    "wobble": line("M426 476q14-18 30-4t30-2t28 4", 11),
    "flat": line("M440 472q32-6 62 0", 12),
}
NOSE = line("M476 392q28 4 21 21q-6 10-23 6", 11)
FACES = {
    "joy": ("easy", "dots", "open"),
    "kind": ("easy", "dots", "smile"),
    "bright": ("high", "round", "smile"),
    "thrilled": ("high", "round", "open"),
    "laugh": ("high", "happy", "open"),
    "grin": ("easy", "dots", "grin"),
    "beam": ("easy", "happy", "grin"),
    "wink": ("cocked", "wink", "grin"),
    "proud": ("high", "shut", "smirk"),
    "sly": ("cocked", "lidded", "smirk"),
    "bored": ("easy", "lidded", "flat"),
    "dreamy": ("high", "up", "smile"),
    "wow": ("high", "wide", "round"),
    "oops": ("worried", "round", "wobble"),
    "sheepish": ("worried", "dots", "grin"),
    "asleep": ("easy", "shut", "round"),
    "sing": ("worried", "shut", "open"),
    "yum": ("high", "happy", "tongue"),
    "keen": ("set", "dots", "grin"),
    "focused": ("set", "round", "tongue"),
}


def lashes(name: str) -> str:
    """Eyelashes that fit a face."""
    eyes = FACES[name][1] if name in FACES else "dots"
    left, right, y = {"dots": (404, 533, 358), "happy": (398, 537, 364), "wink": (404, 534, 357)}.get(
        eyes, (390, 543, 360)
    )
    return line(f"M{left} {y}l-19-7M{left + 4} {y - 9}l-13-13M{right} {y - 2}l15-10", 7)


def face(name: str) -> str:
    """One of FACES, or an Open Peeps expression."""
    if name not in FACES:
        return head_part("expression", name)
    brows, eyes, mouth = FACES[name]
    return BROWS[brows] + EYES[eyes] + NOSE + MOUTHS[mouth]
