"""Train the graph parser of EDS and DMRS further, now with its encoder."""

from dataclasses import replace

from damr.models.anchored.network import JointNetwork
from damr.models.job import Job
from damr.models.mrs.folder import NETWORK
from damr.models.mrs.settings import TuningSettings
from damr.models.mrs.training import prepare, teach
from damr.nn.device import seed_torch


def run(job: Job) -> None:
    settings, material = job.settings("graph_mrs_tuning", TuningSettings), prepare(job)
    seed_torch(job.seed)
    trained = JointNetwork.load(job.input("start") / NETWORK)
    shape = replace(trained.shape, dropout=settings.dropout)
    network = JointNetwork(shape, trained.encoder, material.tables.labels)
    network.load_state_dict(trained.state_dict())
    teach(job, network, material, settings, settings.share)
