import os

import pytest
from fake_google import FakeGoogle
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# No test, nor any program that one starts, may upload anywhere until a fixture names its own server.
os.environ["CARDGEN_UPLOAD_ONLY_TO"] = "nowhere"
for variable in ("TGC_API_URL", "TGC_USERNAME", "TGC_PASSWORD", "TGC_API_KEY_ID"):
    os.environ.pop(variable, None)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(autouse=True)
def no_real_google(monkeypatch):
    def refuse():
        raise AssertionError("This test tried to reach Google. Use the fixture `google`.")

    monkeypatch.setattr("cardgen.google_sheets.client.open_client", refuse)


@pytest.fixture
def google(monkeypatch, no_real_google):
    """A stand-in for Google Sheets, to which every download in this process goes."""
    with FakeGoogle() as server:
        monkeypatch.setattr("cardgen.google_sheets.client.open_client", server.client)
        yield server
