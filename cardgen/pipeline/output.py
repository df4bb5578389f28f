"""Put finished files in the output folder: all or none, and touching nothing that cardgen did not write."""

import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock

from cardgen.cache import Store
from cardgen.diagnostics import CardgenError, Diagnostic, Place, error, shown, warning
from cardgen.files import replace_file
from cardgen.inputs import fingerprint
from cardgen.manifest import MANIFEST, Files, manifest_bytes
from cardgen.threads import for_each_in_threads

EDITS_FOLDER = "your-edits"


class Output:
    def __init__(self, out: Path, name: str) -> None:
        self.folder = out / name
        self.store = Store(out / ".cardgen" / name)
        self._journal = self.store.folder / "written.json"
        self._contained: dict[str, bool] = {}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Make any other build of this folder wait, and turn a disk failure into a diagnostic."""
        work = self.store.folder
        try:
            if any(path.is_symlink() for path in (self.folder, work.parent, work, *work.glob("*"))):
                raise _in_the_way(self.folder, "folder or its cache is a link, which cardgen does not follow")
            work.mkdir(parents=True, exist_ok=True)
            with FileLock(work / "lock"):
                yield
        except OSError as problem:
            place = Place(shown(problem.filename2 or problem.filename or self.folder))
            message = f"The build could not be written: {problem.strerror}. The last output is unchanged."
            hint = "Free some disk space, close the file in other programs, or choose another folder with --out."
            if isinstance(problem, PermissionError):
                hint = (
                    "If it is open in another program, such as a PDF viewer, close it. Or choose a folder with --out."
                )
            raise CardgenError(error("cannot-write", message, place, hint=hint)) from None

    def holds(self, files: Mapping[str, str]) -> bool:
        return all(fingerprint(self.folder / path) == blob for path, blob in files.items())

    def manifest(self) -> dict[str, Any]:
        """Read the folder's manifest. It is empty if there is none that cardgen wrote."""
        with suppress(OSError, ValueError, TypeError, KeyError):
            manifest = json.loads((self.folder / MANIFEST).read_bytes())
            if manifest["cardgen"]:
                return dict(manifest)
        return {}

    def publish(self, files: Files, about: dict[str, Any]) -> tuple[Files, list[Diagnostic]]:
        """Replace all that cardgen wrote here with these files and a manifest. Return those, and any warnings."""
        current = dict(sorted(files.items()))
        current[MANIFEST] = self.store.put(manifest_bytes(about, current))
        return current, self._replace(current)

    def _replace(self, current: Files) -> list[Diagnostic]:
        stage, written = self.store.folder / "stage", self.written()
        shutil.rmtree(stage, ignore_errors=True)
        stage.mkdir()
        leaving, arriving, copies, warnings = [], [], [], []
        for number, name in enumerate([*sorted(written.keys() - current.keys()), *current]):
            path = self.folder / name
            if not self._inside(name):
                raise _in_the_way(path, "is a link out of the output folder")
            if name in current and self.store.is_at(current[name], path):
                continue
            found = fingerprint(path)
            if name in current and found == current[name]:
                continue
            if found in written.get(name, ()):
                leaving.append((path, stage / f"old-{number}"))
            elif name in written and path.is_file():
                kept = _unused(self.folder / EDITS_FOLDER / name)
                leaving.append((path, kept))
                warnings.append(_edited(path, kept))
            elif name in current and os.path.lexists(path) and not any(path.samefile(old) for old, _ in leaving):
                raise _in_the_way(path, "was not written by cardgen, and the build needs its name")
            if name in current:
                source, staged = self.store.path(current[name]), stage / f"new-{number}"
                if not _linked(source, staged):
                    copies.append((source, staged))
                arriving.append((staged, path))
        for_each_in_threads(lambda copy: shutil.copyfile(*copy), copies)
        self._record({name: [*written.get(name, ()), current.get(name)] for name in (*written, *current)})
        _move_all([*leaving, *arriving])
        with suppress(OSError):
            self._record({name: [blob] for name, blob in current.items()})
        shutil.rmtree(stage, ignore_errors=True)
        self._remove_empty_folders([path for path, _ in leaving])
        return warnings

    def _remove_empty_folders(self, removed_files: list[Path]) -> None:
        for folder in sorted({parent for path in removed_files for parent in path.parents}, reverse=True):
            if self.folder in folder.parents:
                with suppress(OSError):  # it still holds files, or another program has it open
                    folder.rmdir()

    def written(self) -> dict[str, list[str]]:
        """List the files that cardgen wrote here, from the manifest and the journal, which outlasts a killed build."""
        written: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, TypeError, AttributeError):
            journal = json.loads(self._journal.read_bytes())
            written = {name: [blob for blob in blobs if blob] for name, blobs in journal.items()}
        with suppress(OSError, ValueError, TypeError, KeyError):
            if manifest := self.manifest():
                for file in [*manifest["files"], {"path": MANIFEST, "sha256": fingerprint(self.folder / MANIFEST)}]:
                    written.setdefault(str(file["path"]), []).append(str(file["sha256"]))
        return {name: blobs for name, blobs in written.items() if "\0" not in name and self._inside(name)}

    def _inside(self, name: str) -> bool:
        folder = os.path.dirname(name)
        if folder not in self._contained:
            self._contained[folder] = (self.folder / folder).resolve().is_relative_to(self.folder.resolve())
        return self._contained[folder]

    def _record(self, journal: Mapping[str, object]) -> None:
        replace_file(self._journal, json.dumps(journal).encode())


def _linked(blob_file: str, path: Path) -> bool:
    """Link to a blob if this is its first use and the disk allows it. Tell whether that was done."""
    with suppress(OSError):
        if os.stat(blob_file).st_nlink == 1:
            os.link(blob_file, path)
            return True
    return False


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Move the files. If anything goes wrong, even Ctrl-C, put every one back."""
    for folder in {target.parent for _, target in moves}:
        folder.mkdir(parents=True, exist_ok=True)
    begun = []
    try:
        for source, target in moves:
            begun.append((source, target))
            os.replace(source, target)
    except BaseException:
        for source, target in reversed(begun):
            if not os.path.lexists(source):
                os.replace(target, source)
        raise


def _unused(path: Path) -> Path:
    while os.path.lexists(path):
        path = path.with_stem(f"{path.stem}+")
    return path


def _edited(path: Path, kept: Path) -> Diagnostic:
    message = f"This file was changed after cardgen wrote it, so it was moved to {shown(kept)}."
    return warning("output-edited", message, Place(shown(path)), hint="Delete it if you don't need it.")


def _in_the_way(path: Path, reason: str) -> CardgenError:
    hint = "Move it away, or choose another folder with --out."
    return CardgenError(error("output-in-the-way", f"This {reason}.", Place(shown(path)), hint=hint))
