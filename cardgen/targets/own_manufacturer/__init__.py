"""Write a PNG for each card, as a file in the project's `manufacturers/` folder asks (the target of that name)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

from cardgen.deck import Card
from cardgen.deck.ids import folded
from cardgen.diagnostics import CardgenError, Diagnostic, error
from cardgen.render.job import Job
from cardgen.render.renditions import Canvas
from cardgen.targets import own_manufacturers
from cardgen.targets.own_manufacturer.description import Description, read_description
from cardgen.targets.vendors import missing_backs
from cardgen.targets.vendors.orders import Order, Orders, card_orders, with_readme
from cardgen.template.face import Face
from cardgen.wording import counted

Picture = tuple[Face, Canvas]
README = """\
Ordering {game} from {maker}

{note}

{steps}

Look at every card in the manufacturer's preview, then order one deck before you order many.
"""


class OwnManufacturer:
    def __init__(self, name: str) -> None:
        self.name = name

    def check(self, job: Job) -> Iterator[Diagnostic]:
        maker, orders = job.memo(self._description), job.memo(self._orders)
        if maker.back:
            yield from missing_backs(replace(job.deck, cards=orders.cards), maker.name)
        for order in orders.made:
            yield from order.split_warning(maker.name)
        job.notes[self.name] = orders.note(_note(order, maker) for order in orders.made)

    def needs(self, job: Job) -> list[Picture]:
        return list(job.memo(self._pictures).values())

    def write(self, job: Job) -> dict[str, str]:
        maker = job.memo(self._description)
        steps = maker.steps or "Upload the pictures, one order at a time."
        readme = README.format(game=job.deck.name, maker=maker.name, note=job.notes[self.name], steps=steps)
        files = {path: job.artifact(*picture).blob for path, picture in job.memo(self._pictures).items()}
        return files | {"README.txt": job.store.put(readme.encode())}

    def summary(self, job: Job) -> str:
        return with_readme(job.notes[self.name])

    def _description(self, job: Job) -> Description:
        project = job.deck.project
        path = own_manufacturers(project).get(self.name)
        if path is None:
            hint = f"Describe it in manufacturers/{self.name}.yaml."
            raise CardgenError(error("bad-choice", f"There is no target '{self.name}'.", hint=hint))
        return read_description(project, project.find(path.name, path.parent))

    def _orders(self, job: Job) -> Orders:
        maker = job.memo(self._description)
        return card_orders(job, maker.name, maker.products, needs_backs=bool(maker.back))

    def _pictures(self, job: Job) -> dict[str, Picture]:
        """Name every picture. Backs may share a name if they are the same picture, but fronts never do."""
        maker = job.memo(self._description)
        patterns = {"front": maker.front, "back": maker.back} if maker.back else {"front": maker.front}
        pictures: dict[str, Picture] = {}
        taken: dict[str, Picture] = {}
        for order in job.memo(self._orders).made:
            for folder, copies in order.parts().items():
                for number, (card, count) in enumerate(_entries(copies, maker), 1):
                    for (side, pattern), picture in zip(patterns.items(), order.sides(job, card), strict=False):
                        path = folder + pattern.format(id=card.id, number=_padded(number, copies), count=count)
                        if folded(path) not in taken:
                            pictures[path] = taken[folded(path)] = picture
                        elif side == "front" or taken[folded(path)] != picture:
                            raise _same_name(maker, side, path)
        folders = {folded(str(parent)) for path in pictures for parent in PurePosixPath(path).parents}
        if clashes := folders & {*taken, folded("README.txt")}:
            message = f"'{min(clashes)}' would be both a file and a folder."
            raise CardgenError(error("bad-name", message, maker.settings.place_of("front"), hint="Rename the folder."))
        return pictures


def _entries(copies: list[Card], maker: Description) -> list[tuple[Card, int]]:
    """List the cards that get a file, each with the copies that the file stands for."""
    if not maker.counts_in_names:
        return [(card, 1) for card in copies]
    counts = Counter(card.id for card in copies)
    return [(card, counts[card.id]) for card in {card.id: card for card in copies}.values()]


def _padded(number: int, copies: list[Card]) -> str:
    """Give all of an order's numbers one length, so that the files sort in order."""
    return str(number).zfill(max(3, len(str(len(copies)))))


def _same_name(maker: Description, side: str, path: str) -> CardgenError:
    hint = "Use {number} to give every copy a file, or {id} with {count}. Name fronts and backs differently."
    message = f"More than one picture would be called '{path}'."
    return CardgenError(error("bad-name", message, maker.settings.place_of(side), hint=hint))


def _note(order: Order, maker: Description) -> str:
    product, parts = order.product, len(order.parts())
    in_parts = f", in {parts} orders" if parts > 1 else ""
    backs = "" if maker.back else ", with no backs"
    return f"{counted(order.deck.total, 'card')} of the size {product.name} ({product.trim}){in_parts}{backs}."
