"""Draw the four weapons that defeat aliens, each named after its card."""

from artwork.kit import INK, blob, drop, ellipse, inked, line, place, rect, tube

from ..pen import (
    BLOOD,
    BONE,
    GOLD,
    IRON,
    SLIME,
    STEEL,
    WATER,
    WHITE,
    centred,
    eye,
    oval,
    paired,
    solid,
)


def tinfoil_hat() -> str:
    """Crumpled, and bouncing back a signal."""
    cone = solid("M-180 130L-120 10L-90-20L-50-130L-6-190L40-250L44-170L80-90L100-10L140 40L180 130z", STEEL, 8, 30)
    facets = blob("M-50-130L10-60L-90-20zM10-60L100-10L30 50zM-120 10L-40 60L-110 120z", "#aab4cc") + blob(
        "M-6-190L40-110L10-60zM30 50L140 40L90 120z", WHITE
    )
    creases = line("M-50-130L10-60L100-10M10-60L-40 60L-120 10M-40 60L30 50L90 120M10-60L40-110", 4)
    brim = solid(
        "M-220 130L-150 104L-60 126L30 106L130 124L206 104L230 160L150 196L50 184L-40 204L-140 184L-210 190z", STEEL, 8
    )
    zap = inked("M0 0L50-20L40-44L110-80L84-46L100-22z", SLIME, 6)
    return (
        centred(cone + facets + creases + brim, -6) + place(zap, 440, 250, 1.3) + place(zap, 220, 260, 1.3, flip=True)
    )


def common_cold() -> str:
    """A germ with a runny nose and a tissue."""
    spikes = "".join(
        place(tube("M0-150V-204", 16, "#76b83f", 7) + ellipse(0, -212, 21, 21, "#76b83f", 7), turn=turn)
        for turn in range(0, 360, 36)
    )
    lids = paired(
        eye(60, -44, 38, (0, 0.5)) + inked("M22-44a38 38 0 0 1 76 0z", "#76b83f", 7) + line("M30-104l62 20", 9)
    )
    nose = (
        inked("M10 40q-6 90 16 92t14-96z", "#eaf7a0", 6)
        + ellipse(0, 20, 46, 36, "#ff6a6a", 7)
        + ellipse(12, 8, 12, 7, WHITE)
    )
    tissues = (
        solid("M-50-40L-70-110L-20-96L10-130L36-92L66-100L44-40z", WHITE, depth=10)
        + solid("M-96-44H96V50H-96z", "#7fb0e8")
        + ellipse(0, 4, 44, 20, WHITE)
    )
    germ = spikes + solid(oval(0, 0, 170, 166), "#a5d95f", 8, 30) + lids + line("M-70 104q24-26 50-8", 8) + nose
    return place(germ, 318, 305) + place(tissues, 520, 540, 0.9, 8)


def garden_hose() -> str:
    """Coiled, and on full."""
    coils = "".join(tube(oval(250, y, 150, 62), 24, "#3f9e59", 7) for y in (500, 464, 428))
    neck = tube("M102 420C80 300 160 250 250 250", 24, "#3f9e59", 7)
    spray = inked(
        "M120-12L280-92C320-108 344-62 314-48C356-44 356 4 320 6C352 26 326 74 288 60L120 12z", WATER, 7
    ) + line("M160-14l90-44M170 2h100M170 18l70 18", 6, WHITE)
    nozzle = (
        solid("M0-22L104-30V30L0 22z", GOLD)
        + rect(98, -38, 28, 76, "#ff7a2e", 7, radius=8)
        + line("M24-22v44M44-24v48", 5)
    )
    return coils + neck + place(spray + nozzle, 244, 252, turn=-14) + drop(540, 340, 59, -30) + drop(490, 400, 46, -20)


def accordion() -> str:
    """At full stretch."""
    folds = "".join(
        place(inked("M-20-800L0-816L20-800L14-550L0-536L-14-550z", (BONE, IRON)[step % 2], 6), 0, 680, turn=step * 2.9)
        for step in range(-4, 5)
    )
    case = solid("M-50-140H50V140H-50z", BLOOD, 8)
    keys = (
        rect(-58, -120, 62, 240, WHITE, 6)
        + line("".join(f"M-58 {y}H4" for y in range(-90, 91, 30)), 4)
        + line("M-22-90H0M-22-60H0M-22 0H0M-22 30H0M-22 60H0", 13)
    )
    buttons = "".join(ellipse(x, y, 9, 9, WHITE, 4) for x in (-14, 18) for y in range(-90, 91, 45))
    note = ellipse(0, 0, 19, 14, INK, turn=-20) + line("M16-4V-70q6 20 28 24", 8)
    notes = place(note, 220, 150, turn=-14) + place(note, 340, 130) + place(note, 450, 150, turn=16)
    return (
        place(folds + place(case + keys, -196, 32, turn=-14) + place(case + buttons, 196, 32, turn=14), 338, 340)
        + notes
    )


ALL = (tinfoil_hat, common_cold, garden_hose, accordion)
