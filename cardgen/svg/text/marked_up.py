"""Read the markup in a template's text, and split its stretches wherever a keyword or a tag changes the style."""

from collections.abc import Iterator
from itertools import groupby

from cardgen.diagnostics import error
from cardgen.svg.text.stretches import Stretch, baseline_shift
from cardgen.svg.values import NeedsResvg, colour
from cardgen.text.shaping import TextError
from cardgen.text.vocabulary import Vocabulary


def marked_up(stretches: list[Stretch], vocabulary: Vocabulary) -> Iterator[Stretch]:
    for stretch in stretches:
        context = stretch.context
        runs = vocabulary.parse(stretch.text, keywords=context.style.get("data-keywords") != "false")
        if not any(run.css for run in runs):
            yield Stretch(stretch.text if runs else "", context, stretch.starts, stretch.rise, tuple(runs))
            continue
        # The tag's own style must come first, since a line takes its alignment and height from there.
        yield stretch._replace(text="")
        for css, group in groupby(runs, lambda run: run.css):
            styles, alike = dict(css), tuple(group)
            _check_colour(styles.get("fill", "black"))
            rise = stretch.rise + baseline_shift(styles, context)
            yield Stretch("".join(run.text for run in alike), context.inside(styles), None, rise, alike)


def _check_colour(typed: str) -> None:
    try:
        colour(typed)
    except NeedsResvg:
        hint = "Write a name such as red, or a code such as #c00000."
        raise TextError(error("bad-colour", f"'{typed}' is not a colour.", hint=hint), typed) from None
