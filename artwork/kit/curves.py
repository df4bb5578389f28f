"""Fit a ring of points with as few whole-number Bézier curves as keep its shape."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from shapely import LinearRing, LineString

TOLERANCE = 1.0
CORNER = np.cos(np.radians(42))


def ring_data(ring: LinearRing) -> str:
    """One closed subpath, in relative coordinates."""
    points = np.array(ring.simplify(0.12).coords)
    at = np.rint(points[0])
    data = "M" + _numbers(at)
    for run in _smooth_runs(points):
        for controls in _fit(run):
            rounded = np.rint(controls)
            if (rounded != at).any():
                data += ("l" if len(rounded) == 1 else "c") + _numbers(rounded - at)
                at = rounded[-1]
    return data + "z"


def _numbers(values: np.ndarray) -> str:
    return " ".join(str(int(value)) for value in values.flat).replace(" -", "-")


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def _smooth_runs(points: np.ndarray) -> Iterator[np.ndarray]:
    headings = _unit(np.diff(points, axis=0))
    corners = np.flatnonzero((headings[:-1] * headings[1:]).sum(axis=1) < CORNER) + 1
    for start, end in pairwise([0, *corners, len(points) - 1]):
        yield np.array(LineString(points[start : end + 1]).segmentize(6).coords)


def _fit(points: np.ndarray) -> Iterator[np.ndarray]:
    """A line's end, or a curve's two handles and end; split at the worst point until each piece fits."""
    if len(LineString(points).simplify(TOLERANCE / 2).coords) == 2:
        yield points[-1:]
        return
    lengths = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))])
    t = lengths / lengths[-1]
    thirds = np.linspace(points[0], points[-1], 4)
    for _ in range(6):
        basis = np.stack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3], axis=1)
        curve = thirds.copy()
        curve[1:3] += np.linalg.lstsq(basis[:, 1:3], points - basis @ thirds, rcond=0.02)[0]
        misses = points - basis @ curve
        errors = np.linalg.norm(misses, axis=1)
        if errors.max() < TOLERANCE:
            yield curve[1:]
            return
        speed = 3 * np.stack([(1 - t) ** 2, 2 * t * (1 - t), t**2], axis=1) @ np.diff(curve, axis=0)
        t = np.clip(t + (misses * speed).sum(axis=1) / np.maximum((speed**2).sum(axis=1), 1e-9), 0, 1)
    worst = int(np.clip(errors.argmax(), max(1, len(points) // 4), len(points) - 1 - max(1, len(points) // 4)))
    yield from _fit(points[: worst + 1])
    yield from _fit(points[worst:])
