"""Check a deck against its rules and targets, and draw the faces that those targets need."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from cardgen.diagnostics import CardgenError, Diagnostic, Place, has_errors, warning
from cardgen.targets import WITHOUT_EVERY_CARD, is_manufacturer, target

if TYPE_CHECKING:
    from cardgen.render.job import Job
    from cardgen.render.renditions import Rendition
    from cardgen.template.face import Face


class TargetPlan:
    """What one target needs drawn, and what stands in its way."""

    def __init__(self, name: str, required: bool) -> None:
        self.name, self.required = name, required
        self.problems: list[Diagnostic] = []
        self.needs: list[tuple[Face, Rendition]] = []

    @property
    def possible(self) -> bool:
        return not has_errors(self.problems)

    @property
    def faces(self) -> "list[Face]":
        return [face for face, _ in self.needs]


def prepare(
    job: "Job", targets: Mapping[str, bool], found: list[Diagnostic], draw: bool
) -> tuple[list[str], list[Diagnostic]]:
    """Check everything, and draw what the targets need unless `draw` is false or something is already wrong.

    `targets` says of each whether it is required. Any other is skipped if the deck does not suit it.
    Return the targets that can be written, and every problem, starting with those `found` in loading.
    """
    if not job.whole.cards or not job.whole.complete:
        return [], list(found)  # loading has said why, and any other problem would only follow from that

    # With a cache, a build most likely follows one edit, and a check follows none.
    expected_faces = int(draw) if job.scheduler.has_cache else len(job.deck.cards)
    with job.scheduler.expecting(expected_faces, needs_pixels=list(targets) != ["print"]):
        _start_drawing(job, targets, draw and not has_errors(found))
        return _check_and_draw(job, targets, found, draw)


def _check_and_draw(
    job: "Job", targets: Mapping[str, bool], found: list[Diagnostic], draw: bool
) -> tuple[list[str], list[Diagnostic]]:
    from cardgen.playtest.check import check_deck
    from cardgen.preflight.attribution import VENDOR_ONLY, merged

    faces = job.fill()
    diagnostics = [*found, *check_deck(job.whole, _filled_backs(job))]
    plans = [_plan(job, name, required) for name, required in targets.items()]
    diagnostics += job.problems

    will_fail = has_errors(diagnostics) or any(plan.required and not plan.possible for plan in plans)
    vendors = [plan for plan in plans if is_manufacturer(plan.name)]
    # A manufacturer minds only the pieces that it makes. If it has not got as far as listing them, it minds all.
    minded = {plan.name: plan.faces if plan.possible else faces for plan in vendors}
    cut_by_machine = {face for plan in vendors if plan.required or plan.possible for face in minded[plan.name]}
    needs = [need for plan in plans for need in plan.needs]
    all_faces = [*faces, *(face for face, _ in needs)]
    to_inspect = [(face, None) for face in all_faces]
    to_draw = needs if draw and not will_fail else []
    job.draw([*to_inspect, *to_draw], check_bleed=cut_by_machine.intersection(faces))

    diagnostics += [problem for problem in job.face_problems(all_faces) if problem.code not in VENDOR_ONLY]
    if cut_by_machine:
        for plan in vendors:
            plan.problems += [
                problem for problem in job.face_problems(minded[plan.name]) if problem.code in VENDOR_ONLY
            ]

    for plan in plans:
        diagnostics += plan.problems if plan.required or plan.possible else _skipped(plan, job.deck.settings.place)
    return [plan.name for plan in plans if plan.possible], list(merged(diagnostics))


def _start_drawing(job: "Job", targets: Mapping[str, bool], draw: bool) -> None:
    """Set workers going on some of the changed cards, while this process fills in and checks the whole deck.

    This only guesses what the targets will need. A wrong guess wastes some work, and changes no result.
    """
    from cardgen.render.head_start import first_to_draw

    changed = [card for card in job.deck.cards if not job.templates.was_filled(card)]
    if not changed or not job.scheduler.would_share(len(changed)):
        return
    later, for_manufacturer = len(changed), any(map(is_manufacturer, targets))
    for number, cards in enumerate(first_to_draw(changed, job.scheduler.jobs)):
        trial, later = job.trial(cards), later - len(cards)
        faces = trial.fill()
        to_inspect, check_bleed = [(face, None) for face in faces], set(faces if for_manufacturer else ())
        if not draw or (number == 0 and job.scheduler.has_cache):  # a lone worker can start while the targets load
            job.start_drawing(to_inspect, check_bleed, later)
        if draw:
            plans = [_plan(trial, name, targets[name]) for name in targets if name not in WITHOUT_EVERY_CARD]
            job.start_drawing([*to_inspect, *(need for plan in plans for need in plan.needs)], check_bleed, later)


def _plan(job: "Job", name: str, required: bool) -> TargetPlan:
    plan = TargetPlan(name, required)
    try:
        plan.problems += target(name).check(job)
        if plan.possible:
            plan.needs += target(name).needs(job)
    except CardgenError as failure:
        plan.problems += [problem for problem in failure.diagnostics if problem not in job.problems]
    return plan


def _filled_backs(job: "Job") -> dict[str, str]:
    """Map each card to the SVG of its back. Return nothing if a template fails, which is reported elsewhere."""
    try:
        return {card.id: back.svg for back, cards in job.backs().items() for card in cards}
    except CardgenError:
        return {}


def _skipped(plan: TargetPlan, place: Place) -> list[Diagnostic]:
    """Turn a target's errors into warnings, and say that it is skipped."""
    reasons = [problem._replace(severity="warning") for problem in plan.problems if problem.severity == "error"]
    # A problem that several targets share is shown only once, so it may not be the one just above.
    codes = " and ".join(dict.fromkeys(f"[{reason.code}]" for reason in reasons))
    message = f"No files are made for {plan.name}, because of {codes} above."
    hint = "Fix that before you order, or name the targets that you want with --target."
    return [*reasons, warning("target-skipped", message, place, hint=hint)]
