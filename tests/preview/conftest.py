from contextlib import ExitStack

import pytest
from kit import needs
from playwright.sync_api import expect, sync_playwright

from cardgen.preview import serving

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    chromium = needs("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def show(browser, folder):
    """Open a deck's preview. The page may raise no error, and ask nothing of anyone else."""
    errors, requests = [], []
    with ExitStack() as stack:

        def show(deck):
            address = stack.enter_context(serving(deck))
            origin = address.partition("?")[0]
            page = stack.enter_context(browser.new_page())
            page.on("pageerror", lambda error: errors.append(error))
            page.on("request", lambda request: origin in request.url or requests.append(request.url))
            page.goto(address)
            return page

        yield show
    assert (errors, requests) == ([], [])
