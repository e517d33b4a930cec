"""Figures for an answer: who reads whom, and the orders of the effects on a permanent's mana."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice

from manasolver.boards.model import Board
from manasolver.cards.wording import counted
from manasolver.explain.explaining import explain_board
from manasolver.explain.model import ExplainedPermanent, Explanation, Order, Witness
from manasolver.explain.orders import find_orders
from manasolver.explain.wording import worded_condition
from manasolver.report.graphs import Edge, Node, graph_svg, text
from manasolver.report.terminal import arranged

MOST_FIGURES = 8
"""Of orders, for one board."""
_MOST_ORDERS = 150
_MOST_EDGES = 60
_MOST_LANDS = 20


def drawings(
    board: Board, explanation: Explanation | None = None, ids: Sequence[str] | None = None
) -> list[str]:
    """`<figure>` elements for a board, or for some ids and what they read. `page` styles them."""
    explanation = explanation or explain_board(board)
    shown = [permanent for permanent, _ in arranged(explanation, ids)[0]]
    figures = (orders_figure(board, permanent) for permanent in shown)
    return [
        *filter(None, [reading_figure(explanation, ids)]),
        *islice(filter(None, figures), MOST_FIGURES),
    ]


def _figure(svg: str, caption: str) -> str:
    return (
        f'<figure><div class="drawing">{svg}</div><figcaption>{text(caption)}</figcaption></figure>'
    )


def orders_figure(board: Board, permanent: ExplainedPermanent) -> str | None:
    """Every order where they are few, and otherwise the witnesses. None if no effect applies."""
    accounts = [each for each in permanent.accounts if any(witness.order for witness in each.why)]
    if not accounts:
        return None
    witnesses = accounts[0].why
    caption = f"One order for each type that {permanent.card} could produce"
    nodes, edges = _order_graph(witnesses, ())
    if accounts[0].condition:
        caption += f", if {worded_condition(accounts[0].condition)}"
    elif (found := find_orders(board, permanent.id)).status == "ok":
        orders = list(islice(found.cases[0], _MOST_ORDERS + 1))
        whole = _order_graph(witnesses, orders)
        if len(orders) <= _MOST_ORDERS and len(whole[1]) <= _MOST_EDGES:
            nodes, edges = whole
            caption = (
                f"{permanent.card}: {counted(len(orders), 'order')} in all. The heavy lines are "
                "those that the text describes"
            )
        else:
            caption += ". There are too many to draw them all"
    caption += ". Each box is the mana so far, and a heavy box is a result."
    return _figure(graph_svg(nodes, edges, f"Orders of effects on {permanent.card}"), caption)


def _order_graph(
    witnesses: Sequence[Witness], orders: Iterable[Order]
) -> tuple[dict[Hashable, Node], list[Edge]]:
    """Orders meet again wherever the same cards' effects have led to the same mana."""
    nodes: dict[Hashable, Node] = {}
    edges: dict[tuple[Hashable, Hashable, str], bool] = {}
    every: list[Order | Witness] = [*orders, *witnesses]
    for order in every:
        manas = [order.start, *(step.mana for step in order.order)]
        cards = [step.card for step in order.order]
        # A start is told by its ability, since the same mana may meet other effects from another.
        keys = [
            (order.ability, tuple(sorted(cards[:turn])), tuple(mana.items()))
            for turn, mana in enumerate(manas)
        ]
        for turn, key in enumerate(keys):
            nodes.setdefault(key, Node(turn, manas[turn], strong=turn == len(cards)))
        for turn, card in enumerate(cards):
            edges[keys[turn], keys[turn + 1], card] = isinstance(order, Witness)
    return nodes, [Edge(*edge, strong) for edge, strong in edges.items()]


def reading_figure(explanation: Explanation, ids: Sequence[str] | None = None) -> str | None:
    """Arrows from each reader to what it reads, alike permanents as one. None if none reads."""
    by_id = {permanent.id: permanent for permanent in explanation.permanents}
    groups: dict[Hashable, list[str]] = defaultdict(list)
    keys = {}
    for name in _reached(by_id, ids):
        permanent = by_id[name]
        keys[name] = (
            permanent.card,
            permanent.controller,
            permanent.could_produce,
            len(_reads(permanent)),
        )
        groups[keys[name]].append(name)
    drawn = dict(islice(groups.items(), _MOST_LANDS))
    nodes: dict[Hashable, Node] = {}
    edges = []
    for reader, (name, *_) in drawn.items():
        witnesses = [witness for account in by_id[name].accounts for witness in account.why]
        used = {keys[read.id] for witness in witnesses for read in witness.reads}
        for land in filter(drawn.get, dict.fromkeys(keys[each] for each in _reads(by_id[name]))):
            for column, key in enumerate((reader, land)):
                nodes[column, key] = _land(by_id[drawn[key][0]], len(drawn[key]), column)
            edges.append(Edge((0, reader), (1, land), strong=land in used))
    caption = (
        "Who reads whom, with what each could produce. A reader that is read in turn stands on "
        "both sides. The heavy arrows are those that the text follows."
    )
    if len(drawn) < len(groups):
        caption += f" Left out: {counted(len(groups) - len(drawn), 'more kind')} of permanent."
    return _figure(graph_svg(nodes, edges, "Who reads whom"), caption) if edges else None


def _reads(permanent: ExplainedPermanent) -> list[str]:
    return list(dict.fromkeys(land for account in permanent.accounts for land in account.reads))


def _reached(by_id: dict[str, ExplainedPermanent], ids: Sequence[str] | None) -> Iterator[str]:
    """The readers among the ids, and all that they lead to."""
    queue = [name for name in (by_id if ids is None else ids) if _reads(by_id[name])]
    seen = set(queue)
    for name in queue:
        yield name
        fresh = [land for land in _reads(by_id[name]) if land not in seen]
        seen.update(fresh)
        queue += fresh


def _land(permanent: ExplainedPermanent, copies: int, column: int) -> Node:
    title = f"{f'{copies} ' * (copies > 1)}{permanent.card} ({permanent.controller})"
    types = permanent.could_produce
    remark = permanent.status if types is None else "" if types else "no mana"
    return Node(column, dict.fromkeys(types or (), 0), title, remark)
