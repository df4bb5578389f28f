"""Remember the last build, so that repeating it with nothing changed does no work."""

import os
from contextlib import suppress

from cardgen.inputs import Inputs
from cardgen.manifest import Files
from cardgen.pipeline.output import Output
from cardgen.pipeline.request import BuildOutcome, BuildRequest
from cardgen.project import Project

RECORD = "last-build"


class LastBuild:
    """The record of the last build in an output folder, compared with a new request."""

    def __init__(self, output: Output, request: BuildRequest) -> None:
        self._output, self._deck = output, request.deck
        self._record = output.store.recall(RECORD)
        self._cards_key = repr((request.deck, output.folder, request.lang, request.only, request.since, request.allow))
        self._files_key = repr((self._cards_key, request.targets, request.choices, os.environ.get("SOURCE_DATE_EPOCH")))

    def outcome_if_up_to_date(self) -> BuildOutcome | None:
        """Return the last outcome if the request, the files read and the files written are all unchanged."""
        record = self._record
        if not record or record["files_key"] != self._files_key:
            return None
        if not Project(self._deck).unchanged(record["inputs"]) or not self._output.holds(record["published"]):
            return None
        outcome: BuildOutcome = record["outcome"]
        return outcome._replace(drawn=0, removed=[])

    def current_files(self, project: Project) -> Files:
        """Return the files that it published, if they were made from the same cards and inputs as this build's."""
        record = self._record
        if record and record["cards_key"] == self._cards_key and project.unchanged(record["inputs"]):
            return dict(record["published"])
        return {}

    def replace_with(self, outcome: BuildOutcome, inputs: Inputs, published: Files) -> None:
        record = {
            "cards_key": self._cards_key,
            "files_key": self._files_key,
            "inputs": inputs,
            "published": published,
            "outcome": outcome,
        }
        with suppress(OSError):  # without the record, the next build is only slower
            self._output.store.remember(RECORD, record)
