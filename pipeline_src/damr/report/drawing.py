"""A graph as SVG.

The graph is laid out as a tree that grows to the right. Each role has a stretch of line to itself,
so no two labels can overlap; that of a re-entrancy goes on, dashed, to the node that it names.
"""

import re
import textwrap
import unicodedata
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from html import escape

from damr.graph.types import Edge, Graph, Variable
from damr.graph.writer import format_value, layout

# In pixels. The font is monospaced so that a label's width is known without measuring it.
_FONT_SIZE = 13
_CHARACTER = 7.9
_HEIGHT = 24
_ROW = 38
_PADDING = 8
_FORK = 14
_MARGIN = 20
_CAPTION_LINE = 18

_LINE, _REENTRANCY = "#55606e", "#b4451f"
_MARKED = 'fill="#ffd2cc" stroke="#c0271a"'
_BOXES = {
    "top": ('rx="12" stroke-width="2"', 'fill="#cfe0f7" stroke="#1f4e8c"'),
    "concept": ('rx="12"', 'fill="#e8f0fb" stroke="#4a76b0"'),
    "constant": ('rx="0"', 'fill="#fdf6e0" stroke="#a88a2c"'),
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass
class _Item:
    """A role and what it leads to. `x` is the left edge of the box and `y` its middle."""

    kind: str
    role: str
    label: str
    parent: "_Item | None" = field(default=None, repr=False)
    variable: Variable = ""
    box_is_marked: bool = False
    role_is_marked: bool = False
    x: float = _MARGIN
    y: float = 0

    @property
    def right(self) -> float:
        return self.x + (_width(self.label) + 2 * _PADDING if self.label else 0)


def draw_graph(
    graph: Graph, caption: str = "", marked: Collection[object] = (), key: str = "damr"
) -> str:
    """One `<svg>` element, which stands alone as a file or inside an HTML page.

    `marked` variables, edges and attributes are red. Drawings in one page each need a `key`.
    """
    items = _arrange(graph, marked)
    nodes = {item.variable: item for item in items if item.kind in ("top", "concept")}
    width = max(item.right for item in items) + 3 * _MARGIN
    lines = textwrap.wrap(" ".join(caption.split()), max(60, int(width / _CHARACTER) - 6))
    width = max([width, *(_width(line) + 2 * _MARGIN for line in lines)])
    above = _MARGIN + _CAPTION_LINE * len(lines) + _ROW / 2
    height = above + max(item.y for item in items) + _HEIGHT / 2 + _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" role="img" font-size="{_FONT_SIZE}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">',
        f"<title>{_escape(caption or graph.concepts[graph.top])}</title>",
        f"<defs>{_arrowhead(key, 'role', _LINE)}{_arrowhead(key, 'reentrancy', _REENTRANCY)}",
        "</defs>",
        '<rect width="100%" height="100%" fill="white"/>',
        *(_text(line, _MARGIN, _MARGIN + _CAPTION_LINE * row) for row, line in enumerate(lines)),
        f'<g transform="translate(0 {above:.0f})">',
        *(_curve(item, nodes[item.variable], key) for item in items if item.kind == "reentrancy"),
        *(_branch(item.parent, item, key) for item in items if item.parent),
        *(_box(item) for item in items if item.label),
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(parts)


def _arrange(graph: Graph, marked: Collection[object]) -> list[_Item]:
    """Depth first, with no recursion: a first branch stays on its parent's row."""
    branches = layout(graph)
    constants = defaultdict(list)
    for attribute in dict.fromkeys(graph.attributes):
        constants[attribute.source].append(attribute)

    def label(variable: Variable) -> str:
        return f"{variable} / {graph.concepts[variable]}"

    items, row, edges = [], 0, set(graph.edges)
    waiting = [_Item("top", "", label(graph.top), None, graph.top, graph.top in marked)]
    while waiting:
        items.append(item := waiting.pop())
        item.y = row * _ROW
        children = []
        if item.kind in ("top", "concept"):
            for attribute in constants[item.variable]:
                value = format_value(attribute, graph)
                children.append(_Item("constant", f":{attribute.role}", value, item))
                children[-1].box_is_marked = children[-1].role_is_marked = attribute in marked
            for role, other, defines in branches[item.variable]:
                if defines:
                    children.append(_Item("concept", f":{role}", label(other), item, other))
                else:
                    children.append(_Item("reentrancy", f":{role} {other}", "", item, other))
                if (edge := Edge(item.variable, role, other)) not in edges:
                    edge = Edge(other, role.removesuffix("-of"), item.variable)
                children[-1].box_is_marked = other in marked
                children[-1].role_is_marked = edge in marked
        for child in children:
            child.x = item.right + _FORK + _width(child.role) + 2 * _PADDING
        waiting += reversed(children)
        row += not children
    return items


def _branch(parent: _Item, item: _Item, key: str) -> str:
    fork = parent.right + _FORK / 2
    is_reentrancy = item.kind == "reentrancy"
    colour = _REENTRANCY if is_reentrancy else _LINE
    head = "" if is_reentrancy else f' marker-end="url(#{key}-role)"'
    backdrop = _MARKED if item.role_is_marked else 'fill="white"'
    return (
        f'<path d="M{parent.right:.0f} {parent.y:.0f}H{fork:.0f}V{item.y:.0f}H{item.x:.0f}" '
        f'fill="none" stroke="{_LINE}"{head}/>'
        f'<rect x="{fork + 4:.0f}" y="{item.y - 16:.0f}" width="{_width(item.role):.0f}" '
        f'height="14" {backdrop}/>' + _text(item.role, fork + 4, item.y - 5, colour)
    )


def _curve(item: _Item, target: _Item, key: str) -> str:
    """From the end of a re-entrancy's line to the nearer of its node's top and bottom."""
    side = 1 if target.y <= item.y else -1
    x, y = target.right - 2 * _PADDING, target.y + side * _HEIGHT / 2
    reach = min(60, 16 + abs(item.y - y) / 4)
    # On the node's own row, it has to swing out of the way of the boxes between the two.
    dip = _ROW / 2 if target.y == item.y else 0
    return (
        f'<path d="M{item.x:.0f} {item.y:.0f}C{item.x + 50:.0f} {item.y + dip:.0f} '
        f'{x:.0f} {y + side * reach:.0f} {x:.0f} {y:.0f}" fill="none" stroke="{_REENTRANCY}" '
        f'stroke-dasharray="5 3" marker-end="url(#{key}-reentrancy)"/>'
    )


def _box(item: _Item) -> str:
    shape, colours = _BOXES[item.kind]
    return (
        f'<rect x="{item.x:.0f}" y="{item.y - _HEIGHT / 2:.0f}" width="{item.right - item.x:.0f}" '
        f'height="{_HEIGHT}" {shape} {_MARKED if item.box_is_marked else colours}/>'
    ) + _text(item.label, item.x + _PADDING, item.y + 4)


def _arrowhead(key: str, name: str, colour: str) -> str:
    return (
        f'<marker id="{key}-{name}" markerWidth="8" markerHeight="8" refX="8" refY="4" '
        f'orient="auto"><path d="M0 1L8 4L0 7Z" fill="{colour}"/></marker>'
    )


def _text(text: str, x: float, y: float, colour: str = "#1a1f27") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" fill="{colour}">{_escape(text)}</text>'


def _escape(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", text), quote=False)


def _width(text: str) -> float:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return (len(text) + wide) * _CHARACTER
