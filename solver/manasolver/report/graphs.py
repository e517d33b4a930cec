"""Draw a graph in columns, from left to right, as SVG."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from html import escape
from statistics import fmean
from typing import NamedTuple

from manasolver.explain.model import Mana
from manasolver.text import printable

_LETTER = 7
"""A generous width for one character, since the page cannot measure text without a script."""
_PIP = 20
_ROW = 18
_MARGIN = 14


class Node(NamedTuple):
    column: int
    mana: Mana
    """An amount of 0 stands for the type alone."""
    title: str = ""
    remark: str = ""
    """Stands in for the mana, where there is none."""
    strong: bool = False


class Edge(NamedTuple):
    source: Hashable
    target: Hashable
    label: str = ""
    strong: bool = False


class _Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def text(words: str) -> str:
    """Anyone's text, safe in an element or an attribute."""
    return escape(printable(words))


def graph_svg(nodes: Mapping[Hashable, Node], edges: Sequence[Edge], description: str) -> str:
    """Each edge runs from one column to the next."""
    # Each label sits just before its target, in a row of its own, so that no two overlap.
    arrivals: dict[Hashable, list[Edge]] = defaultdict(list)
    for edge in edges:
        arrivals[edge.target].append(edge)
    boxes = _boxes(nodes, arrivals)
    drawn = []
    for incoming in arrivals.values():
        incoming.sort(key=lambda edge: boxes[edge.source].y)
        for row, edge in enumerate(incoming):
            drawn.append(_edge(edge, boxes, round((row - (len(incoming) - 1) / 2) * _ROW)))
    drawn += [_node(node, boxes[key]) for key, node in nodes.items()]
    width = max(box.x + box.width for box in boxes.values()) + _MARGIN
    height = max(box.y + box.height for box in boxes.values()) + _MARGIN
    return (
        f'<svg role="img" aria-label="{text(description)}" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}">{"".join(drawn)}</svg>'
    )


def _boxes(
    nodes: Mapping[Hashable, Node], arrivals: Mapping[Hashable, Sequence[Edge]]
) -> dict[Hashable, _Box]:
    columns: dict[int, list[Hashable]] = defaultdict(list)
    heights = {}
    for key, node in nodes.items():
        columns[node.column].append(key)
        heights[key] = max(50 if node.title else 32, _ROW * len(arrivals.get(key, ())) + 6)
    spans = {column: sum(heights[key] + 16 for key in keys) for column, keys in columns.items()}
    boxes: dict[Hashable, _Box] = {}
    x = _MARGIN
    for column, keys in sorted(columns.items()):
        labels = [len(edge.label) for key in keys for edge in arrivals.get(key, ())]
        x += (80 + _LETTER * max([6, *labels])) if boxes else 0
        width = max(_width(nodes[key]) for key in keys)
        y = _MARGIN + (max(spans.values()) - spans[column]) // 2
        # Near the nodes that lead to it, fewer edges cross.
        keys.sort(key=lambda key: fmean([boxes[e.source].y for e in arrivals.get(key, ())] or [0]))
        for key in keys:
            boxes[key] = _Box(x, y, width, heights[key])
            y += heights[key] + 16
        x += width
    return boxes


def _pips(mana: Mana) -> list[tuple[str, str]]:
    """Each symbol, with the number that stands before it."""
    if max(mana.values(), default=0) <= 3:
        return [("", name) for name, amount in mana.items() for _ in range(amount or 1)]
    return [(f"{amount:,}", name) for name, amount in mana.items()]


def _pips_width(mana: Mana) -> int:
    return sum(_PIP + (_LETTER + 1) * len(number) for number, _ in _pips(mana))


def _width(node: Node) -> int:
    words = max(len(printable(node.title)), len(node.remark))
    return max(_pips_width(node.mana), (_LETTER + 1) * words) + 20


def _node(node: Node, box: _Box) -> str:
    middle, y = box.x + box.width // 2, box.y + box.height // 2
    drawn = [
        f'<g class="node{" strong" * node.strong}">'
        f'<rect x="{box.x}" y="{box.y}" width="{box.width}" height="{box.height}" rx="8"/>'
    ]
    if node.title:
        drawn.append(f'<text x="{middle}" y="{y - 11}">{text(node.title)}</text>')
        y += 10
    if node.remark:
        drawn.append(f'<text class="remark" x="{middle}" y="{y}">{text(node.remark)}</text>')
    x = middle - _pips_width(node.mana) // 2
    for number, name in _pips(node.mana):
        room = (_LETTER + 1) * len(number)
        drawn.append(f'<text x="{x + room // 2}" y="{y}">{number}</text>' if number else "")
        x += room + _PIP
        drawn.append(
            f'<g class="pip {name}"><circle cx="{x - _PIP // 2}" cy="{y}" r="9"/>'
            f'<text x="{x - _PIP // 2}" y="{y}">{name}</text></g>'
        )
    return "".join(drawn) + "</g>"


def _edge(edge: Edge, boxes: Mapping[Hashable, _Box], offset: int) -> str:
    source, target = boxes[edge.source], boxes[edge.target]
    x, y = source.x + source.width, source.y + source.height // 2
    end_x, end_y = target.x, target.y + target.height // 2 + offset
    label = (
        f'<text x="{end_x - 12}" y="{end_y - 4}">{text(edge.label)}</text>' if edge.label else ""
    )
    path = f"M{x} {y}C{x + 32} {y} {x + 32} {end_y} {x + 64} {end_y}H{end_x - 7}"
    return (
        f'<g class="edge{" strong" * edge.strong}"><path d="{path}"/>'
        f'<path class="head" d="M{end_x} {end_y}l-8 -4v8z"/>{label}</g>'
    )
