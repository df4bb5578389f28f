import pytest
from kit import game, ground, picture, problems

import cardgen

pytestmark = pytest.mark.usefixtures("folder")
BACK = ground("blue")
EDGY = '<text x="50" y="500" font-size="40">Near the edge</text>'


def for_vendor(front, **files):
    return problems(game(front=front, back=BACK, files=files), "thegamecrafter")


def test_text_outside_the_safe_zone_matters_only_to_a_manufacturer():
    (problem,) = for_vendor(EDGY)
    assert (problem.severity, problem.file, problem.line, problem.card) == ("error", "card.svg", 2, "wolf")
    assert problem.message == "'Near the edge' is 1.8 mm outside the safe zone, where a manufacturer may cut."
    assert problems(targets="print") == []


def test_a_default_manufacturer_is_skipped_with_a_warning():
    built = cardgen.build(game(front=EDGY, back=BACK))
    assert list(built.summaries) == ["print"]
    assert [(found.severity, found.code) for found in built.diagnostics] == [
        ("warning", "outside-safe-zone"),
        ("warning", "target-skipped"),
    ]


@pytest.mark.parametrize(
    ("front", "codes"),
    [
        ('<circle cx="90" cy="90" r="30" data-safe="true"/>', ["outside-safe-zone"]),
        ('<circle cx="110" cy="110" r="30" data-safe="true"/>', []),
        ('<g data-safe="false"><text x="-9" y="99" font-size="40">Ornament</text></g>', []),
        ('<filter id="f"><feOffset/></filter><g filter="url(#f)">' + EDGY + "</g>", ["outside-safe-zone"]),
        ('<rect x="37.5" y="37.5" width="750" height="1050" fill="red"/>', ["short-bleed"]),
        (ground("black") + '<rect y="37.5" width="825" height="1125" fill="red"/>', ["short-bleed"]),
        (ground("black") + '<rect x="75" y="75" width="675" height="975" fill="red"/>', []),
        ('<text x="99" y="500" font-size="20">Small print</text>', ["tiny-text"]),
    ],
)
def test_what_would_spoil_an_order(front, codes):
    assert [problem.code for problem in for_vendor(front)] == codes


@pytest.mark.parametrize(("front", "line"), [("{{ card.colour }}", 3), ("{{ deck.vars.ink }}", 2)])
def test_a_mistyped_colour_in_the_deck_is_an_error(front, line):
    (problem,) = problems(game("[{colour: bleu}]", ground(front), more="vars: {ink: 2a6f97}"))
    assert (problem.severity, problem.code, problem.line) == ("error", "bad-colour", line)


def test_low_resolution_is_a_warning_with_the_pixels_needed():
    (problem,) = for_vendor(
        '<image href="a.png" x="99" y="99" width="600" height="450"/>', **{"a.png": picture((300, 225), "red")}
    )
    assert (problem.severity, problem.message) == (
        "warning",
        "'a.png' is 150 dpi as placed, and will look soft in print.",
    )
    assert problem.hint == "It has 300 x 225 pixels; at this size it needs 600 x 450."
