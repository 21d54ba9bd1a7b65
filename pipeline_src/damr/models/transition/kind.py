"""The transition parser of Buys and Blunsom: for EDS and DMRS, and on request for AMR."""

from collections.abc import Iterator

from damr.formats.mrs.types import FORMALISMS
from damr.models import inputs
from damr.models.contract import (
    NEEDS_A_FRESH_START,
    NEEDS_A_PARSER,
    Conflict,
    Entrant,
    Given,
    Kind,
    Plan,
    Prediction,
    Step,
    Training,
)
from damr.models.parsers.contract import TASK, smatch_step
from damr.models.parsers.edm import edm_headlines, edm_step
from damr.models.transition.folder import FORMAT
from damr.models.transition.settings import TransitionSettings
from damr.scoring.headlines import Headline, Metrics
from damr.settings import Settings

_AMR = "transition-amr"
_TAGGER = "networks/tagger"


class Sections(Settings):
    eds: TransitionSettings = TransitionSettings()
    dmrs: TransitionSettings = TransitionSettings()
    transition_amr: TransitionSettings | None = None


class TransitionKind(Kind):
    target = "mrs"
    sections = Sections
    format = FORMAT
    load = "damr.api.model:load_transition_model"

    def models(self, plan: Plan) -> dict[str, Entrant]:
        names: tuple[str, ...] = FORMALISMS if plan["mrs_corpora"].by_name else ()
        models = {name: Entrant(name) for name in names}
        return models | {_AMR: Entrant(TASK)} if plan["transition_amr"] else models

    def steps(self, plan: Plan) -> Iterator[Step]:
        if has_tagger := bool(plan["pos_corpora"].by_name):
            yield Training(
                "train_tagger",
                inputs={"catalogue": inputs.CATALOGUE, "files": Given("pos_corpora")},
                outputs={"tagger": _TAGGER},
                sections=["pos_corpora"],
            )
        if plan["mrs_corpora"].by_name:
            yield Step("ceiling_mrs", inputs={"corpus": inputs.MRS}, metrics=True, priority=1)
        for model in self.models(plan):
            yield Training(
                "train_transition",
                model,
                inputs={
                    "corpus": inputs.ALIGNED if model == _AMR else inputs.MRS,
                    "tagger": [_TAGGER] if has_tagger else [],
                    "vectors": inputs.VECTORS,
                },
                outputs={"model": "models/{}"},
                sections=[model.replace("-", "_")],
            )
            yield from _amr_steps() if model == _AMR else [edm_step("score_mrs", model)]

    def headlines(self, metrics: Metrics) -> Iterator[Headline]:
        return edm_headlines(metrics, "score_mrs", "train_transition-{}".format)

    def conflicts(self, plan: Plan) -> Iterator[Conflict]:
        if plan["transition_amr"] and not plan["amr_corpora"].by_name:
            yield NEEDS_A_PARSER
        if plan["transition_amr"] and not plan.starts_afresh:
            yield ("transition_amr",), NEEDS_A_FRESH_START


def _amr_steps() -> Iterator[Step]:
    yield Prediction(
        "parse_transition_amr",
        inputs={"model": f"models/{_AMR}", "corpus": inputs.AMR},
        outputs={"parsed": f"parsed-{_AMR}"},
    )
    yield smatch_step(_AMR, inputs.AMR)


KIND = TransitionKind()
