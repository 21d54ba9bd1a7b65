"""The DAMR bridge and CBOW Projected: building, saving and loading them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from torch import nn

from damr.amr.distributed.types import Damr
from damr.errors import InputError
from damr.models.nli.classifier import Classifier
from damr.models.nli.compression import CompressedDamr, compress
from damr.models.nli.features import BridgeFeatures, LabelSets, WordFeatures
from damr.models.nli.networks import BridgeEncoder, CbowEncoder, GraphEncoder, PairNetwork, WithCbow
from damr.models.nli.settings import BridgeSettings, CbowSettings
from damr.nn.device import choose_device
from damr.nn.vectors import WordVectors
from damr.nn.weights import load_weights, save_weights
from damr.store.versions import Format

BRIDGE_FORMAT = Format("NLI bridge", 1)
CBOW_FORMAT = Format("CBOW network", 1)
_DESCRIPTION = "network.json"


@dataclass(frozen=True)
class Bridge(Classifier[CompressedDamr]):
    features: BridgeFeatures

    @classmethod
    def build(
        cls, settings: BridgeSettings, label_sets: LabelSets, vectors: WordVectors, device: str
    ) -> Self:
        """An untrained one, for the DAMRs of a parser with these labels."""
        features = BridgeFeatures(settings.label, settings.rows, label_sets, vectors)
        kind = GraphEncoder if settings.encoder == "graph" else BridgeEncoder
        encoder: nn.Module = kind(features.width, settings.hidden, settings.rows)
        if settings.with_cbow:
            encoder = WithCbow(encoder, vectors.width, settings.hidden)
        network = PairNetwork(encoder, settings.hidden * (1 + settings.with_cbow), settings)
        return cls(network.to(choose_device(device)), features, settings)

    def prepare(self, damr: Damr) -> CompressedDamr:
        """What `classify` takes. The DAMR of a parser with other labels is an InputError."""
        if LabelSets.of(damr.header) != self.features.label_sets:
            raise InputError("this bridge was trained on the DAMRs of a parser with other labels")
        return compress(damr)

    def save(self, folder: Path) -> None:
        """Everything but the word vectors, which several networks share."""
        label_sets = self.features.label_sets._asdict()
        settings = self.settings.model_dump(exclude={"threads"}) | {"features": self.features.label}
        content = {"settings": settings, "label_sets": label_sets}
        BRIDGE_FORMAT.write_json(folder / _DESCRIPTION, content)
        save_weights(self.network, folder)

    @classmethod
    def load(cls, folder: Path, vectors: WordVectors, device: str) -> Self:
        """`vectors` must be those that it was trained with."""
        content = BRIDGE_FORMAT.read_json(folder / _DESCRIPTION)
        try:
            settings = BridgeSettings(**content["settings"])
            sets = LabelSets(*(tuple(content["label_sets"][name]) for name in LabelSets._fields))
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"damaged description: {error}", folder / _DESCRIPTION) from error
        bridge = cls.build(settings, sets, vectors, device)
        load_weights(bridge.network, folder)
        return bridge


@dataclass(frozen=True)
class Cbow(Classifier[list[str]]):
    features: WordFeatures

    @classmethod
    def build(cls, settings: CbowSettings, vectors: WordVectors, device: str) -> Self:
        """An untrained one."""
        network = PairNetwork(
            CbowEncoder(vectors.width, settings.hidden), settings.hidden, settings
        )
        return cls(network.to(choose_device(device)), WordFeatures(vectors), settings)

    def prepare(self, text: str) -> list[str]:
        """What `classify` takes."""
        return self.features.prepare(text)

    def save(self, folder: Path) -> None:
        """Everything but the word vectors, which several networks share."""
        CBOW_FORMAT.write_json(
            folder / _DESCRIPTION, {"settings": self.settings.model_dump(exclude={"threads"})}
        )
        save_weights(self.network, folder)

    @classmethod
    def load(cls, folder: Path, vectors: WordVectors, device: str) -> Self:
        """`vectors` must be those that it was trained with."""
        content = CBOW_FORMAT.read_json(folder / _DESCRIPTION)
        try:
            settings = CbowSettings(**content["settings"])
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"damaged description: {error}", folder / _DESCRIPTION) from error
        cbow = cls.build(settings, vectors, device)
        load_weights(cbow.network, folder)
        return cbow
