"""Write a PDF/X-1a:2003 file for each size of card: each back, then its front (the target `drivethrucards`)."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from cardgen.cache import Artifact
from cardgen.deck import Card, Deck
from cardgen.deck.sizes import DPI, INCH, Size
from cardgen.diagnostics import NOWHERE, CardgenError, Diagnostic, error, warning
from cardgen.geometry import Box, scale
from cardgen.pdf.file import PdfPage, PlacedForm, write_pdf
from cardgen.pdf.objects import Dictionary, array, dictionary, reference, stream, text_string
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas, LoadedFace
from cardgen.scene.bitmaps import PRESS_PROFILE
from cardgen.targets.drivethrucards.inks import Profile, UnusableProfile, open_inks
from cardgen.targets.vendors import card_products, catalogue, missing_backs, vendor_settings
from cardgen.targets.vendors.orders import Order, Orders, card_orders, with_readme
from cardgen.template.face import Face
from cardgen.wording import counted

VENDOR, MAKER = "drivethrucards", "DriveThruCards"
LIMITS = catalogue(VENDOR)["limits"]
BUNDLED_CONDITION = {"OutputConditionIdentifier": "(CGATS TR 003)", "RegistryName": "(http://www.color.org)"}
CUSTOM_CONDITION = {"OutputConditionIdentifier": "(Custom)"}
STANDARD = "PDF/X-1a:2003"
UNDATED = "946684800"
"""The start of 2000. PDF/X must have a date, and the clock's would make every build differ."""
STEPS = """\
1. Sign in at drivethrucards.com with a publisher's account, and set up a new printed card title.
2. Choose the size {product.name} ({product.trim}) and a stock. The deck has {cards}.
3. Upload {file} as it is. It is {standard}, with each card's back and then its front, and copies repeated.
   Saving it again from a PDF viewer can undo that.
4. When the file has passed their checks, order a proof. They ask for one before any larger order.
"""
README = """\
Ordering {name} from DriveThruCards

{steps}
The colours are separated for: {profile}.
On a screen they look duller than in the PNGs, since ink cannot make the brightest screen colours. Judge by the proof.
"""


@dataclass(frozen=True)
class Separated:
    """A rendition: a PDF form in process inks, in the canvas's pixels."""

    canvas: Canvas
    profile: Profile

    def draw(self, face: LoadedFace) -> Artifact:
        from cardgen.targets.drivethrucards.separation import Separator

        return Separator(face, self.canvas, open_inks(self.profile)).form()


def check(job: Job) -> Iterator[Diagnostic]:
    for read in (lambda: job.memo(_profile), _date):
        try:
            read()
        except CardgenError as problem:
            yield from problem.diagnostics
    try:
        orders = job.memo(_orders)
    except CardgenError as problem:
        yield from problem.diagnostics
        yield from _large_deck(job.deck)
        return
    yield from missing_backs(replace(job.deck, cards=orders.cards), MAKER)
    for order in orders.made:
        yield from (found._replace(message=order.labelled(found.message)) for found in _large_deck(order.deck))
    job.notes[VENDOR] = orders.note(
        f"{counted(order.deck.total, 'card')} on {2 * order.deck.total} pages, with no sheet or bracket to fill."
        for order in orders.made
    )


def needs(job: Job) -> list[tuple[Face, Separated]]:
    return [side for order in job.memo(_orders).made for card in order.deck.cards for side in _sides(job, order, card)]


def write(job: Job) -> dict[str, str]:
    files = {_file_name(order): _pdf(job, order) for order in job.memo(_orders).made}
    return files | {"README.txt": job.store.put(_readme(job).encode())}


def summary(job: Job) -> str:
    return with_readme(job.notes[VENDOR])


def _large_deck(deck: Deck) -> Iterator[Diagnostic]:
    total = sum(card.count for card in deck.cards if card.component.kind == "cards")
    if total > LIMITS["cards"]:
        message = f"The deck has {total:,} cards, and {MAKER} may not take more than {LIMITS['cards']} in a deck."
        hint = "Its deck builder stops there; no limit is known for a PDF. If need be, build it in parts with --only."
        yield warning("large-deck", message, deck.settings.place, hint=hint)


