"""Run the stages of a build in order: check a deck, draw its faces, and write its targets."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen import rules
from cardgen.deck import Deck
from cardgen.deck.values import plain
from cardgen.diagnostics import CardgenError, Diagnostic, has_errors, warning
from cardgen.preflight.attribution import VENDOR_ONLY, merged
from cardgen.render.job import Job
from cardgen.render.renditions import Rendition
from cardgen.targets import VENDORS, target
from cardgen.template.face import Face


def prepare(
    job: Job, targets: Mapping[str, bool], found: Iterable[Diagnostic], draw: bool
) -> tuple[list[str], list[Diagnostic]]:
    """Check everything, and draw what the targets need unless `draw` is false or something is already wrong.

    `targets` says of each whether it must be made; one that need not be is skipped if the deck can't meet it.
    Gives the targets that can be written, and every problem, those `found` in loading first.
    """
    if not job.whole.cards or not job.whole.complete:
        return [], list(found)  # loading has said why, and any other problem would only follow from that
    faces = job.fill()
    diagnostics = [*found, *rules.check(job.whole, _backs(job))]
    problems: dict[str, list[Diagnostic]] = {name: [] for name in targets}
    needs: dict[str, list[tuple[Face, Rendition]]] = {name: [] for name in targets}
    for name in targets:
        try:
            problems[name] += target(name).check(job)
            if not has_errors(problems[name]):
                needs[name] += target(name).needs(job)
        except CardgenError as problem:
            problems[name] += [each for each in problem.diagnostics if each not in job.problems]
    diagnostics += job.problems

    draw = draw and not has_errors(
        [*diagnostics, *(each for name in targets if targets[name] for each in problems[name])]
    )
    wanted = [(face, rendition if draw else None) for name in targets for face, rendition in needs[name]]
    cut_by_machine = any(name in VENDORS and (targets[name] or not has_errors(problems[name])) for name in targets)
    job.draw([*((face, None) for face in faces), *wanted], check_bleed=set(faces) if cut_by_machine else ())

    flaws = job.flaws([*faces, *(face for face, _ in wanted)])
    diagnostics += [flaw for flaw in flaws if flaw.code not in VENDOR_ONLY]
    for name in filter(VENDORS.__contains__, targets):
        own = job.flaws([*faces, *(face for face, _ in needs[name])]) if cut_by_machine else []
        problems[name] += [flaw for flaw in own if flaw.code in VENDOR_ONLY]

    ready = [name for name in targets if not has_errors(problems[name])]
    for name, required in targets.items():
        diagnostics += problems[name] if required or name in ready else _skipped(name, problems[name], job.deck)
    return ready, list(merged(diagnostics))


def write(job: Job, targets: Iterable[str]) -> dict[str, str]:
    return {f"{name}/{path}": blob for name in targets for path, blob in target(name).write(job).items()}


def describe(deck: Deck) -> dict[str, Any]:
    """The manifest, but for its list of files."""
    cards = [{"id": card.id, "count": card.count, "fields": plain(card.fields)} for card in deck.cards]
    return {"deck": deck.slug, "name": deck.name, "language": deck.lang, "size": str(deck.die.size), "cards": cards}


def _backs(job: Job) -> dict[str, str]:
    """Each card's back as filled in; none if one can't be, which is reported by itself."""
    try:
        return {card.id: back.svg for back, cards in job.backs().items() for card in cards}
    except CardgenError:
        return {}


def _skipped(name: str, problems: list[Diagnostic], deck: Deck) -> list[Diagnostic]:
    reasons = [problem._replace(severity="warning") for problem in problems if problem.severity == "error"]
    message = f"No files are made for {name}, for the reason{'s' * (len(reasons) > 1)} above."
    hint = "Fix that before you order, or name the targets that you want with --target."
    return [*reasons, warning("target-skipped", message, deck.settings.place, hint=hint)]
