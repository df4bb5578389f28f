"""Write a report as one HTML page with charts, which needs no script and no other file."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardgen.diagnostics import CardgenError, Place, error
from cardgen.playtest import sections
from cardgen.playtest.report import Report

GENERATOR_TAG = '<meta name="generator" content="cardgen playtest">'


def report_page(report: Report) -> str:
    environment = Environment(loader=PackageLoader("cardgen.playtest", "."), autoescape=True, undefined=StrictUndefined)
    environment.filters["percent"] = "{:.1%}".format
    return environment.get_template("page.html").render(report=report, sections=sections, generator_tag=GENERATOR_TAG)


def write_page(report: Report, path: Path) -> None:
    """Write the page over an earlier report, but over no other file. Raises CardgenError."""
    try:
        if path.is_file() and path.stat().st_size and GENERATOR_TAG.encode() not in path.read_bytes():
            reason = "another file is already there"
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(report_page(report), encoding="utf-8", newline="\n")
            return
    except OSError as problem:
        reason = str(problem.strerror)
    message = f"The report can't be written: {reason}."
    raise CardgenError(error("report-not-written", message, Place(str(path)), hint="Give --html another name."))
