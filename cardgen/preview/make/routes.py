"""Answer the Make view. Every address but `options` is guarded as a write is."""

import threading
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgen import google_sheets
from cardgen.cache import Store
from cardgen.deck import load
from cardgen.diagnostics import CardgenError, has_errors
from cardgen.preview.make.options import chosen, offered
from cardgen.preview.refusal import Refused
from cardgen.preview.replies import Reply, Request, Route, json_object
from cardgen.preview.views import problems_of
from cardgen.preview.writer import READ_ONLY
from cardgen.render.job import Job
from cardgen.rules.filters import select
from cardgen.targets.thegamecrafter import estimate
from cardgen.versions.changes import as_text

_pulling = threading.Lock()


def options(request: Request) -> object:
    return offered(request.session.source, request.session.deck)


def price(request: Request) -> object:
    """Estimate an order from The Game Crafter, on a deck of its own so that the page's pictures need not wait."""
    source, asked = request.session.source, chosen(json_object(request.body, {}))
    deck, found = load(source.path, lang=asked.get("lang"), allow=source.allow)
    if has_errors(found):
        raise Refused("The deck cannot be read. Fix its errors first.")
    with TemporaryDirectory() as scratch:
        job = Job(deck, Store(Path(scratch)), jobs=1)
        if "only" in asked:
            job.narrow({card.id: card.count for text in asked["only"] for card in select(deck, text)})
        return estimate(job)


def build(request: Request) -> object:
    given = json_object(request.body, {"target": str})
    request.session.builder.start(given["target"], chosen(given), request.session.save)
    return {}


def stop(request: Request) -> object:
    request.session.builder.stop()
    return {}


def download(request: Request) -> Reply:
    """Give one file of the last build, or all of them in a zip."""
    session, query, _ = request
    downloads = session.builder.downloads(query.get("build", ""))
    content = downloads.read(query["file"]) if "file" in query else downloads.zipped()
    return Reply(HTTPStatus.OK, content, "application/octet-stream")


def pull(request: Request) -> object:
    session = request.session
    if session.writer.read_only:
        raise Refused(READ_ONLY)
    before = session.deck.cards if session.deck else ()
    try:
        with _pulling:
            _, changes, diagnostics = google_sheets.pull(session.source.path, allow=session.source.allow)
    except CardgenError as problem:
        return {"changes": None, "problems": problems_of(problem.diagnostics)}
    after, _ = load(session.source.path, allow=session.source.allow)
    titles = {card.id: card.title for card in (*before, *after.cards)}
    described = [
        {
            "title": titles.get(change.id) or change.id,
            "kind": change.kind,
            "copies": change.copies,
            "fields": {name: [as_text(value) for value in values] for name, values in change.fields.items()},
        }
        for change in changes
    ]
    return {"changes": described, "problems": problems_of(diagnostics)}


READS: dict[str, Route] = {"/make/options": options}
WRITES: dict[str, Route] = {f"/make/{route.__name__}": route for route in (price, build, stop, download, pull)}
