"""Upload a game to The Game Crafter, ready for a person to proof and order. Nothing here orders or pays."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple, get_args

from cardgen.api import PathLike, build
from cardgen.deck import load
from cardgen.deck_names import find_deck
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown, warning
from cardgen.targets.thegamecrafter.products import VENDOR
from cardgen.upload.account import Credentials, address, from_environment
from cardgen.upload.client import ApiError, ApiRefusal, Client, Deferred, connected, route
from cardgen.upload.parts import GAME, read_order
from cardgen.upload.price import site_prices
from cardgen.upload.record import UploadChange, UploadRecord, locked
from cardgen.upload.replacing import AskUser, ExistingGame, choose_game, warn_in_dry_run
from cardgen.upload.sync import Progress, Sync
from cardgen.versions.printings import next_tag, printings_of

__all__ = ["Credentials", "ExistingGame", "Upload", "UploadChange", "upload"]

RETRY_HINT = "Run the upload again: it goes on from where it stopped."
SIGN_IN_HINTS = {
    428: "The account asks for a second factor, which cardgen cannot give. Order by hand, as README.txt says.",
    440: "Check the user name.",
    441: "Check the API key's id: it must be one of this user's.",
    453: "Mark the account as a developer's on The Game Crafter's site, and request an API key.",
    454: "Check the password.",
}


class Upload(NamedTuple):
    changes: list[UploadChange]
    """What was done, or in a dry run what would be."""
    cards: int
    diagnostics: list[Diagnostic]
    """Warnings only: errors are raised."""
    link: str | None = None
    """Where to proof the game and order it."""
    tag: str | None = None
    """The printing that records what was sent."""
    prices: Mapping[int, float] = {}
    """The site's own price for each copy in US dollars, when 1 is ordered and when 100 are, if it gave them."""
    rules_unprinted: bool = False
    """Whether the rules are only a download."""


def upload(
    deck: PathLike,
    *,
    dry_run: bool = False,
    existing: ExistingGame | AskUser | None = None,
    credentials: Credentials | Callable[[], Credentials] = from_environment,
    api_url: str | None = None,
    out: PathLike = "output",
    lang: str | None = None,
    allow: Iterable[PathLike] = (),
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Upload:
    """Build a deck and send what has changed. Raises CardgenError; after that, another call resumes.

    `credentials` may be a function, which is called only once the deck has built.

    An upload that would rename the game uploaded earlier, or remove most of its cards, stops unless `existing` says
    what to do with that game: "replace" it, or leave it and make a "new" one. `existing` may be a function, which is
    given the reason for asking and returns one of those words, or None to stop.
    """
    if isinstance(existing, str) and existing not in get_args(ExistingGame):
        raise ValueError(f"existing must be 'replace' or 'new', not {existing!r}")
    url, allow = address(api_url), list(allow)
    build_order = partial(build, deck, VENDOR, out=out, lang=lang, allow=allow, jobs=jobs)
    built = build_order()
    loaded, _ = load(find_deck(deck), lang=lang, allow=allow)
    folder = printings_of(loaded, lang)
    try:
        order = read_order(built)
        if dry_run:
            account = UploadRecord(folder).last_account(url)
            warnings = warn_in_dry_run(account, order, existing)
            changes = list(account.plan(order.parts))
            return Upload(changes, order.pieces, built.diagnostics + warnings, rules_unprinted=order.rules_unprinted)
        with (
            locked(folder) as record,
            connected(url, credentials() if callable(credentials) else credentials) as client,
        ):
            _sign_in(client)
            account = record.account(url, client.user)
            choose_game(account, order, existing, Place(shown(record.path)))
            if order.digest != record.digest or not (folder / record.tag).is_dir():
                record.tag = next_tag(loaded, "upload", lang)
                built = build_order(tag=record.tag)
                order = read_order(built)
                record.digest = order.digest
                record.save()
            sync = Sync(client, order, account, record.save)
            _send(sync, progress)
            prices = site_prices(client, sync.game)
    except OSError as problem:
        message, place = f"The upload stopped: {problem.strerror}.", Place(shown(problem.filename or folder))
        raise CardgenError(error("upload-stopped", message, place, hint=RETRY_HINT)) from None
    vendor_warnings = [
        warning("vendor-warning", f"The Game Crafter says: {words}.", hint="Check it there.")
        for words in client.warnings
    ]
    link = f"{url.removesuffix('/api')}/{route('make', 'games', account.made[GAME].id)}"
    diagnostics = built.diagnostics + sync.warnings + vendor_warnings
    return Upload(
        list(sync.changes.values()), order.pieces, diagnostics, link, record.tag, prices, order.rules_unprinted
    )


def _sign_in(client: Client) -> None:
    try:
        client.sign_in()
    except ApiError as failure:
        hint = SIGN_IN_HINTS.get(failure.code) if isinstance(failure, ApiRefusal) else None
        message = f"Could not sign in to The Game Crafter: {failure}."
        raise CardgenError(
            error("sign-in-failed", message, hint=hint or "Check your connection, or try later.")
        ) from None


def _send(sync: Sync, progress: Progress | None) -> None:
    try:
        sync.run(progress)
    except ApiRefusal as refusal:
        message = f"The Game Crafter refused {sync.subject}: {refusal}."
        raise CardgenError(error("upload-refused", message, hint=f"Fix that if you can. {RETRY_HINT}")) from None
    except ApiError as failure:
        message = f"The upload stopped at {sync.subject}: {failure}."
        hint = f"Wait a few minutes. {RETRY_HINT}" if isinstance(failure, Deferred) else RETRY_HINT
        raise CardgenError(error("upload-stopped", message, hint=hint)) from None
