"""The ready parsers of EDS and DMRS against that of AMR, on the same sentences."""

import argparse
import json
from pathlib import Path
from statistics import median

from damr.benchmark.timing import apart, time_sentences
from damr.corpus.mrs import read_span_records
from damr.corpus.selection import draw
from damr.corpus.texts import without_wiki_markup
from damr.ready import locate


def compare(models: list[str], sentences: list[str], repeats: int) -> dict[str, dict[str, float]]:
    """From raw text to PENMAN. The first model is the others' peer, and the models take turns."""
    rounds = [
        [apart(time_sentences, locate(model), "cpu", sentences).seconds for model in models]
        for _ in range(repeats)
    ]
    times = [median(seconds) for seconds in zip(*rounds, strict=True)]
    return {
        model: {"sentences_per_second": len(sentences) / seconds, "times_peer": times[0] / seconds}
        for model, seconds in zip(models, times, strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(f"python -m {__spec__.name}", description=__doc__)
    parser.add_argument("corpus", type=Path, help="an ingested mrs.parquet, for its test sentences")
    parser.add_argument("--models", nargs="+", default=["amr", "eds", "dmrs"])
    parser.add_argument("--sentences", type=int, default=600)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    records = draw(read_span_records(options.corpus, "eds", "test"), options.sentences)
    sentences = [without_wiki_markup(record.sentence) for record in records]
    print(json.dumps(compare(options.models, sentences, options.repeats), indent=1))


if __name__ == "__main__":
    main()
