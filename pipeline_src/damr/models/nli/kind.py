"""Natural language inference from DAMRs: the matcher, and the thesis's bridge with its baseline."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, model_validator

from damr.errors import suggest
from damr.models.contract import NEEDS_A_PARSER, Conflict, Entrant, Kind, Plan, Step
from damr.models.nli.bridge_steps import bridge_steps
from damr.models.nli.folder import FORMAT
from damr.models.nli.matcher.settings import MatcherSettings, ReaderSettings
from damr.models.nli.matcher_steps import OWN_PARSER, matcher_steps, parser_key
from damr.models.nli.settings import BridgeSettings, CbowSettings
from damr.scoring.headlines import Headline, Metrics, count, figures, sets_of
from damr.settings import Settings

_Text = Annotated[str, StringConstraints(min_length=1)]


class Sections(Settings):
    nli_model: Literal["matcher", "bridge"] = "matcher"
    """Which makes models/nli. With "bridge", no matcher is trained."""
    matcher: MatcherSettings = MatcherSettings()
    matcher_reader: ReaderSettings = ReaderSettings()
    matcher_parser: _Text = "amr"
    """A ready model, a folder, or `OWN_PARSER`."""
    matcher_parser_for: dict[str, _Text] = Field(default_factory=dict)
    bridge_parser: str | None = None
    bridge_graphs: bool | _Text = False
    bridge: BridgeSettings = BridgeSettings()
    cbow: CbowSettings = CbowSettings()

    @model_validator(mode="before")
    @classmethod
    def _means_the_model_that_it_sets(cls, keys: Any) -> Any:
        """A preset that sets only the bridge must not lose it, nor start to download an encoder."""
        named = {str(key).partition("_")[0] for key in keys} if isinstance(keys, dict) else set()
        sets_bridge_alone = named & {"bridge", "cbow"} and "matcher" not in named
        return {"nli_model": "bridge"} | keys if sets_bridge_alone else keys


class NliKind(Kind):
    target = "nli"
    sections = Sections
    format = FORMAT
    load = "damr.api.nli:load_nli_model"

    def models(self, plan: Plan) -> dict[str, Entrant]:
        names = ["matcher"] * _has_matcher(plan) + ["bridge", "cbow"] * _has_parser(plan)
        corpora = plan["nli_corpora"].by_name
        return {f"{one}-{corpus}": Entrant(f"nli-{corpus}") for corpus in corpora for one in names}

    def steps(self, plan: Plan) -> Iterator[Step]:
        if _has_matcher(plan):
            yield from matcher_steps(plan, "models/nli")
        if _has_parser(plan):
            yield from bridge_steps(plan, "models/nli" + "-thesis" * _has_matcher(plan))

    def headlines(self, metrics: Metrics) -> Iterator[Headline]:
        for corpus, model, split, item in sets_of(metrics, "score_matcher", "score_nli"):
            trained = count(metrics.get(f"train_{model}-{corpus}", {}).get("train_pairs"))
            place, scores = (corpus, split, str(item["pairs"])), figures(item, "accuracy")
            yield Headline(f"NLI accuracy, {model}", *place, *scores, trained)

    def conflicts(self, plan: Plan) -> Iterator[Conflict]:
        corpora = plan["nli_corpora"].by_name
        for corpus in corpora:
            reads_own = not _has_matcher(plan) or plan[parser_key(plan, corpus)] == OWN_PARSER
            if reads_own and not _has_parser(plan):
                yield NEEDS_A_PARSER
        for corpus in plan["matcher_parser_for"]:
            if corpora and corpus not in corpora:
                problem = f"this preset has no such NLI corpus; {suggest(corpus, corpora)}"
                yield ("matcher_parser_for", corpus), problem
        if (parser := plan["bridge_parser"]) and parser not in plan.parsers:
            yield ("bridge_parser",), f"no such model; {suggest(parser, plan.parsers)}"


def _has_matcher(plan: Plan) -> bool:
    return bool(plan["nli_model"] == "matcher")


def _has_parser(plan: Plan) -> bool:
    return bool(plan["amr_corpora"].by_name)


KIND = NliKind()
