"""Lengths are whole hundredths of a centimetre inside, and centimetres at the edge."""

from collections.abc import Sequence

from hulkcore.epic import _geometry

Point = tuple[int, int]

CM = 100
CONTACT = int(_geometry.CONTACT)
SLACK = int(_geometry.SLACK)
BESIDE = 1 * CM
"""The widest gap at which a stand is set down next to something. A house value."""
EVERYWHERE = int(_geometry.LIMIT)


def fixed(centimetres: float) -> int:
    return round(centimetres * CM)


def fixed_point(point: Sequence[float]) -> Point:
    return fixed(point[0]), fixed(point[1])


def cm(length: int) -> float:
    return length / CM


def cm_point(x: int, y: int) -> list[float]:
    return [x / CM, y / CM]


def written(length: int) -> str:
    return f"{length / CM:g}"


def written_point(x: int, y: int) -> str:
    return f"{x / CM:g},{y / CM:g}"
