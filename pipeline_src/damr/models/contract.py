"""What a kind of model declares. The schema, the rules, studies and the API are read off this.

A kind is a folder beside this file. Its `kind.py` has `KIND`, and imports no PyTorch. Its `steps/`
has a module with a `run(job)` for each step.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from damr.scoring.headlines import Headline, Metrics
from damr.settings import Settings
from damr.store.versions import Format

Conflict = tuple[tuple[str | int, ...], str]
"""The path of a key within a preset, and what is wrong with its value."""

NEEDS_A_PARSER: Conflict = ("amr_corpora",), "name a corpus: this preset needs an AMR parser"
NEEDS_A_FRESH_START = "cannot go with `fine_tune` or `evaluate`"

OUTCOMES = "outcomes/{}.json"
"""The output in which a study finds a model's result on each item; see `write_outcomes`."""


class Given(NamedTuple):
    """The files that the user names under a dotted key of the preset: corpora, or paths."""

    key: str
    is_model: bool = False
    """The value is an AMR parser's model folder, or the name of a ready one."""


Input = str | Given | Sequence[str | Given]
"""A string is the output of another step. `job.inputs` of an empty list is empty."""


@dataclass(frozen=True)
class Step:
    """One job. Its paths lie in the preset's folder; one with no suffix is a folder.

    Steps may share a `rule` if they differ in `subject`, such as a model or a corpus. That stands
    for `{}` in their paths, and the job is named `<rule>-<subject>`.
    """

    rule: str
    subject: str = ""
    _: KW_ONLY
    inputs: Mapping[str, Input]
    outputs: Mapping[str, str] = field(default_factory=dict)
    sections: Sequence[str] = ()
    """The keys of params.yaml that it reads."""
    arguments: Mapping[str, str] = field(default_factory=dict)
    """They reach the module in `job.wildcards`."""
    metrics: bool = False
    """Whether it calls `job.write_metrics`."""
    module: str = ""
    """The name of the module that it runs, if that is not the rule's."""
    borrows: Sequence[str] = ()
    """The inputs that keep the preset's seed, when a study tries others."""
    chosen_by: Sequence[str] = ()
    """The keys that it does not read, but that decided its inputs. A study may change these too."""
    priority: int = 0

    always_reads: ClassVar[tuple[str, ...]] = ()

    @property
    def name(self) -> str:
        """In DVC, in metrics.json and in MLflow."""
        return f"{self.rule}-{self.subject}" if self.subject else self.rule

    @property
    def all_sections(self) -> list[str]:
        """With those that every step of its class reads."""
        return [*self.sections, *self.always_reads]

    @property
    def sources(self) -> list[str | Given]:
        """All its inputs, whatever their label."""
        return [source for label in self.inputs for source in self.sources_of(label)]

    def sources_of(self, label: str) -> list[str | Given]:
        """One input as a list, with the subject filled in."""
        given = self.inputs[label]
        listed = [given] if isinstance(given, str | Given) else given
        return [one if isinstance(one, Given) else self.filled(one) for one in listed]

    def filled(self, path: str) -> str:
        """With the subject in place of `{}`."""
        return path.replace("{}", self.subject)


@dataclass(frozen=True, kw_only=True)
class Training(Step):
    """It gets checkpoints, an MLflow run, and the `threads` of its first section.

    Its curves are what it gives to `job.on_epoch`: `train_loss`, and a `dev_<measure>`.
    """

    metrics: bool = True
    always_reads = ("seed", "device")


@dataclass(frozen=True, kw_only=True)
class Prediction(Step):
    """It runs a network, so it gets a GPU where there is one."""

    always_reads = ("device",)


@dataclass(frozen=True, kw_only=True)
class Scoring(Step):
    """Add "device" to its `sections` if it also predicts."""

    metrics: bool = True
    always_reads = ("score",)


class Entrant(NamedTuple):
    """A model that a preset makes, and that a study can score."""

    task: str
    """A study compares only the models of one task."""
    sections: Mapping[str, str] = {}
    """For a key that a study's row changes, the one that this model reads in its place."""


@dataclass(frozen=True)
class Plan:
    """What a preset asks for. `plan["seed"]` is the validated value of a key of params.yaml."""

    sections: Mapping[str, Any]
    base_kind: str | None = None
    """The kind of the model to fine-tune or to evaluate."""
    inherited: Collection[str] = ()
    """The sections in which that model has fixed some values."""
    parsers: Mapping[str, str] = field(default_factory=dict)
    """The kind of each model that writes DAMRs. Still empty for `Kind.models`."""
    silver: Sequence[str] = ()
    """Those of `joint_corpora` that a parser wrote. Known only to `Kind.steps`."""

    def __getitem__(self, key: str) -> Any:
        """A key such as `variants.large` picks one entry of a section."""
        name, _, entry = key.partition(".")
        return self.sections[name][entry] if entry else self.sections[name]

    @property
    def evaluates(self) -> bool:
        """Whether it scores a given model or given DAMRs, and trains nothing."""
        return bool(self["evaluate"].model or self["evaluate"].damr)

    @property
    def starts_afresh(self) -> bool:
        """Whether it neither fine-tunes nor evaluates."""
        return not (self["fine_tune"] or self.evaluates)

    def trains_parser(self, kind: str) -> bool:
        """Whether it trains an AMR parser of this kind, from nothing or from the base."""
        is_wanted = self.starts_afresh or (self.base_kind == kind and not self.evaluates)
        return is_wanted and bool(self["amr_corpora"].by_name)


class Kind(ABC):
    """A kind of model. Code that needs PyTorch is named as "module:function", to load when used."""

    target: str
    """The Snakemake target that runs its steps. Kinds may share one."""
    sections: type[Settings]
    """Its fields become keys of a preset, and of a study's row."""
    format: Format
    """What its model folders are sealed with."""
    load: str
    """`(folder, device=name)` gives what `api.load_model` returns."""
    ready: Collection[str] = ()
    """The names under which `make ready` packs its models, to ship with damr."""
    compact: str | None = None
    """`(folder, destination)` writes and seals the small form in which a ready model ships."""

    @property
    def name(self) -> str:
        """That of its folder."""
        return type(self).__module__.split(".")[-2]

    def made_from(self, ready: str) -> str:
        """The model of the `public` preset that is packed under one of the names of `ready`."""
        return ready

    @abstractmethod
    def models(self, plan: Plan) -> Mapping[str, Entrant]:
        """By name, what it makes under this plan. With none, it is asked for no steps."""

    @abstractmethod
    def steps(self, plan: Plan) -> Iterable[Step]:
        """A step runs if it has metrics or writes under models/, or if such a step needs it."""

    def conflicts(self, plan: Plan) -> Iterable[Conflict]:
        """The mistakes that take several keys to see."""
        return ()

    def headlines(self, metrics: Metrics) -> Iterable[Headline]:
        """Its rows in the table of scores. `metrics` may lack any of its jobs."""
        return ()

    def owns(self, folder: Path) -> bool:
        """For kinds that share a format, whether a model folder of that format is this one's."""
        return True
