"""A page's cuts as an SVG of the page's size, for a cutting machine."""

from collections.abc import Sequence

from pnp.layout.pages import Cuts
from pnp.layout.paper import Paper


def _points(numbers: Sequence[float]) -> str:
    return " ".join(f"{number:.3f}" for number in numbers)


def cut_lines(cuts: Cuts, paper: Paper) -> bytes:
    """Cuts are red and folds are blue, each in a group of its own, since machines choose a tool by either."""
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
