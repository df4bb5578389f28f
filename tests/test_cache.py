"""Test how the store keeps small blobs, which have no files of their own."""

from pathlib import Path

from cardgen import cache
from cardgen.cache import PACK, Store


def test_small_blobs_that_are_kept_are_saved_in_one_file(tmp_path):
    store = Store(tmp_path)
    kept, dropped = store.put(b"kept"), store.put(b"dropped")
    store.keep_only({kept})
    later = Store(tmp_path)
    assert later.get(kept) == b"kept" and not later.has(dropped)
    assert [path.name for path in tmp_path.iterdir()] == [PACK]


def test_a_damaged_pack_is_a_cache_miss(tmp_path):
    store = Store(tmp_path)
    blob = store.put(b"kept")
    store.keep_only({blob})
    (tmp_path / PACK).write_bytes((tmp_path / PACK).read_bytes().replace(b"kept", b"lost"))
    assert not Store(tmp_path).has(blob)


def test_a_small_blob_gets_a_whole_file_when_it_needs_one(tmp_path):
    store = Store(tmp_path)
    blob = store.put(b"kept")
    Path(store.path(blob)).write_bytes(b"edited through a link")
    store.keep_only({blob})
    assert Path(Store(tmp_path).path(blob)).read_bytes() == b"kept"


def test_small_blobs_take_only_so_much_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MEMORY_BYTES", 8)
    store = Store(tmp_path)
    store.put(b"first")
    second = store.put(b"second")
    assert store.hand_over() == [b"first"] and store.hand_over() == []
    assert Store(tmp_path).get(second) == b"second"
