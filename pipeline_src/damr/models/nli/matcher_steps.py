"""The steps of the matcher. No training's settings reach the parse or the reading."""

from collections.abc import Iterator

from damr.models import inputs
from damr.models.contract import Given, Input, Plan, Prediction, Scoring, Step, Training

OWN_PARSER = "own"
"""As a `matcher_parser`, the preset's `amr` and not the ready one."""

_READER, _READINGS = "reader", "examples/readings-{}.arrow"
_PARSED, _GRAPHS = "damr/matcher-{}.parquet", "examples/graphs-{}.parquet"
_NETWORK = "networks/matcher-{}"


def matcher_steps(plan: Plan, model: str) -> Iterator[Step]:
    """For each corpus. The first one's matcher is packed as `model`."""
    yield Step("fetch_reader", inputs={}, outputs={"reader": _READER}, sections=["matcher_reader"])
    corpora = list(plan["nli_corpora"].by_name)
    for corpus in corpora:
        yield from _corpus_steps(plan, corpus)
    parts: dict[str, Input] = {"matcher": _NETWORK.format(corpora[0]), "reader": _READER}
    yield Step("pack_matcher", inputs=parts | _parser(plan, corpora[0]), outputs={"model": model})


def parser_key(plan: Plan, corpus: str) -> str:
    """The key of params.yaml that names a corpus's parser."""
    has_own = corpus in plan["matcher_parser_for"]
    return f"matcher_parser_for.{corpus}" if has_own else "matcher_parser"


def _parser(plan: Plan, corpus: str) -> dict[str, Input]:
    if plan[key := parser_key(plan, corpus)] == OWN_PARSER:
        return {"parser": "parsers/amr", "model": []}
    return {"parser": [], "model": Given(key, is_model=True)}


def _corpus_steps(plan: Plan, corpus: str) -> Iterator[Step]:
    yield Prediction(
        "dump_matcher",
        corpus,
        module="dump_nli",
        inputs=_parser(plan, corpus) | {"pairs": inputs.NLI},
        outputs={"damr": _PARSED},
        chosen_by=[parser_key(plan, corpus).partition(".")[0]],
    )
    yield Step(
        "find_nodes",
        corpus,
        inputs={"damr": _PARSED},
        outputs={"graphs": _GRAPHS},
        borrows=["damr"],
    )
    yield Prediction(
        "read_pairs",
        corpus,
        inputs={"reader": _READER, "pairs": inputs.NLI},
        outputs={"readings": _READINGS},
    )
    examples = {"pairs": inputs.NLI, "readings": _READINGS, "graphs": _GRAPHS}
    yield Training(
        "train_matcher",
        corpus,
        inputs=examples,
        outputs={"network": _NETWORK},
        sections=["matcher"],
    )
    yield Scoring(
        "score_matcher",
        corpus,
        inputs=examples | {"network": _NETWORK},
        outputs={"outcomes": "outcomes/matcher-{}.json"},
        sections=["device"],
    )
