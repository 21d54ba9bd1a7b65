"""The graph parser of EDS and DMRS."""

from collections.abc import Iterator

from damr.formats.mrs.types import FORMALISMS
from damr.models import inputs
from damr.models.contract import Conflict, Entrant, Given, Kind, Plan, Step, Training
from damr.models.mrs.folder import FORMAT
from damr.models.mrs.settings import MrsSettings
from damr.models.parsers.edm import edm_headlines, edm_step
from damr.scoring.headlines import Headline, Metrics
from damr.settings import Settings

_NETWORK = "networks/graph-mrs"
_TAKEN_FROM_A_START = ("encoder", "encoder_layers", "int8", "hidden", "layers", "members")


class Sections(Settings):
    graph_mrs: MrsSettings | None = None


class MrsKind(Kind):
    target = "mrs"
    sections = Sections
    format = FORMAT
    load = "damr.api.model:load_mrs_model"
    compact = "damr.models.mrs.shipping:compact"
    ready = FORMALISMS

    def made_from(self, ready: str) -> str:
        return f"graph-{ready}"

    def models(self, plan: Plan) -> dict[str, Entrant]:
        return {f"graph-{one}": Entrant(one) for one in FORMALISMS} if plan["graph_mrs"] else {}

    def conflicts(self, plan: Plan) -> Iterator[Conflict]:
        if plan["graph_mrs"] and not plan["mrs_corpora"].by_name:
            yield ("mrs_corpora",), "name a corpus: `graph_mrs` learns from treebanks of MRS"
        if (settings := plan["graph_mrs"]) and settings.start_from:
            for key in _TAKEN_FROM_A_START:
                if getattr(settings, key) != MrsSettings.model_fields[key].default:
                    yield ("graph_mrs", key), "`start_from` decides this: leave one of the two out"

    def steps(self, plan: Plan) -> Iterator[Step]:
        yield Step("ceiling_graph_mrs", inputs={"corpus": inputs.MRS}, metrics=True, priority=1)
        yield Training(
            "train_graph_mrs",
            inputs={"corpus": inputs.MRS, "start": Given("graph_mrs.start_from", is_model=True)},
            outputs={"network": _NETWORK},
            sections=["graph_mrs"],
            priority=2,
        )
        for model in self.models(plan):
            yield Step(
                "pack_graph_mrs",
                model,
                inputs={"network": _NETWORK},
                outputs={"model": "models/{}"},
            )
            yield edm_step("score_graph_mrs", model)

    def headlines(self, metrics: Metrics) -> Iterator[Headline]:
        return edm_headlines(metrics, "score_graph_mrs", lambda _: "train_graph_mrs")


KIND = MrsKind()
