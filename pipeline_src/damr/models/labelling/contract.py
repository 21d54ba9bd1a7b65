"""The steps of a kind that labels semantic roles."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path

from damr.models import inputs
from damr.models.contract import OUTCOMES, Entrant, Input, Kind, Plan, Scoring, Step, Training
from damr.models.labelling.folder import FORMAT, mark_of
from damr.scoring.headlines import Headline, Metrics, ScoredSet, count, figures, sets_of


class LabellerKind(Kind):
    """It has one section, and the modules `train_<section>` and `score_<section>`."""

    target = "srl"
    format = FORMAT

    marks: Sequence[str]
    """What the description of its folders may have under `kind`."""

    @abstractmethod
    def further_inputs(self, plan: Plan) -> dict[str, Input]:
        """What its training reads beside the corpus."""

    def models(self, plan: Plan) -> dict[str, Entrant]:
        names = self.sections.model_fields if plan["srl_corpora"].by_name else ()
        return {name.replace("_", "-"): Entrant("srl") for name in names}

    def steps(self, plan: Plan) -> Iterator[Step]:
        (model,), (section,) = self.models(plan), self.sections.model_fields
        yield Training(
            "train_srl",
            model,
            module=f"train_{section}",
            inputs={"corpus": inputs.SRL, **self.further_inputs(plan)},
            outputs={"model": "models/{}"},
            sections=[section],
        )
        yield Scoring(
            "score_srl",
            model,
            module=f"score_{section}",
            inputs={"model": "models/{}", "corpus": inputs.SRL},
            outputs={"labelled": "labelled/{}", "outcomes": OUTCOMES},
            sections=["device"],
        )

    def headlines(self, metrics: Metrics) -> Iterator[Headline]:
        for model, corpus, split, item in role_scores(metrics):
            if split == "test" or model == "srl":
                trained = metrics.get(f"train_srl-{model.partition(',')[0]}", {}).get("predicates")
                place, scores = (corpus, split), figures(item["labelled"], "f1")
                size = str(item["sentences"])
                yield Headline(f"Role F1, {model}", *place, size, *scores, count(trained))

    def owns(self, folder: Path) -> bool:
        return mark_of(folder) in self.marks


def role_scores(metrics: Metrics) -> Iterator[ScoredSet]:
    """A labeller's scores from words alone come as those of another model."""
    for model, corpus, split, item in sets_of(metrics, "score_srl"):
        yield model, corpus, split, item
        if "from_words" in item:
            yield f"{model}, words alone", corpus, split, item["from_words"]
