"""Keep a record of each printing of a deck, and find what has changed since."""

from cardgen.versions.changes import Change, changes_since
from cardgen.versions.printings import next_tag
from cardgen.versions.record import recording

__all__ = ["Change", "changes_since", "next_tag", "recording"]
