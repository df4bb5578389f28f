"""Answer each address that the page uses. The server lets only the page itself reach those in WRITES."""

from http import HTTPStatus

from cardgen.diagnostics import CardgenError
from cardgen.preview import views
from cardgen.preview.fields.routes import field, fields
from cardgen.preview.images import FaceImage, ImageRequest
from cardgen.preview.layout import choices
from cardgen.preview.replies import Reply, Request, Route, json_object, whole_number
from cardgen.preview.statistics import stats
from cardgen.preview.uploads import add_file
from cardgen.preview.writer import READ_ONLY

LONG_POLL_SECONDS = 20
"""Seconds that a page waits for an update before it asks again."""
DPI_RANGE = range(10, 601)
EDIT = {"action": str, "card": str, "back": bool, "version": str}
DRAG = EDIT | {"element": str, "box": list}


def news(request: Request) -> object:
    return request.session.updates.since(whole_number(request.query.get("after", "")), LONG_POLL_SECONDS)


def sheets(request: Request) -> object:
    deck = request.session.deck
    try:
        return views.sheets(deck) if deck else []
    except CardgenError:  # a wrong printing choice, which is among the problems
        return []


def trees(request: Request) -> object:
    deck = request.session.deck
    return views.trees(deck) if deck else []


def playable(request: Request) -> object:
    deck, query = request.session.deck, request.query
    return views.playable(deck, query.get("family", ""), query.get("played", "").split()) if deck else []


def picture(request: Request) -> Reply:
    session, query, _ = request
    side = ImageRequest(query.get("card", ""), "back" in query, whole_number(query.get("dpi", "")), "low-ink" in query)
    if side.dpi not in DPI_RANGE:
        return Reply(HTTPStatus.BAD_REQUEST)
    if "layout" in query:
        drag = json_object(query["drag"], DRAG) if "drag" in query else None
        return _picture_reply(session.picture_to_lay_out(side, drag), False, query.get("shown"))
    return _picture_reply(*session.picture(side), query.get("shown"))


def layout(request: Request) -> object:
    session, query, _ = request
    with session.working() as snapshot:
        described = session.editor.describe(snapshot, query.get("card", ""), "back" in query)
        return described | session.history.available | {"readOnly": READ_ONLY if session.writer.read_only else ""}


def fonts(request: Request) -> object:
    return choices.font_families(request.session.writer.root)


def pictures(request: Request) -> object:
    return choices.picture_files(request.session.writer.root)


def icons(request: Request) -> object:
    return choices.library_icons(request.query.get("words", ""))


def edit(request: Request) -> object:
    with request.session.working() as snapshot:
        return {"select": request.session.editor.apply(snapshot, json_object(request.body, EDIT))}


def undo(request: Request) -> object:
    with request.session.working():
        request.session.history.undo()
    return {}


def redo(request: Request) -> object:
    with request.session.working():
        request.session.history.redo()
    return {}


def upload(request: Request) -> object:
    return add_file(request.session.writer, request.query.get("name", ""), request.body)


def _picture_reply(image: FaceImage | None, outdated: bool, shown: str | None) -> Reply:
    headers = {"Cardgen-Outdated": "yes"} if outdated else {}
    if image and image.overflows:
        headers["Cardgen-Overflows"] = "yes"
    if image and image.hash != shown:
        return Reply(HTTPStatus.OK, image.png, "image/png", headers | {"Cardgen-Hash": image.hash})
    return Reply(HTTPStatus.NO_CONTENT if image or outdated else HTTPStatus.NOT_FOUND, headers=headers)


READS: dict[str, Route] = {
    f"/{route.__name__}": route
    for route in (news, sheets, trees, playable, picture, layout, fonts, pictures, icons, fields, stats)
}
WRITES: dict[str, Route] = {f"/{route.__name__}": route for route in (edit, field, undo, redo, upload)}
