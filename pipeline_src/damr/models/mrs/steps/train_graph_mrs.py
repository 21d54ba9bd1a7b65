"""Count the tables of the graph parser of EDS and DMRS, and train its network."""

from damr.models.anchored.network import JointNetwork
from damr.models.job import Job
from damr.models.mrs.settings import MrsSettings
from damr.models.mrs.start import borrowed
from damr.models.mrs.training import prepare, teach
from damr.nn.device import seed_torch
from damr.nn.encoder import Encoder


def run(job: Job) -> None:
    settings, material = job.settings("graph_mrs", MrsSettings), prepare(job)
    seed_torch(job.seed)
    if settings.start_from:
        network = borrowed(job.input("start"), material.tables.labels, settings.dropout)
    else:
        encoder = Encoder.pretrained(settings.encoder, settings.encoder_layers)
        network = JointNetwork(settings.shape, encoder, material.tables.labels)
    teach(job, network, material, settings)
