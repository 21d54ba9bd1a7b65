"""The labeller of semantic roles on a pretrained encoder. It also finds predicates."""

from collections.abc import Iterator

from damr.models import inputs
from damr.models.contract import Input, Plan, Step
from damr.models.labelling.contract import LabellerKind
from damr.models.roles.settings import HEADS_ONLY_MARK, MARK, SrlSettings
from damr.settings import Settings

_PROPBANK = "corpus/propbank.json"


class Sections(Settings):
    srl: SrlSettings = SrlSettings()


class RolesKind(LabellerKind):
    sections = Sections
    marks = (MARK, HEADS_ONLY_MARK)
    load = "damr.api.roles:load_labeller"
    compact = "damr.models.roles.storage:compact"
    ready = ("srl",)

    def further_inputs(self, plan: Plan) -> dict[str, Input]:
        return {"propbank": [_PROPBANK] if plan["srl"].propbank else []}

    def steps(self, plan: Plan) -> Iterator[Step]:
        if plan["srl"].propbank:
            yield Step(
                "ingest_propbank",
                inputs={"catalogue": inputs.CATALOGUE, "held_out": inputs.HELD_OUT},
                outputs={"propbank": _PROPBANK},
                metrics=True,
            )
        yield from super().steps(plan)


KIND = RolesKind()
