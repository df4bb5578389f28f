"""Answer the close-up, which shows a card's fields and changes them."""

from cardgen.preview.fields.card import CardFields
from cardgen.preview.refusal import Refused
from cardgen.preview.replies import Request, json_object, whole_number
from cardgen.preview.writer import READ_ONLY

CHANGE = {"card": str, "version": str, "name": str, "text": str}


def fields(request: Request) -> object:
    session, query = request.session, request.query
    position = whole_number(query["position"]) if "position" in query else None
    described = CardFields(session.saved_deck(), query.get("card", ""), position).describe()
    return described | session.history.available | {"readOnly": READ_ONLY if session.writer.read_only else ""}


def field(request: Request) -> object:
    change = json_object(request.body, CHANGE)
    with request.session.working():
        card = CardFields(request.session.saved_deck(), change["card"])
        if card.version != change["version"]:
            raise Refused("This card was changed by another program, so your change was not saved. Try again.")
        return {"card": card.change(request.session.history, change["name"], change["text"])}
