"""A stand-in for The Game Crafter's API on the loopback address, written from its developer pages.

It is strict where the documentation is silent: nothing cascades, a file that is being processed cannot be used, and a
reader without a session sees nothing private. It has no route that orders, pays or publishes. The pages do not list
the ages that a game may have, so those here are made up: a client must ask for them.
"""

import hashlib
import io
import json
import re
import threading
import uuid
from contextlib import suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from PIL import Image

USERNAME, PASSWORD, API_KEY = "ada", "correct horse & battery", "0A1B-API-KEY"
PIXELS = {
    "PokerDeck": (825, 1125),
    "FoilPokerDeck": (825, 1125),
    "PokerTuckBox36": (2100, 1800),
    "PokerTuckBox54": (2325, 1950),
    "PokerTuckBox72": (2550, 1950),
    "PokerTuckBox90": (2775, 2100),
    "PokerTuckBox108": (3075, 2250),
    "JumboTuckBox90": (3450, 2700),
    "SmallBooklet": (825, 1125),
    "MediumBooklet": (1125, 1575),
    "JumboBooklet": (2475, 3075),
    "TarotDeck": (900, 1500),
    "SmallHexTile": (675, 600),
    "MediumCircleChit": (300, 300),
    "PlacardMat": (1275, 975),
    "BiFoldBoard": (2775, 5475),
    "SmallGameMat": (3075, 4875),
    "SmallProBox": (3450, 2700),
    "SmallStoutBox": (3600, 3000),
    "LargeRetailBox": (3975, 4725),
    "LargeStoutBox": (5925, 5925),
}
IDENTITIES = {
    "deck": [name for name in PIXELS if name.endswith("Deck")],
    "tuckbox": [name for name in PIXELS if "TuckBox" in name],
    "booklet": [name for name in PIXELS if name.endswith("Booklet")],
    "twosidedsluggedset": ["SmallHexTile", "MediumCircleChit"],
    "twosidedset": ["PlacardMat"],
    "onesidedgloss": ["BiFoldBoard"],
    "onesided": ["SmallGameMat"],
    "twosidedbox": ["SmallProBox", "SmallStoutBox", "LargeRetailBox"],
    "twosidedboxgloss": ["LargeStoutBox"],
}
MEMBERS = {"card": "deck", "twosidedslugged": "twosidedsluggedset", "twosided": "twosidedset"}
WHITE_D6, RED_CUBE = "E4EFF2DA-9A04-11E0-AACC-432941C43697", "A664456E-8335-11E1-9143-C692DC194F78"
REQUIRED = {
    "game": ("name", "designer_id"),
    "folder": ("name", "user_id", "parent_id"),
    "file": ("file", "folder_id"),
    **dict.fromkeys(IDENTITIES, ("name", "game_id", "identity")),
    "card": ("name", "deck_id"),
    "twosidedslugged": ("name", "set_id"),
    "twosided": ("name", "set_id"),
    "gamepart": ("part_id", "game_id"),
    "bookletpage": ("name", "booklet_id"),
    "gamedownload": ("name", "game_id", "file_id"),
}
LISTS = {
    ("user", "designers"): ("designer", "user_id"),
    ("designer", "games"): ("game", "designer_id"),
    ("folder", "folders"): ("folder", "parent_id"),
    ("folder", "files"): ("file", "folder_id"),
    ("game", "decks"): ("deck", "game_id"),
    ("game", "downloads"): ("gamedownload", "game_id"),
    ("deck", "cards"): ("card", "deck_id"),
    ("booklet", "pages"): ("bookletpage", "booklet_id"),
    ("game", "tuckboxes"): ("tuckbox", "game_id"),
    ("game", "booklets"): ("booklet", "game_id"),
    ("game", "twosidedsluggedsets"): ("twosidedsluggedset", "game_id"),
    ("game", "twosidedsets"): ("twosidedset", "game_id"),
    ("twosidedsluggedset", "members"): ("twosidedslugged", "set_id"),
    ("twosidedset", "members"): ("twosided", "set_id"),
    ("game", "onesidedglosses"): ("onesidedgloss", "game_id"),
    ("game", "onesideds"): ("onesided", "game_id"),
    ("game", "twosidedboxes"): ("twosidedbox", "game_id"),
    ("game", "twosidedboxglosses"): ("twosidedboxgloss", "game_id"),
    ("game", "gameparts"): ("gamepart", "game_id"),
}
DEFAULTS = {
    "game": {
        "min_age": "18+",
        "play_time": "30-60",
        "min_players": 1,
        "max_players": 99,
        "public": 0,
        "private_viewing": 0,
        "private_sales": 0,
        "price1": "31.4100",
        "price100": "20.5000",
    },
    "twosidedslugged": {"quantity": 1, "back_from": "Set"},
    "twosided": {"quantity": 1, "back_from": "Set"},
    "card": {"quantity": 1, "back_from": "Deck"},
}
GAME_OPTIONS = {"min_age": ["8+", "12+", "14+", "18+"], "play_time": ["<30", "30-60", "60-90", "90-120", ">120"]}
PICTURES = ("face_id", "back_id", "outside_id", "top_id", "bottom_id", "image_id")
RANGES = {
    "quantity": range(1, 100),
    "sequence_number": range(1, 41),
    "private_viewing": range(2),
    "private_sales": range(2),
}


