"""Run resvg as a program that can be stopped, reading its options as JSON and writing a PNG."""

import json
import sys

from resvg_py import svg_to_bytes

MAX_BYTES = 3_000_000_000

if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (soft if 0 < soft < MAX_BYTES else MAX_BYTES, hard))
    sys.stdout.buffer.write(svg_to_bytes(**json.load(sys.stdin)))
