"""Draw hats and outer clothes.

A hat's origin is the middle of its band, and `worn` or `worn_by_baby` puts it on. Overclothes are in body coordinates.
"""

from artwork.kit import INK, blob, ellipse, inked, line, mix, place, rect, tube

from .colors import NAVY, RED, TEAL, WHITE, YELLOW


def worn(hat: str, turn: float = -6, scale: float = 1, y: float = 232) -> str:
    """A hat in head coordinates."""
    return place(hat, 404, y, scale, turn)


def worn_by_baby(hat: str, turn: float = -4, scale: float = 1.1) -> str:
    """A hat in baby coordinates."""
    return place(hat, 4, -272, scale, turn)


def chef_hat() -> str:
    """Tall, white and puffy."""
    puff = "M-140-50C-240-70-220-200-112-180C-90-256 70-262 104-182C216-210 244-70 140-50z"
    band = "M-150-62Q0-92 150-62L154 14Q0-16-154 14z"
    return inked(puff, WHITE) + line("M-70-80l-14-56M4-86v-70M76-80l16-56", 9, "#c9c4d6") + inked(band, WHITE)


def sun_hat(color: str = "#f3d27a", band: str = RED) -> str:
    """A wide brim and a round crown."""
    return (
        ellipse(0, 0, 262, 52, color, 13)
        + inked("M-150-12C-160-190 160-190 150-12Q0 26-150-12z", color)
        + inked("M-147-56Q0-22 147-56L150-12Q0 26-150-12z", band, 11)
    )


def bucket_hat(color: str) -> str:
    """A fisher's hat, with a feather stuck in it."""
    return (
        inked("M-150-30L-122-140Q0-172 122-140L150-30z", color)
        + inked("M-152-40Q0-66 152-40L206 36Q0-6-206 40z", mix(color, INK, 0.12))
        + inked("M-70-56Q-130-110-104-190Q-40-140-70-56z", TEAL, 9)
    )


def captain_hat() -> str:
    """White, with a peak and a gold badge."""
    return (
        inked("M-150-44C-250-130-70-170 30-176C170-180 240-120 152-44z", WHITE)
        + inked("M-152-50Q0-72 154-50V8Q0-10-152 12z", NAVY)
        + inked("M-60 2Q60-16 154 2Q214 22 210 44Q60 58-60 2z", INK)
        + ellipse(46, -104, 30, 32, YELLOW, 10)
    )


def beret(color: str) -> str:
    """An artist's beret."""
    cap = "M-150 6C-270-30-170-140 10-142C150-142 214-70 148-16Q0-40-150 6z"
    return tube("M0-140l10-30", 12, color, 10) + inked(cap, color)


def bobble_hat(color: str, trim: str = WHITE) -> str:
    """A woolly hat."""
    return (
        ellipse(0, -172, 42, 40, trim, 12)
        + inked("M-156-30C-160-190 160-190 156-30z", color)
        + inked("M-168-40Q0-80 168-44V20Q0-14-168 28z", trim)
        + line("M-110-38v42M-55-46v40M0-48v38M55-46v38M110-40v40", 7)
    )


def party_hat(color: str) -> str:
    """A spotted cone."""
    spots = "".join(ellipse(x, y, 14, 14, WHITE) for x, y in ((-34, -30), (30, -56), (-6, -108)))
    return inked("M-84 0L0-200L84 0Q0 34-84 0z", color) + spots + ellipse(0, -204, 26, 26, YELLOW, 11)


def headband(color: str) -> str:
    """A runner's sweatband."""
    return inked("M-164 22Q0-36 160-12L164 36Q0 10-168 74z", color, 11) + line("M-156 44Q0-12 154 12", 10, WHITE)


def apron(color: str) -> str:
    """A cook's apron."""
    return (
        tube("M350 540L372 720M596 552L600 720", 22, color, 11)
        + inked("M340 700Q490 720 630 700Q630 860 690 900V1200H250V900Q336 860 340 700z", color)
        + rect(410, 790, 150, 110, mix(color, INK, 0.1), 10, radius=22)
    )


def dungarees(color: str) -> str:
    """Bib and braces."""
    return (
        tube("M296 556L336 770M622 570L612 770", 46, color)
        + inked("M300 750H648Q650 900 690 940V1200H220V940Q296 900 300 750z", color, 15)
        + inked("M400 850h150v70q-75 60-150 0z", mix(color, INK, 0.14), 11)
        + ellipse(342, 790, 20, 20, YELLOW, 10)
        + ellipse(608, 790, 20, 20, YELLOW, 10)
    )


def life_jacket() -> str:
    """Orange, with two straps."""
    halves = "M300 540Q370 530 400 600L480 680V1200H230V820Q310 740 300 540z"
    halves += "M620 552Q570 540 556 610L490 680V1200H700V830Q630 740 620 552z"
    return (
        inked(halves, "#ff7a2e", 15)
        + tube("M240 860H690M240 990H690", 22, WHITE, 10)
        + blob("M455 835h60v50h-60z", INK)
    )


def straps(color: str) -> str:
    """The front of a backpack."""
    return tube("M280 570Q250 760 232 1150M636 600Q680 760 680 1150", 52, color)
