"""Test that no module imports itself through others, even inside a function or for type checking."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest


def test_the_package_has_no_import_circles():
    graph = grimp.build_graph("cardgen", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert imports["cardgen.api"]
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as circle:
        pytest.fail(" imports ".join(reversed(circle.args[1])))
