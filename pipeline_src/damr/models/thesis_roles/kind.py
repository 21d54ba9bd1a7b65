"""The thesis's labeller of semantic roles. It needs trees and marked predicates."""

from damr.models import inputs
from damr.models.contract import Input, Plan
from damr.models.labelling.contract import LabellerKind
from damr.models.thesis_roles.settings import MARK, ThesisSrlSettings
from damr.settings import Settings


class Sections(Settings):
    srl_thesis: ThesisSrlSettings = ThesisSrlSettings()


class ThesisRolesKind(LabellerKind):
    sections = Sections
    marks = (MARK,)
    load = "damr.api.roles:load_thesis_labeller"

    def further_inputs(self, plan: Plan) -> dict[str, Input]:
        return {"vectors": inputs.VECTORS}


KIND = ThesisRolesKind()
