"""A bundled deck to change, as a designer would."""

from pathlib import Path

import yaml

from cardgen.project import BUNDLED


class Draft:
    """A bundled deck as plain data, with its components and groups opened, to be changed and saved in the working folder."""

    def __init__(self, name):
        self.top = yaml.load((BUNDLED / "decks" / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)
        entries = self.top.pop("components").values() if "components" in self.top else self.top["cards"]
        self.cards = self.top["cards"] = list(self.opened(entries, {}))
        self.game = self.top["game"]
        self.families = self.top.get("families")

    def opened(self, entries, defaults):
        for entry in entries:
            if "cards" in entry:
                yield from self.opened(entry["cards"], defaults | entry.get("defaults", {}))
            else:
                yield {key: value for key, value in (defaults | entry).items() if key not in ("template", "back")}

    def card(self, card_id):
        return next(card for card in self.cards if card["id"] == card_id)

    def drop(self, **fields):
        self.cards[:] = [card for card in self.cards if not fields.items() <= card.items()]

    def redraw(self, family, old, new):
        assert old in self.families[family]["tree"]
        self.families[family]["tree"] = self.families[family]["tree"].replace(old, new, 1)

    def save(self, name="draft.yaml"):
        for picture in ("card.svg", "back.svg", "other.svg"):
            Path(picture).write_text("<svg/>", encoding="utf-8")
        top = self.top | {"template": "card.svg", "back": "back.svg"}
        Path(name).write_text(yaml.dump(top, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")
        return name
