"""Lays triangles over pictures, and shares their corners among bones."""

import math
from collections.abc import Callable, Sequence
from itertools import product

from ..geometry import smoothstep
from .armature import Display, Mesh, Weights


def grid(display: Display, cell: complex) -> Mesh:
    """Cells of about that size, wherever the picture has any paint."""
    (image, pivot), density, _ = display
    columns = math.ceil(image.width / density / cell.real)
    rows = math.ceil(image.height / density / cell.imag)
    alpha = image.getchannel("A")
    numbers: dict[tuple[int, int], int] = {}
    triangles = []
    for row, column in product(range(rows), range(columns)):
        left, right = (image.width * x // columns
                       for x in (column, column + 1))
        top, bottom = (image.height * y // rows for y in (row, row + 1))
        if alpha.crop((left - 1, top - 1, right + 1, bottom + 1)).getbbox():
            a, b, c, d = (numbers.setdefault(corner, len(numbers)) for corner
                          in product((left, right), (top, bottom)))
            triangles += [a, b, c, c, b, d]
    pixels = [complex(*corner) for corner in numbers]
    return Mesh(pixels, [(pixel - pivot) / density for pixel in pixels],
                triangles)


def bound(display: Display, cell: complex, root: complex,
          weigh: Callable[[complex], Weights]) -> Display:
    """A part that is drawn about `root`, as a mesh that bones bend."""
    mesh = grid(display, cell)
    return display._replace(mesh=mesh._replace(
        vertices=[root + vertex for vertex in mesh.vertices],
        weights=[weigh(vertex) for vertex in mesh.vertices]))


def along(bones: Sequence[str], joints: Sequence[float], blend: float,
          distance: float) -> dict[str, float]:
    """The weights at a distance down a chain, which mix about each joint."""
    past = [1, *(smoothstep(-blend, blend, distance - joint)
                 for joint in joints), 0]
    return {bone: past[index] - past[index + 1]
            for index, bone in enumerate(bones)}