class Refusal(Exception):
    """Its code, its message and perhaps its data."""


class Drop(Exception):
    """Close the connection without a word."""


class Clock:
    """Shared by the client and the server, so that waiting takes no time."""

    now = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


class FakeTGC:
    def __init__(self, clock):
        self.clock, self.options = clock, dict(GAME_OPTIONS)
        self.background_jobs, self.lists = [], dict(LISTS)
        self.parts = {id: {"id": id, "discontinued": 0} for id in (WHITE_D6, RED_CUBE)}
        self.reports_expiry = True  # if not, an expired session counts as none, as in the framework that the site uses
        self.objects, self.contents, self.sessions, self.issued = {}, {}, set(), []
        self.requests, self.times = [], []
        self.fault = lambda number, method, path, serve: serve()
        self.errors_as_200, self.processing, self.digest = False, 0, bytes.hex
        self.user = self.add("user")
        self.user["root_folder_id"] = self.add("folder", name="root")["id"]
        self.designer = self.add("designer", name="Ada Games", user_id=self.user["id"])

    def __enter__(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.fake, self.url = self, f"http://127.0.0.1:{self.server.server_port}/api"
        threading.Thread(target=self.server.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    def add(self, kind, **fields):
        made = {"id": str(uuid.uuid4()).upper(), "kind": kind, **fields}
        self.objects[made["id"]] = made
        return made

    def all(self, kind, **where):
        return [item for item in self.objects.values() if item["kind"] == kind and where.items() <= item.items()]

    def writes(self):
        return [
            (method, path, fields) for method, path, fields in self.requests if method != "GET" and path != "session"
        ]

    def defer(self, serve, seconds):
        """Answer 499 now, and carry out the request later, even if its session has ended by then."""
        self.background_jobs.append((self.clock.now + seconds, serve))
        raise Refusal(499, "This request was handed off to be processed in the background.")

    def answer(self, method, steps, fields):
        for job in [job for job in self.background_jobs if job[0] <= self.clock.now]:
            self.background_jobs.remove(job)
            with suppress(Refusal):
                job[1](in_background=True)
        self.requests.append((method, steps[0] if method != "GET" else "/".join(steps), fields))
        self.times.append(self.clock.now)
        return self.fault(len(self.requests), method, steps[0], partial(self._serve, method, steps, fields))

    def _serve(self, method, steps, fields, in_background=False):
        if not in_background and len(self.times) > 4 and self.clock.now - self.times[-5] < 1:
            raise Refusal(452, "Slow down.")
        kind, signed_in = steps[0], in_background or fields.get("session_id") in self.sessions
        if kind == "session":
            return self._sign_in(fields) if method == "POST" else self._sign_out(steps[1])
        if "session_id" in fields and not signed_in and self.reports_expiry:
            raise Refusal(451, "Session expired.")
        if (method, *steps) == ("GET", "game", "_options"):
            return self.options
        if method != "GET" and not signed_in:
            raise Refusal(450, "Insufficient privileges.")
        if method == "POST" and len(steps) == 1 and kind in REQUIRED:
            return self._create(kind, fields)
        if (method, kind) == ("GET", "part") and steps[1] in self.parts:
            return self.parts[steps[1]]
        item = self.objects.get(steps[1]) if len(steps) > 1 else None
        if item is None or item["kind"] != kind or (len(steps) > 2 and method != "GET"):
            raise Refusal(404, "Not found.")
        if (kind, *steps[2:]) == ("game", "bulk-pricing"):
            return {"prices": [{"units": units, "price": f"{30 - units / 10}"} for units in (1, 10, 100)]}
        if len(steps) > 2:
            related = [each for each in self._related(item, steps[2]) if signed_in]
            if steps[2] == "references":
                return {"items": list(map(self._shown, related))}
            return self._page(related, fields)
        if method == "PUT":
            item |= self._checked(item, fields)
        if method == "DELETE":
            del self.objects[item["id"]]
            return {"success": 1}
        return self._shown(item) if signed_in else {"id": item["id"]}

    def _sign_in(self, fields):
        for name in ("api_key_id", "username", "password"):
            if name not in fields:
                raise Refusal(441, f"You need a {name}.", name)
        if fields["username"] != USERNAME:
            raise Refusal(440, "User not found.")
        if fields["api_key_id"] != API_KEY:
            raise Refusal(441, "API key does not belong to this user.")
        if fields["password"] != PASSWORD:
            raise Refusal(454, "Password incorrect.")
        self.issued.append(session := str(uuid.uuid4()).upper())
        self.sessions.add(session)
        return {"id": session, "user_id": self.user["id"]}

    def _sign_out(self, session):
        if session not in self.sessions:
            raise Refusal(401, "Session not found.", session)
        self.sessions.remove(session)
        return {"success": 1}

    def _create(self, kind, fields):
        for name in REQUIRED[kind]:
            if name not in fields:
                raise Refusal(441, f"{name} is required.", name)
        fields = dict(fields)
        content = fields.pop("file", None)
        fields = self._checked({"kind": kind}, fields)
        if kind == "gamepart" and (same := self.all(kind, part_id=fields["part_id"], game_id=fields["game_id"])):
            same[0] |= fields
            return self._shown(same[0])
        item = self.add(kind, **DEFAULTS.get(kind, {}) | fields)
        if content:
            self.contents[item["id"]] = content
            item |= {
                "sha1_digest": self.digest(hashlib.sha1(content).digest()),
                "ready": self.clock.now + self.processing,
            }
        return self._shown(item)

    def _checked(self, item, fields):
        fields = {
            name: int(value) if name in RANGES else value for name, value in fields.items() if name != "session_id"
        }
        kind = item["kind"]
        back_from = ("Deck", "Card") if kind == "card" else ("Set", "Component")
        allowed = RANGES | self.options | {"identity": IDENTITIES.get(kind, ()), "back_from": back_from}
        if kind == "gamepart":
            fields.pop("name", None)
        for name, value in fields.items():
            if name.endswith("_id") and value not in (self.parts if name == "part_id" else self.objects):
                raise Refusal(440, f"{name} not found.", name)
            if value not in allowed.get(name, [value]):
                raise Refusal(442, f"{name} is out of range.", name)
        whole = item | fields
        holder = self.objects.get(whole.get("deck_id") or whole.get("set_id") or whole.get("booklet_id"), whole)
        if kind in MEMBERS and holder["kind"] != MEMBERS[kind]:
            raise Refusal(440, "Set not found.")
        product = holder.get("identity")
        for name in fields.keys() & PICTURES:
            size = Image.open(io.BytesIO(self.contents[fields[name]])).size
            if size != PIXELS[product] or self.objects[fields[name]]["ready"] > self.clock.now:
                raise Refusal(445, "That file is not suitable.", name)
        return fields

    def _related(self, item, name):
        if (item["kind"], name) == ("file", "references"):
            return [other for other in self.objects.values() if other is not item and item["id"] in other.values()]
        if (item["kind"], name) not in self.lists:
            raise Refusal(404, "Not found.")
        kind, field = self.lists[item["kind"], name]
        return self.all(kind, **{field: item["id"]})

    def _page(self, items, fields):
        size, page = int(fields.get("_items_per_page", 25)), int(fields.get("_page_number", 1))
        size = size if 1 <= size <= 100 else 25
        paging = {"total_items": len(items), "total_pages": -(-len(items) // size), "page_number": page}
        paging |= {"items_per_page": size, "next_page_number": page + 1, "previous_page_number": max(page - 1, 1)}
        return {"items": list(map(self._shown, items[(page - 1) * size : page * size])), "paging": paging}

    def _shown(self, item):
        status = {"status": "Processing" if item["ready"] > self.clock.now else "Ready"} if "ready" in item else {}
        return {name: value for name, value in item.items() if name not in ("kind", "ready")} | status


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm, wbufsize = "HTTP/1.1", True, -1

    def respond(self):
        fake, address = self.server.fake, urlsplit(self.path)
        fields = dict(parse_qsl(address.query)) | self.form(self.rfile.read(int(self.headers["Content-Length"] or 0)))
        try:
            status, reply = 200, {"result": fake.answer(self.command, address.path.split("/")[2:], fields)}
        except Refusal as refusal:
            code, message, data = (*refusal.args, None)[:3]
            status, reply = (
                200 if fake.errors_as_200 else code,
                {"error": {"code": code, "message": message, "data": data}},
            )
        except Drop:
            self.close_connection = True
            return
        body = json.dumps(reply).encode()
        self.send_response(status)
        self.send_header("Content-Length", len(body))
        if fake.issued:
            self.send_header("Set-Cookie", f"session_id={fake.issued[-1]}")
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_DELETE = respond

    def form(self, body):
        if not (boundary := self.headers.get_boundary()):
            return json.loads(body or "{}")
        parts = (part[:-2].partition(b"\r\n\r\n") for part in body.split(f"--{boundary}".encode())[1:-1])
        return {
            re.search(rb' name="(.*?)"', head)[1].decode(): value if b"filename=" in head else value.decode()
            for head, _, value in parts
        }

    def log_message(self, *_):
        pass


def held(fake):
    """Everything in the account's games, with each file as its hash. Fails if anything is spare or astray."""
    used = set()

    def file(id):
        used.add(id)
        assert id in fake.objects
        return hashlib.sha256(fake.contents[id]).hexdigest()

    def piece(item):
        if item["kind"] not in MEMBERS:
            return item["identity"], item["name"], item["quantity"], file(item["face_id"]), None
        holder = fake.objects[item.get("deck_id") or item["set_id"]]
        back = (item if item["back_from"] in ("Card", "Component") else holder)["back_id"]
        return holder["identity"], item["name"], item["quantity"], file(item["face_id"]), file(back)

    def every(*kinds):
        return [item for kind in kinds for item in fake.all(kind)]

    (game,), (_, _) = fake.all("game"), fake.all("folder")
    pieces = sorted(map(piece, every(*MEMBERS, "onesided", "onesidedgloss")))
    boxes = [(box["identity"], file(box["outside_id"])) for box in fake.all("tuckbox")]
    for box in every("twosidedbox", "twosidedboxgloss"):
        boxes += [(f"{box['identity']}-{side}", file(box[f"{side}_id"])) for side in ("bottom", "top")]
    whole = {
        "cards": pieces,
        "stock": sorted((line["part_id"], line["quantity"]) for line in fake.all("gamepart")),
        "box": boxes,
        "pages": sorted((page["sequence_number"], file(page["image_id"])) for page in fake.all("bookletpage")),
        "download": [file(download["file_id"]) for download in fake.all("gamedownload")],
    }
    assert len(fake.all("booklet")) == bool(whole["pages"])
    assert used == {each["id"] for each in fake.all("file")}
    assert {item.get("game_id", game["id"]) for item in fake.objects.values()} == {game["id"]}
    assert sorted(each["identity"] for each in every(*MEMBERS.values())) == sorted({p[0] for p in pieces if p[4]})
    return whole


def built(folder):
    """The same, from the steps, names and bytes of the files that a person would upload by hand."""

    def file(path):
        return hashlib.sha256(path.read_bytes()).hexdigest()

    def piece(face):
        name, copies = re.fullmatch(r"(.*)\[face,(\d+)\]", face.stem).groups()
        product = re.search(rf"Add a (\w+).* in {face.parent.name}/", steps)[1]
        back = face.with_stem(f"{name}[back]")
        return product, name, int(copies), file(face), file(back) if back.exists() else None

    steps = (folder / "README.txt").read_text(encoding="utf-8")
    return {
        "cards": sorted(map(piece, folder.glob("*/*face,*"))),
        "stock": sorted((id, int(copies)) for copies, id in re.findall(r"Add (\d+) .* \(its id is (.*)\)", steps)),
        "box": [(path.stem, file(path)) for path in sorted(folder.glob("box/*"))],
        "pages": list(enumerate(map(file, sorted(folder.glob("rules/*.png"))), 1)),
        "download": [file(path) for path in folder.glob("rules/*.pdf")],
    }
