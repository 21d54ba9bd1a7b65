"""The mistakes in a preset that take several keys to see."""

from collections.abc import Iterator, Mapping

from damr.errors import suggest
from damr.models.contract import NEEDS_A_PARSER, Conflict, Entrant, Plan
from damr.models.registry import KINDS
from damr.pipeline.config.studies import StudyRow, varied


def conflicts(
    plan: Plan, entrants: Mapping[str, Entrant], studies: Mapping[str, list[StudyRow]]
) -> Iterator[Conflict]:
    """Those of the kinds, of the preset as a whole, and of the `studies` that are to run."""
    if not (plan.starts_afresh or plan["amr_corpora"].by_name):
        yield NEEDS_A_PARSER
    yield from _of_kinds(plan)
    if not (entrants or plan["parse"]):
        yield (
            ("amr_corpora",),
            "name a corpus here, in `nli_corpora`, in `srl_corpora` or in `mrs_corpora`",
        )
    if plan["parse"] and not (plan["parse"].model or plan.parsers):
        yield ("parse",), "give the path of a `model`: this preset makes no AMR parser"
    for name in plan["run_studies"] or ():
        if name not in plan["studies"]:
            yield ("run_studies",), f"no study {name!r}; {suggest(name, plan['studies'])}"
    for name, rows in studies.items():
        for at, row in enumerate(rows):
            if row.title in (earlier.title for earlier in rows[:at]):
                yield ("studies", name, at), "an earlier row has this `name`, or these settings"
            for key, problem in _of_row(plan, entrants, row):
                yield ("studies", name, at, key), problem


def _of_kinds(plan: Plan) -> Iterator[Conflict]:
    for kind in KINDS.values():
        yield from kind.conflicts(plan)


def _of_row(
    plan: Plan, entrants: Mapping[str, Entrant], row: StudyRow
) -> Iterator[tuple[str, str]]:
    if row.model not in entrants:
        yield "model", f"this preset has no such model; {suggest(row.model, entrants)}"
        return
    if len(set(row.seeds)) < len(row.seeds):
        yield "seeds", "a seed is listed twice"
    changes = row.changes_for(entrants[row.model])
    for key, (section, change) in zip(row.changes, changes.items(), strict=True):
        try:
            changed = varied(plan, {section: change})
        except ValueError as error:
            yield key, str(error)
        else:
            yield from ((key, problem) for _, problem in _of_kinds(changed))
