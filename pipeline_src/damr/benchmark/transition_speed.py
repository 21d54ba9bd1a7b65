"""Tokens a second of a transition parser in batches, as a ratio to one sentence at a time.

    python -m damr.benchmark.transition_speed MODEL data/public/corpus/mrs.parquet

Both parse the same test sentences, from text to graphs, in one process. Loading is left out.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from damr.corpus.mrs import read_span_records
from damr.corpus.selection import draw
from damr.formats.mrs.tokens import split_words
from damr.models.transition.parser import TransitionParser
from damr.nn.device import choose_device


def _seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def compare(parser: TransitionParser, sentences: list[str]) -> dict[str, float]:
    """Both rates and their ratio."""
    list(parser.parse(sentences))  # so that both find the dictionaries warm
    tokens = sum(len(split_words(sentence)) for sentence in sentences)
    batched = _seconds(lambda: list(parser.parse(sentences)))
    singly = _seconds(lambda: [next(parser.parse([sentence])) for sentence in sentences])
    return {
        "sentences": len(sentences),
        "tokens": tokens,
        "batched_tokens_per_second": tokens / batched,
        "single_tokens_per_second": tokens / singly,
        "ratio": singly / batched,
    }


def main() -> None:
    """Print the figures as JSON."""
    options = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    options.add_argument("model", type=Path)
    options.add_argument("corpus", type=Path)
    options.add_argument("--sentences", type=int, default=3000, metavar="N", help="drawn at random")
    options.add_argument("--device", default="auto")
    given = options.parse_args()
    records = draw(read_span_records(given.corpus, "eds", "test"), given.sentences)
    parser = TransitionParser.load(given.model, choose_device(given.device))
    print(json.dumps(compare(parser, [record.sentence for record in records]), indent=1))


if __name__ == "__main__":
    main()