def _file_name(order: Order) -> str:
    return f"{order.folder}{order.deck.slug}.pdf"


def _pdf(job: Job, order: Order) -> str:
    deck, profile, date = order.deck, job.memo(_profile), _date()
    size = Size(*(side / DPI * INCH for side in order.product.pixels))
    whole = Box(0, 0, *size)
    boxes = {"BleedBox": array(whole), "TrimBox": array(whole.grown(-deck.cards[0].die.bleed))}
    pages = [
        PdfPage(size, [PlacedForm(job.artifact(*side), scale(INCH / DPI))], boxes)
        for card in deck.copies()
        for side in _sides(job, order, card)
    ]
    catalog = {"OutputIntents": f"[{dictionary(_output_intent(job, profile))}]"}
    info = {
        "GTS_PDFXVersion": f"({STANDARD})",
        "GTS_PDFXConformance": f"({STANDARD})",
        "Trapped": "/False",
        "Creator": "(cardgen)",
        "CreationDate": f"({date})",
        "ModDate": f"({date})",
    }
    return write_pdf(job.store, pages, deck.name, catalog, info)


def _readme(job: Job) -> str:
    orders = job.memo(_orders)
    sections = [f"{job.notes[VENDOR]}\n"] if orders.left_out or len(orders.made) > 1 else []
    for order in orders.made:
        heading = f"The order in {order.folder}\n" if order.folder else ""
        cards = counted(order.deck.total, "card")
        sections.append(
            heading + STEPS.format(product=order.product, cards=cards, file=_file_name(order), standard=STANDARD)
        )
    return README.format(name=job.deck.name, steps="\n".join(sections), profile=open_inks(job.memo(_profile)).name)


def _output_intent(job: Job, profile: Profile) -> Dictionary:
    """Embed the press profile, and describe the printing condition that it stands for."""
    embedded = job.store.put(stream({"N": 4}, profile.path.read_bytes()))
    return {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        **(BUNDLED_CONDITION if profile.path == PRESS_PROFILE else CUSTOM_CONDITION),
        "Info": text_string(open_inks(profile).name),
        "DestOutputProfile": reference(embedded),
    }


def _orders(job: Job) -> Orders:
    return card_orders(job, MAKER, card_products(VENDOR))


def _sides(job: Job, order: Order, card: Card) -> list[tuple[Face, Separated]]:
    """Return a card's back and then its front."""
    return [(face, Separated(canvas, job.memo(_profile))) for face, canvas in reversed(order.sides(job, card))]


def _profile(job: Job) -> Profile:
    deck, settings = job.deck, vendor_settings(job.deck, VENDOR, ("profile",))
    path, place = PRESS_PROFILE, NOWHERE
    if "profile" in job.options:  # the user's own choice, so it may be anywhere
        path = Path(job.options["profile"]).absolute()
    elif "profile" in settings:
        place = settings.place_of("profile")
        path = deck.project.find(settings["profile"], deck.path.parent, place=place)
    deck.project.read(path)
    profile = Profile(deck.project.watch(path), path, LIMITS["ink"])
    try:
        open_inks(profile)
    except UnusableProfile as reason:
        hint = "Ask the printer for its CMYK profile, or name none and cardgen will use its own."
        raise CardgenError(error("bad-profile", f"'{path.name}' {reason}.", place, hint=hint)) from None
    return profile


def _date() -> str:
    """Return the PDF's date, following https://reproducible-builds.org/specs/source-date-epoch/."""
    seconds = os.environ.get("SOURCE_DATE_EPOCH") or UNDATED
    try:
        return f"D:{datetime.fromtimestamp(int(seconds), UTC):%Y%m%d%H%M%S}Z"
    except (ValueError, OverflowError, OSError):
        message = f"'{seconds}' is not a valid value for SOURCE_DATE_EPOCH."
        raise CardgenError(error("bad-choice", message, hint="Give whole seconds since 1970, or unset it.")) from None
