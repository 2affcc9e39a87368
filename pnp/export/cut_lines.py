"""A page's cuts for a cutting machine, as SVG and as DXF. Cuts are red and folds are blue."""

from collections.abc import Sequence

from pnp.draw.paths import arc_points
from pnp.draw.pen import Box
from pnp.layout.pages import Cuts
from pnp.layout.paper import Paper

_DXF_COLOURS = {"CUT": 1, "FOLD": 5, "PAGE": 3}  # By layer: AutoCAD's numbers for red, blue and green.


def _points(numbers: Sequence[float]) -> str:
    return " ".join(f"{number:.3f}" for number in numbers)


def as_svg(cuts: Cuts, paper: Paper) -> bytes:
    """Cuts and folds each have a group of their own, since machines choose a tool by colour or by group."""
    shapes = [
        '<rect x="{:.3f}" y="{:.3f}" width="{:.3f}" height="{:.3f}" rx="{:.3f}"/>'.format(*box, radius)
        for box, radius in cuts.pieces
    ]
    if cuts.outline:
        shapes.append(f'<polygon points="{_points(cuts.outline)}"/>')
    folds = [f'<polyline points="{_points(fold)}"/>' for fold in cuts.folds]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{paper.width}mm" height="{paper.height}mm" '
        f'viewBox="0 0 {paper.width} {paper.height}">'
    ]
    for id, colour, members in ("cut", "#ff0000", shapes), ("fold", "#0000ff", folds):
        if members:
            lines += [f'<g id="{id}" fill="none" stroke="{colour}" stroke-width="0.1">', *members, "</g>"]
    return "\n".join([*lines, "</svg>\n"]).encode()


def _rounded(box: Box, radius: float) -> list[float]:
    inner = box.grown(-radius)
    centres = (inner.right, inner.bottom), (inner.x, inner.bottom), (inner.x, inner.y), (inner.right, inner.y)
    arcs = (arc_points(x, y, radius, 90 * at, 90 * at + 90) for at, (x, y) in enumerate(centres))
    return [number for arc in arcs for point in arc for number in point]


def as_dxf(cuts: Cuts, paper: Paper) -> bytes:
    """Polylines in the plainest DXF, R12, in millimetres.

    R12 can state neither its units nor a page, so a green outline of the paper gives the scale and the place.
    """
    shapes = [("PAGE", [0, 0, paper.width, 0, paper.width, paper.height, 0, paper.height])]
    shapes += [("CUT", _rounded(box, radius)) for box, radius in cuts.pieces]
    if cuts.outline:
        shapes.append(("CUT", [*cuts.outline]))
    shapes += [("FOLD", [*fold]) for fold in cuts.folds]
    tags: list[object] = [0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009"]
    tags += 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES"
    for layer, points in shapes:
        closed = int(layer != "FOLD")
        tags += 0, "POLYLINE", 8, layer, 62, _DXF_COLOURS[layer], 66, 1, 10, 0, 20, 0, 70, closed
        for x, y in zip(points[::2], points[1::2], strict=True):
            tags += 0, "VERTEX", 8, layer, 10, f"{x:.3f}", 20, f"{paper.height - y:.3f}"  # Its y runs upwards.
        tags += 0, "SEQEND", 8, layer
    return "".join(f"{tag}\n" for tag in (*tags, 0, "ENDSEC", 0, "EOF")).encode()
