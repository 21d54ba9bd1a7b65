"""params.yaml: its schema, and the view of it that one preset has."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, StringConstraints, ValidationError, model_validator
from pydantic_core import to_jsonable_python
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from damr.align.settings import AlignSettings
from damr.amr.joint.settings import JointSettings
from damr.amr.settings import NameSettings, NetworkSettings, SgFeature, SgSettings
from damr.construct.settings import ConstructSettings
from damr.corpus.settings import AmrCorpora, TrainedCorpora, UnlabelledText, WordListSettings
from damr.errors import InputError
from damr.mrs.types import FORMALISMS
from damr.nli.settings import BridgeSettings, CbowSettings
from damr.nn.settings import VectorSettings
from damr.report.settings import NeighbourSettings
from damr.scoring.settings import ScoreSettings
from damr.settings import Settings
from damr.srl.settings import SrlSettings, ThesisSrlSettings
from damr.stages.workflow.mistakes import (
    Location,
    explain,
    line_of,
    suggest,
    truths_taken_as_numbers,
)
from damr.stages.workflow.studies import BridgeGraphs, Seed, StudyRow, changed
from damr.text.files import read_lines
from damr.text.shards import ParseSettings
from damr.transition.settings import TransitionSettings

PARAMS_PATH = Path("params.yaml")

_DEVICES = ("auto", "cpu", "cuda")
_NLI_MODELS = ("bridge", "cbow")
_SRL_MODELS = ("srl", "srl-thesis")


def _known_device(name: str) -> str:
    if name not in _DEVICES and not (name.startswith("cuda:") and name[5:].isdecimal()):
        hint = suggest("cuda" if name.lower() == "gpu" else name, _DEVICES)
        raise ValueError(f"{name!r} is not a device; {hint}")
    return name


LocalPath = Annotated[str, StringConstraints(min_length=1)] | None


class Evaluation(Settings):
    """What to score in place of training a parser."""

    model: LocalPath = None
    damr: LocalPath = None

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if self.model_fields_set and not (self.model or self.damr):
            raise ValueError("give the path of a `model` or of a `damr` file")
        return self


Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][\w-]*$")]


class Preset(Settings):
    amr_corpora: AmrCorpora = AmrCorpora()
    nli_corpora: TrainedCorpora = TrainedCorpora()
    srl_corpora: TrainedCorpora = TrainedCorpora()
    mrs_corpora: TrainedCorpora = TrainedCorpora()
    pos_corpora: TrainedCorpora = TrainedCorpora()
    word_lists: WordListSettings = WordListSettings()
    align: AlignSettings = AlignSettings()
    joint: JointSettings = JointSettings()
    variants: dict[Name, JointSettings] = Field(default_factory=dict)
    unlabelled: UnlabelledText = UnlabelledText()
    vectors: VectorSettings = VectorSettings()
    names: NameSettings = NameSettings()
    sg: SgSettings = SgSettings()
    args: NetworkSettings = NetworkSettings()
    nargs: NetworkSettings = NetworkSettings()
    attr: NetworkSettings = NetworkSettings()
    cat: NetworkSettings = NetworkSettings()
    sg_feature: SgFeature = "raw"
    thesis_leave_out: tuple[str, ...] = ()
    bridge_parser: str | None = None
    bridge_graphs: BridgeGraphs = False
    bridge: BridgeSettings = BridgeSettings()
    cbow: CbowSettings = CbowSettings()
    srl: SrlSettings = SrlSettings()
    srl_thesis: ThesisSrlSettings = ThesisSrlSettings()
    eds: TransitionSettings = TransitionSettings()
    dmrs: TransitionSettings = TransitionSettings()
    transition_amr: TransitionSettings | None = None
    studies: dict[Name, Annotated[list[StudyRow], Field(min_length=1)]] = Field(
        default_factory=dict
    )
    run_studies: tuple[str, ...] | None = None
    neighbours: NeighbourSettings = NeighbourSettings()
    name_table: LocalPath = None
    fine_tune: LocalPath = None
    evaluate: Evaluation = Evaluation()
    parse: ParseSettings | None = None

    @model_validator(mode="after")
    def _one_source_of_parses(self) -> Self:
        if sum(map(bool, (self.fine_tune, self.evaluate.model, self.evaluate.damr))) > 1:
            raise ValueError("give only one of `fine_tune`, `evaluate.model` and `evaluate.damr`")
        for key in ("nli_corpora", "srl_corpora", "mrs_corpora"):
            if (self.evaluate.model or self.evaluate.damr) and getattr(self, key).by_name:
                raise ValueError(f"`evaluate` trains nothing, so it cannot go with `{key}`")
        if self.evaluate.damr and self.name_table:
            raise ValueError("`name_table` needs a model, so it cannot go with `evaluate.damr`")
        return self

    @property
    def starts_afresh(self) -> bool:
        return not (self.fine_tune or self.evaluate.model or self.evaluate.damr)

    @property
    def models(self) -> list[str]:
        """The folders under models/ that hold an AMR parser."""
        others = ["thesis", *self.variants] if self.starts_afresh else []
        has_none = self.evaluate.damr or not self.amr_corpora.by_name
        return [] if has_none else ["amr", *(f"amr-{name}" for name in others)]

    @property
    def chosen_studies(self) -> dict[str, list[StudyRow]]:
        names = self.studies if self.run_studies is None else self.run_studies
        return {name: self.studies[name] for name in names if name in self.studies}

    def conflicts(self) -> Iterator[tuple[Location, str]]:
        """Mistakes that take several keys to see."""
        if not self.amr_corpora.by_name:
            if (
                self.nli_corpora.by_name
                or self.variants
                or self.transition_amr
                or not self.starts_afresh
            ):
                yield ("amr_corpora",), "name a corpus: this preset needs an AMR parser"
            elif not (self.srl_corpora.by_name or self.mrs_corpora.by_name or self.parse):
                yield ("amr_corpora",), "name a corpus here, in `srl_corpora` or in `mrs_corpora`"
        if self.parse and not (self.parse.model or self.models):
            yield ("parse",), "give the path of a `model`: this preset makes no AMR parser"
        yield from self._own_conflicts()
        for name in self.run_studies or ():
            if name not in self.studies:
                yield ("run_studies",), f"no study {name!r}; {suggest(name, self.studies)}"
        for name, rows in self.chosen_studies.items():
            for at, row in enumerate(rows):
                if row.title in (earlier.title for earlier in rows[:at]):
                    yield ("studies", name, at), "an earlier row has this `name`, or these settings"
                for place, problem in self._row_conflicts(row):
                    yield ("studies", name, at, *place), problem

    def _row_conflicts(self, row: StudyRow) -> Iterator[tuple[Location, str]]:
        corpora = self.nli_corpora.by_name
        models = ["amr"] if self.evaluate.damr else self.models  # the name it is scored under
        models += [f"{kind}-{name}" for name in corpora for kind in _NLI_MODELS]
        models += _SRL_MODELS if self.srl_corpora.by_name else ()
        models += FORMALISMS if self.mrs_corpora.by_name else ()
        models += ["transition-amr"] if self.transition_amr else ()
        if row.model not in models:
            yield ("model",), f"this preset has no such model; {suggest(row.model, models)}"
            return
        if len(set(row.seeds)) < len(row.seeds):
            yield ("seeds",), "a seed is listed twice"
        for key, change in row.changes.items():
            if key == "joint" and "teacher" in change:
                yield (key, "teacher"), "a row cannot change it: compare two `variants` instead"
            elif key != "construct":
                yield from self._change_conflicts(row, key)

    def _change_conflicts(self, row: StudyRow, key: str) -> Iterator[tuple[Location, str]]:
        name, _, variant = row.section_of(key).partition(".")
        try:
            value = changed(
                self.variants[variant] if variant else getattr(self, name), row.changes[key]
            )
        except ValueError as error:
            yield (key,), str(error)
            return
        varied = self.model_copy(
            update={name: self.variants | {variant: value} if variant else value}
        )
        yield from (((key,), problem) for _, problem in varied._own_conflicts())

    def _own_conflicts(self) -> Iterator[tuple[Location, str]]:
        for key in ("variants", "transition_amr"):
            if getattr(self, key) and not self.starts_afresh:
                yield (key,), "cannot go with `fine_tune` or `evaluate`"
        taken = ["thesis"]
        for name in self.variants:
            if name.lower() in taken:  # some file systems ignore letter case
                yield ("variants", name), f"models/amr-{name} is taken: choose another name"
            taken.append(name.lower())
        if self.joint.leave_out and not self.starts_afresh:
            yield ("joint", "leave_out"), "cannot go with `fine_tune` or `evaluate`"
        if self.bridge_parser and self.bridge_parser not in self.models:
            yield ("bridge_parser",), f"no such model; {suggest(self.bridge_parser, self.models)}"
        recipes: dict[Location, JointSettings] = {("joint",): self.joint}
        recipes |= {("variants", name): recipe for name, recipe in self.variants.items()}
        corpora = self.amr_corpora.by_name
        for name in self.thesis_leave_out:
            if name not in corpora:
                yield ("thesis_leave_out",), f"no corpus {name!r}; {suggest(name, corpora)}"
        for place, recipe in recipes.items():
            for name in recipe.leave_out:
                if name not in corpora:
                    yield (*place, "leave_out"), f"no corpus {name!r}; {suggest(name, corpora)}"
            if recipe.teacher and (problem := self._teacher_problem(recipe)):
                yield (*place, "teacher"), problem

    def _teacher_problem(self, student: JointSettings) -> str | None:
        if not (teacher := self.variants.get(student.teacher or "")):
            return f"{student.teacher!r} is not one of `variants`"
        if teacher.teacher:
            return "a teacher cannot have a teacher"
        if not set(student.leave_out) <= set(teacher.leave_out):
            return "it would pass on a corpus that its student leaves out"
        return None if self.unlabelled.is_given else "it needs text to label: add `unlabelled`"


class ParamsFile(Settings):
    preset: str
    seed: Seed = 1
    device: Annotated[str, AfterValidator(_known_device)] = "auto"
    construct_: ConstructSettings = Field(default=ConstructSettings(), alias="construct")
    score: ScoreSettings = ScoreSettings()
    presets: dict[Name, Preset]


@dataclass(frozen=True)
class Params:
    """The settings of a run. `preset` may be another than `file_preset`, which the file names."""

    preset: str
    file_preset: str
    sections: dict[str, Any]
    written: Any
    models: list[str]
    studies: dict[str, list[StudyRow]]
    """Those that are to run."""

    def section(self, key: str) -> Any:
        """A key such as `variants.large` picks one entry of a section."""
        name, _, entry = key.partition(".")
        return self.sections[name][entry] if entry else self.sections[name]

    def dvc_key(self, section: str) -> str | None:
        """Where DVC finds a section; None for one that is left to its defaults."""
        name = section.partition(".")[0]
        if name not in Preset.model_fields:
            return section if section in self.written else None
        is_written = name in self.written["presets"][self.preset]
        return f"presets.{self.preset}.{section}" if is_written else None

    def mistake(self, location: Location, message: str) -> InputError:
        """An error about a key of this preset."""
        full = ("presets", self.preset, *location)
        key = ".".join(map(str, full))
        return InputError(f"{key}: {message}", PARAMS_PATH, line_of(self.written, full))


def load_params(preset: str | None = None, path: Path = PARAMS_PATH) -> Params:
    written = _read_yaml(path)
    plain = to_jsonable_python(written, fallback=str)
    try:
        file = ParamsFile.model_validate(plain)
    except ValidationError as error:
        location, message = explain(error, ParamsFile)
        raise InputError(message, path, line_of(written, location)) from None
    for location in truths_taken_as_numbers(plain, file.model_dump(by_alias=True)):
        message = f"{'.'.join(map(str, location))}: must be a number, not true or false"
        raise InputError(message, path, line_of(written, location))
    for name, keys in written["presets"].items():
        inner = [
            ("presets", name, key, entry)
            for key in ("variants", "studies")
            for entry in keys.get(key, ())
        ]
        for place in (("presets", name), *inner):
            if not isinstance(place[-1], str):
                raise InputError(
                    f"put the name {place[-1]} in quotes", path, line_of(written, place)
                )
    for name, line in ((file.preset, line_of(written, ("preset",))), (preset, None)):
        if name is not None and name not in file.presets:
            raise InputError(f"no preset {name!r}; {suggest(name, file.presets)}", path, line)
    chosen = preset or file.preset
    shared = {
        field.alias or name: getattr(file, name)
        for name, field in ParamsFile.model_fields.items()
        if name not in ("preset", "presets")
    }
    settings = file.presets[chosen]
    params = Params(
        chosen,
        file.preset,
        shared | dict(settings),
        written,
        settings.models,
        settings.chosen_studies,
    )
    for location, message in settings.conflicts():
        raise params.mistake(location, message)
    return params


def _read_yaml(path: Path) -> Any:
    """Read with DVC's own parser: to PyYAML, `1e-3` is text and a repeated key is no mistake."""
    try:
        written = YAML().load("\n".join(read_lines(path)))
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        problem = (error.problem or error.context).split(" with value")[0]
        raise InputError(f"not valid YAML: {problem}", path, mark.line + 1) from None
    except (YAMLError, ValueError) as error:
        raise InputError(f"not valid YAML: {error}", path) from None
    if not isinstance(written, dict):
        raise InputError("expected keys with values, such as `preset: sample`", path)
    return written
