"""A stranger's deck runs no code, fetches nothing, reads nothing outside its project, and cannot run for ever."""

import base64
import select
import socket
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from kit import FULL, game, ground, opened, picture, problems, svg, write

import cardgen
from cardgen.svg import effects

MASKED = f'<mask id="m">{ground("white")}</mask><g mask="url(#m)">{{}}</g>'


@pytest.fixture(autouse=True)
def outside(tmp_path, monkeypatch):
    """A folder beside the project, with a red picture in it."""
    monkeypatch.chdir(tmp_path)
    write({"private/red.png": picture((825, 1125), "red"), "private/red.svg": svg(ground("red")), "project/x": ""})
    monkeypatch.chdir(tmp_path / "project")
    return tmp_path / "private"


def embedded(body):
    return FULL.format("data:image/svg+xml;base64," + base64.b64encode(svg(body).encode()).decode())


ROUTES = {
    "relative": FULL.format("../private/red.png"),
    "absolute": FULL.format("OUTSIDE/red.png"),
    "file address": FULL.format("file://OUTSIDE/red.png"),
    "escaped": FULL.format("%2e%2e/private/red.png"),
    "link to a file": FULL.format("link.png"),
    "link to a folder": FULL.format("links/red.png"),
    "include": '{% include "../private/red.svg" %}',
    "under a mask": MASKED.format(FULL.format("OUTSIDE/red.png")),
    "in a filter": '<filter id="f"><feImage href="OUTSIDE/red.png"/></filter><rect width="825" height="999" filter="url(#f)"/>',
    "in a pattern": f'<pattern id="p" width="1" height="1">{FULL.format("OUTSIDE/red.png")}</pattern>'
    + ground("url(#p)"),
    "in embedded art": embedded(FULL.format("../private/red.png")),
}


@pytest.mark.parametrize("front", ROUTES.values(), ids=ROUTES)
def test_a_file_outside_the_project_is_refused(front, outside):
    Path("link.png").symlink_to(outside / "red.png")
    Path("links").symlink_to(outside)
    assert {problem.code for problem in problems(game(front=front.replace("OUTSIDE", str(outside))))} == {
        "outside-project"
    }


AS_ID = "/../../private/red.png"
FILTERED = '<filter id="f"><feImage {}/></filter><rect width="825" height="999" fill="blue" filter="url(#f)"/>'
NAMED = FILTERED.format(f'href="#{AS_ID}"')
DISGUISES = {
    "no such id": NAMED,
    "xlink": FILTERED.format(f'xlink:href="#{AS_ID}"'),
    "picture": MASKED.format(FULL.format(f"#{AS_ID}")),
    "id of a note": f'<metadata id="{AS_ID}"/>' + NAMED,
    "id in another namespace": f'<x:rect xmlns:x="x" id="{AS_ID}"/>' + NAMED,
    "id under an unknown tag": f'<defs><unknown><rect id="{AS_ID}"/></unknown></defs>' + NAMED,
    "id inside text": f'<text x="99" y="99" font-size="40"><tspan id="{AS_ID}">A</tspan></text>' + NAMED,
    "namespace set by a style": f'<rect id="{AS_ID}" style="xmlns:x"/>' + NAMED,
    "address in a style": FILTERED.format(f'style="href:#{AS_ID}"'),
}


@pytest.mark.parametrize(
    "wrap", [str, embedded, lambda body: MASKED.format(embedded(body))], ids=["template", "art", "masked art"]
)
@pytest.mark.parametrize("body", DISGUISES.values(), ids=DISGUISES)
def test_a_path_that_looks_like_an_id_is_never_opened(body, wrap):
    write({"#/keep": ""})
    try:
        cardgen.build(game(front=wrap(body)), "png")
    except cardgen.CardgenError as problem:
        assert {found.code for found in problem.diagnostics} <= {"outside-project", "unknown-id"}
    else:
        assert opened("output/game/png/wolf.png").getpixel((400, 500)) != (255, 0, 0)


def test_a_path_that_looks_like_an_id_is_named_as_outside():
    assert [problem.code for problem in problems(game(front=NAMED))] == ["outside-project"]


def test_a_folder_can_be_allowed(outside):
    cardgen.build(game(front=ROUTES["relative"]), "png", allow=[outside])
    assert opened("output/game/png/wolf.png").getpixel((9, 9)) == (255, 0, 0)
    with pytest.raises(cardgen.CardgenError, match="outside the project"):
        cardgen.build("game.yaml", "png")


