"""The scores of a run, as a table for the terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table

_COLUMNS = ("measure", "corpus", "split", "size", "score", "interval")


def print_summary(preset: str, metrics: Mapping[str, Any]) -> None:
    """`metrics` holds each job's metrics under its name."""
    console = Console(markup=False, highlight=False, soft_wrap=True)
    table = Table(*_COLUMNS, title=f"Scores of the preset {preset}", box=box.SIMPLE_HEAD)
    table.columns[_COLUMNS.index("size")].justify = "right"
    for row in (*_amr_rows(metrics), *_nli_rows(metrics)):
        table.add_row(*row)
    if table.rows:
        console.print(table)
        if preset == "sample":
            console.print("The sample is tiny and model-labelled: these scores are not results.")
            console.print("For real data, run `make public`.\n")
    console.print(f"Metrics  reports/{preset}/metrics.json")
    console.print(f"Outputs  data/{preset}/ (models in models/, parsed graphs in parsed/)")
    console.print("Runs     `make ui` opens MLflow")


def _amr_rows(metrics: Mapping[str, Any]) -> Iterator[tuple[str, ...]]:
    for job, corpora in metrics.items():
        rule, _, model = job.partition("-")
        if rule not in ("score_amr", "score_model"):
            continue
        for corpus, splits in corpora.items():
            for split, scores in splits.items():
                if split == "test" or not model or "test" not in splits:
                    figures = str(scores["sentences"]), *_figures(scores["smatch"], "f1")
                    yield f"Smatch, {model or 'amr'}", corpus, split, *figures


def _nli_rows(metrics: Mapping[str, Any]) -> Iterator[tuple[str, ...]]:
    for job, models in metrics.items():
        rule, _, corpus = job.partition("-")
        if rule != "score_nli":
            continue
        for model, splits in models.items():
            for split, scores in splits.items():
                figures = _figures(scores, "accuracy")
                yield f"NLI accuracy, {model}", corpus, split, str(scores["pairs"]), *figures


def _figures(scores: Mapping[str, float], headline: str) -> tuple[str, str]:
    return f"{scores[headline]:.3f}", f"{scores['low']:.3f}-{scores['high']:.3f}"
