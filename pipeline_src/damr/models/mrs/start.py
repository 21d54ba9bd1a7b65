"""A network for EDS and DMRS that starts from what one for AMR has learnt."""

from dataclasses import replace
from pathlib import Path

import torch

from damr.errors import InputError
from damr.models.anchored.network import LABELLED_LAYERS, JointNetwork
from damr.models.anchored.shape import Labels
from damr.models.parsers.folder import open_model


@torch.no_grad()
def borrowed(model: Path, labels: Labels, dropout: float) -> JointNetwork:
    """It has the parser's size, encoder, adapters and heads, but for the layers with labels."""
    folder = open_model(model)[0] / "network"
    if not folder.is_dir():
        raise InputError("only a joint parser has a network to start from", model)
    trained = JointNetwork.load(folder)
    network = JointNetwork(replace(trained.shape, dropout=dropout), trained.encoder, labels)
    for heads, lent in zip(network.heads, trained.heads, strict=True):
        for name, weights in lent.named_parameters():
            if name.rpartition(".")[0] not in LABELLED_LAYERS:
                heads.get_parameter(name).copy_(weights)
    return network
