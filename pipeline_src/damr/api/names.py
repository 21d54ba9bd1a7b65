"""All that `damr.api` offers."""

from damr.amr.answers.rows import Relation
from damr.amr.distributed.evidence import reweight
from damr.amr.distributed.types import RELATION, Candidate, Damr, Header
from damr.api.comparison import Comparison
from damr.api.corpora import align, check
from damr.api.documents import read_documents, split_documents
from damr.api.drawing import Drawing, draw
from damr.api.generation import Generation, Generator
from damr.api.graphs import construct, read_damrs, read_graphs, write_damrs
from damr.api.loading import load_model
from damr.api.model import Model, Parser, SpanModel
from damr.api.nli import NliModel, load_nli_model
from damr.api.parses import Parse, relations, relations_csv
from damr.api.roles import Argument, Predicate, RoleModel, Roles
from damr.api.scoring import best_mapping, compare, score
from damr.corpus.checking import Findings
from damr.errors import InputError
from damr.formats.penman.types import Attribute, Edge, Graph
from damr.formats.propositions.types import Proposition
from damr.models.generator.choice import Wording
from damr.scoring.bootstrap import PairedTest
from damr.scoring.counts import Counts
from damr.text.documents import Documents
from damr.text.excerpts import Excerpt
from damr.text.tokens import Token

__all__ = [
    "RELATION",
    "Argument",
    "Attribute",
    "Candidate",
    "Comparison",
    "Counts",
    "Damr",
    "Documents",
    "Drawing",
    "Edge",
    "Excerpt",
    "Findings",
    "Generation",
    "Generator",
    "Graph",
    "Header",
    "InputError",
    "Model",
    "NliModel",
    "PairedTest",
    "Parse",
    "Parser",
    "Predicate",
    "Proposition",
    "Relation",
    "RoleModel",
    "Roles",
    "SpanModel",
    "Token",
    "Wording",
    "align",
    "best_mapping",
    "check",
    "compare",
    "construct",
    "draw",
    "load_model",
    "load_nli_model",
    "read_damrs",
    "read_documents",
    "read_graphs",
    "relations",
    "relations_csv",
    "reweight",
    "score",
    "split_documents",
    "write_damrs",
]
