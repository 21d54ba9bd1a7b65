"""The steps of the thesis's bridge, and of the baseline that reads only words."""

from collections.abc import Iterator

from damr.models import inputs
from damr.models.contract import Given, Input, Plan, Prediction, Scoring, Step, Training

_PARSED, _CONVERTED = "damr/nli-{}.parquet", "damr/converted-{}.parquet"
_EXAMPLES = "examples/{}.parquet"
_READS = {"bridge": {"examples": _EXAMPLES}, "cbow": {"pairs": inputs.NLI}}
_SECTIONS = {"bridge": ["bridge", "bridge_graphs"], "cbow": ["cbow"]}


def bridge_steps(plan: Plan, model: str) -> Iterator[Step]:
    """For each corpus. The first one's bridge is packed as `model`."""
    usual = "amr-thesis" if "amr-thesis" in plan.parsers else "amr"
    parser = f"parsers/{plan['bridge_parser'] or usual}"
    corpora = list(plan["nli_corpora"].by_name)
    for corpus in corpora:
        yield from _example_steps(corpus, parser, plan["bridge_graphs"])
        yield from _classifier_steps(corpus)
    # A bridge over converted graphs has no parser to be packed with.
    if not plan["bridge_graphs"]:
        parts = {"bridge": f"networks/bridge-{corpora[0]}", "parser": parser}
        yield Step("pack_nli", inputs=parts | {"vectors": inputs.VECTORS}, outputs={"model": model})


def _example_steps(corpus: str, parser: str, graphs: bool | str) -> Iterator[Step]:
    yield Prediction(
        "dump_nli",
        corpus,
        inputs={"parser": parser, "pairs": inputs.NLI},
        outputs={"damr": _PARSED},
        chosen_by=["bridge_parser"],
        priority=1,
    )
    source: dict[str, Input] = (
        {"graphs": Given("bridge_graphs")} if isinstance(graphs, str) else {"damr": _PARSED}
    )
    yield Step(
        "convert_graphs",
        corpus,
        inputs=source | {"pairs": inputs.NLI, "word_lists": inputs.WORD_LISTS},
        outputs={"damr": _CONVERTED},
    )
    yield Step(
        "compress_nli",
        corpus,
        inputs={"pairs": inputs.NLI, "damr": _CONVERTED if graphs else _PARSED},
        outputs={"examples": _EXAMPLES},
        chosen_by=["bridge_graphs"],
        borrows=["damr"],
        priority=1,
    )


def _classifier_steps(corpus: str) -> Iterator[Step]:
    outcomes = {name: f"outcomes/{name}-{{}}.json" for name in _READS}
    for name, examples in _READS.items():
        network, reads = {"network": f"networks/{name}-{{}}"}, {"vectors": inputs.VECTORS}
        yield Training(
            f"train_{name}",
            corpus,
            inputs=examples | reads,
            outputs=network,
            sections=_SECTIONS[name],
            priority=int(name == "bridge"),
        )
        yield Prediction(
            f"classify_{name}",
            corpus,
            module="classify_nli",
            inputs=network | examples | reads,
            outputs={"outcomes": outcomes[name]},
        )
    yield Scoring("score_nli", corpus, inputs=outcomes)
