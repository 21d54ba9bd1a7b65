"""What the kinds that parse to EDS and DMRS declare alike."""

from collections.abc import Callable, Iterator

from damr.models import inputs
from damr.models.contract import OUTCOMES, Given, Scoring, Step
from damr.scoring.headlines import Headline, Metrics, count, figures, sets_of


def edm_step(rule: str, model: str) -> Step:
    """For a module that calls `score_by_edm`."""
    sources = {"catalogue": inputs.CATALOGUE, "files": Given("mrs_corpora")}
    return Scoring(
        rule,
        model,
        inputs={**sources, "model": "models/{}", "corpus": inputs.MRS},
        outputs={"parsed": "parsed-{}", "outcomes": OUTCOMES},
        sections=["mrs_corpora", "device"],
    )


def edm_headlines(
    metrics: Metrics, rule: str, training: Callable[[str], str]
) -> Iterator[Headline]:
    """Of the jobs of an `edm_step`. `training` names the job that trained a model."""
    for model, corpus, split, item in sets_of(metrics, rule):
        trained = count(metrics.get(training(model), {}).get("graphs"))
        # A treebank's items that cannot be converted have no gold graph to be scored against.
        scored, left_out = item["sentences"], item.get("unconverted")
        size = f"{scored} of {scored + left_out}" if left_out else str(scored)
        yield Headline(f"EDM, {model}", corpus, split, size, *figures(item["edm"], "f1"), trained)