def test_an_external_entity_is_not_read(outside):
    art = f'<!DOCTYPE svg [<!ENTITY x SYSTEM "{outside}/red.svg">]>' + svg("&x;")
    (problem,) = problems(game(front=FULL.format("a.svg"), files={"a.svg": art}))
    assert problem.code == "bad-svg"


def test_no_address_is_fetched():
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        (problem,) = problems(game(front=FULL.format(address)))
        assert problem.message == f"'{address}' is an address, and cardgen fetches nothing."
        styled = f"<style>@import url({address});</style>" + ground(f"url({address}#a)")
        assert {problem.code for problem in problems(game(front=styled))} == {"bad-svg", "unknown-id"}
        assert select.select([server], [], [], 0)[0] == []


@pytest.mark.parametrize(
    "expression",
    [
        "''.__class__.__mro__",
        "cycler.__init__.__globals__",
        "deck.project",
        "deck.vars.place",
        "'{0.__class__.__base__}'.format('')",
        "card.__class__",
    ],
)
def test_a_template_cannot_reach_python(expression):
    (problem,) = problems(game(front=f"{{{{ {expression} }}}}"))
    assert problem.code in ("template-error", "unknown-field")


def huge_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", 15000, 15000, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


DOUBLING = "{% set n = namespace(s='ab') %}{% for _ in range(99) %}{% set n.s = DOUBLED %}{% endfor %}{{ n.s }}"
BOMBS = {
    "loops": "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "range": "{% for a in range(10 ** 9) %}{% endfor %}",
    "recursion": "{% macro f(n) %}{{ f(n - 1) ~ f(n - 1) if n }}{% endmacro %}{{ f(60) }}",
    "self include": '{% include "card.svg" %}',
    "repeat": "{{ 'a' * 10 ** 10 }}",
    "power": "{{ 9 ** (9 ** 9) }}",
    "padding": "{{ 'a' | center(10 ** 10) }}",
    "method": "{{ 'a'.ljust(10 ** 10) }}",
    "format": "{{ '%9999999999d' % 1 }}",
    "format method": "{{ '{:9999999999}'.format(1) }}",
    "replace": "{{ ('a' * 999999) | replace('a', 'b' * 999999) }}",
    "doubled text": DOUBLING.replace("DOUBLED", "n.s ~ n.s"),
    "doubled list": DOUBLING.replace("DOUBLED", "[n.s, n.s]"),
    "output": "{% set s = 'a' * 999999 %}{% for _ in range(9999) %}{{ s }}{% endfor %}",
    "buffered output": "{% set s = 'a' * 999999 %}{% set t %}{% for _ in range(9999) %}{{ s }}{% endfor %}{% endset %}",
    "nesting": "<g>" * 5000 + "</g>" * 5000,
    "copies": '<g id="g0"/>'
    + "".join(f'<g id="g{n + 1}">{f"<use href={chr(34)}#g{n}{chr(34)}/>" * 9}</g>' for n in range(12)),
    "self placing": FULL.format("self.svg"),
    "megapixels": FULL.format("huge.png"),
}
CAPPED = """
import resource, cardgen
resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
for problem in cardgen.validate("game.yaml", "png", jobs=1).diagnostics:
    print(problem.card, problem.code)
with open("/proc/self/status") as status:  # getrusage would report the peak of the process that started this one
    print(int(status.read().split("VmHWM:")[1].split()[0]) < 500_000)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_every_limit_is_a_refusal_under_a_cap_on_memory_and_time():
    names = [name.replace(" ", "-") for name in BOMBS]
    files = {
        f"{name}.svg": svg(body.replace("card.svg", f"{name}.svg"))
        for name, body in zip(names, BOMBS.values(), strict=True)
    }
    files |= {"self.svg": svg(FULL.format("self.svg") * 9), "huge.png": huge_png()}
    game("[" + ", ".join(f"{{id: {name}, template: {name}.svg}}" for name in names) + "]", files=files)
    run = subprocess.run([sys.executable, "-c", CAPPED], capture_output=True, text=True)
    assert run.stderr == ""
    *refusals, small = run.stdout.splitlines()
    assert set(refusals) == {f"{name} too-large" for name in names}
    assert small == "True"


def test_entity_growth_is_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    art = f'<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]>' + svg("<desc>&e10;</desc>")
    (problem,) = problems(game(front=FULL.format("a.svg"), files={"a.svg": art}))
    assert "amplification" in problem.message


def test_an_endless_filter_is_stopped(monkeypatch):
    monkeypatch.setattr(effects, "MAX_SECONDS", 1)
    front = '<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="999999"/></filter><rect width="825" height="999" filter="url(#f)"/>'
    with pytest.raises(cardgen.CardgenError, match="take over 1 seconds"):
        cardgen.build(game(front=front), "png")
