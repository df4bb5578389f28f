"""Test that a file is replaced whole, even where the system refuses to replace an open one."""

import os

import pytest

from cardgen import files
from cardgen.cache import Store


@pytest.fixture
def old_file(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "RETRY_SECONDS", (0, 0))
    (tmp_path / "record").write_bytes(b"old")
    return tmp_path / "record"


def refuse_to_replace(monkeypatch, times):
    """Act as Windows does while the file is open in another program."""
    replace, refusals = os.replace, [PermissionError()] * times

    def refusing(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)


def test_a_file_that_is_open_for_a_moment_is_replaced(old_file, monkeypatch):
    refuse_to_replace(monkeypatch, times=2)
    files.replace_file(old_file, b"new", durable=True)
    assert old_file.read_bytes() == b"new"


def test_a_file_that_stays_open_is_unchanged_and_no_draft_is_left(old_file, monkeypatch):
    refuse_to_replace(monkeypatch, times=3)
    with pytest.raises(PermissionError):
        files.replace_file(old_file, b"new")
    assert old_file.read_bytes() == b"old"
    assert os.listdir(old_file.parent) == ["record"]


def test_a_blob_that_another_worker_has_just_stored_is_left_in_place(tmp_path, monkeypatch):
    def other_worker_is_first(_source, _target):
        monkeypatch.undo()
        Store(tmp_path).put_parts([b"same"])
        refuse_to_replace(monkeypatch, times=100)
        raise FileExistsError

    monkeypatch.setattr(os, "rename", other_worker_is_first)
    store = Store(tmp_path)
    blob = store.put_parts([b"same"])
    assert store.get(blob) == b"same"
    assert os.listdir(tmp_path / "blobs") == [blob]
