"""A student on another encoder, which starts from its teacher's heads."""

from dataclasses import replace
from pathlib import Path

import torch

from damr.models.anchored.network import JointNetwork
from damr.models.graph.settings import JointSettings
from damr.models.graph.tables import JointTables
from damr.nn.encoder import Encoder

_READ_THE_ENCODER = ("mix", "word.weight", "relater.attention.weight")


@torch.no_grad()
def student_of(teacher: Path, tables: JointTables, settings: JointSettings) -> JointNetwork:
    """A network of the teacher's size, in which only what reads the encoder is yet to be learnt."""
    trained = JointNetwork.load(teacher / "network")
    shape = replace(trained.shape, dropout=settings.dropout, int8=settings.int8)
    encoder = Encoder.pretrained(settings.encoder, settings.encoder_layers)
    student = JointNetwork(shape, encoder, tables.labels)
    for heads, lent in zip(student.heads, trained.heads, strict=True):
        for name, weights in lent.named_parameters():
            if name not in _READ_THE_ENCODER:
                heads.get_parameter(name).copy_(weights)
        # The other columns read a word's features, which both networks are given.
        heads.word.weight[:, encoder.width :] = lent.word.weight[:, trained.encoder.width :]
    return student
