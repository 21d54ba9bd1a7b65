"""A trained network with room for the labels of a further corpus."""

from dataclasses import replace

import torch

from damr.amr.distributed.types import Header
from damr.models.anchored.network import JointNetwork
from damr.models.graph.tables import JointTables


@torch.no_grad()
def grown(
    trained: JointNetwork, header: Header, tables: JointTables, dropout: float
) -> JointNetwork:
    """From one that had the labels of `header`. New ones come last in each set of `tables`.

    It keeps its encoder and size.
    """
    network = JointNetwork(replace(trained.shape, dropout=dropout), trained.encoder, tables.labels)
    for name, weights in trained.named_parameters():
        network.get_parameter(name)[tuple(map(slice, weights.shape))] = weights
    args, all_args = len(header.args), len(tables.header.args)
    for heads, old in zip(network.heads, trained.heads, strict=True):
        roles = heads.relater.role.parameters(), old.relater.role.parameters()
        for mine, theirs in zip(*roles, strict=True):
            mine[all_args:][: len(header.nargs)] = theirs[args:]
            mine[args:all_args] = 0
    return network
