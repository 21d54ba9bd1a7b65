"""The label sets and tables of a DAMR header, from training examples."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from damr.distributed.types import TOP, Header
from damr.graph.types import Graph, has_wiki
from damr.subgraphs.attachments import learn_attachments
from damr.subgraphs.entities import name_words
from damr.subgraphs.examples import Example, Span
from damr.subgraphs.fragments import HEAD, decode
from damr.subgraphs.iobes import OUTSIDE, span_tags

_FEWEST_SIGHTINGS = 2


def is_arg(role: str) -> bool:
    return role.startswith("ARG")


def names(example: Example) -> Iterator[tuple[Span, Graph]]:
    """The spans whose head has a name; that head's concept is the name's category."""
    for span in example.spans:
        fragment = decode(span.fragment)
        if isinstance(fragment, Graph) and name_words(fragment) is not None:
            yield span, fragment


def learn_header(training: Sequence[Example]) -> Header:
    types = {span.type for example in training for span in example.spans}
    tags = [tag for example in training for tag in example.tags]
    roles = [relation.role for example in training for relation in example.relations]
    categories = (name.concepts[HEAD] for example in training for _, name in names(example))
    return Header(
        sg=_labels([*tags, *(span_tags(1, kind)[0] for kind in sorted(types))], OUTSIDE, 1),
        attr=_labels((mark.label for example in training for mark in example.marks), TOP),
        cat=_labels(categories, OUTSIDE),
        args=_labels(filter(is_arg, roles), "ARG0"),
        nargs=_labels((role for role in roles if not is_arg(role)), "mod"),
        attachments=learn_attachments(training),
        wiki_categories=_wiki_categories(training),
    )


def _labels(seen: Iterable[str], first: str, fewest: int = _FEWEST_SIGHTINGS) -> tuple[str, ...]:
    common = [label for label, count in Counter(seen).most_common() if count >= fewest]
    return tuple(dict.fromkeys([first, *common]))


def _wiki_categories(training: Sequence[Example]) -> tuple[str, ...]:
    """Categories whose names mostly have a :wiki, in the corpora that use it at all."""
    named = [(example.corpus, name) for example in training for _, name in names(example)]
    wikified = {corpus for corpus, name in named if has_wiki(name)}
    balance: Counter[str] = Counter()
    for corpus, name in named:
        if corpus in wikified:
            balance[name.concepts[HEAD]] += 1 if has_wiki(name) else -1
    return tuple(sorted(category for category, votes in balance.items() if votes > 0))
