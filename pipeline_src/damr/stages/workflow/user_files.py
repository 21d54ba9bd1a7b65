"""The local files that a preset names, as the dependencies of its stages."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from damr.corpus.catalogue import amr_dependencies, load_catalogue, nli_dependencies
from damr.errors import InputError
from damr.stages.workflow.mistakes import Location
from damr.stages.workflow.params import Params


@dataclass(frozen=True)
class UserFiles:
    amr: list[str]
    nli: dict[str, list[str]]
    glove: list[str]


def find_user_files(params: Params) -> UserFiles:
    """Paths are relative, so that dvc.yaml holds on another machine. Each one must exist."""

    def found(location: Location, paths: Callable[[], Iterable[str]]) -> list[str]:
        try:
            return list(dict.fromkeys(_relative(path) for path in paths()))
        except InputError as error:
            raise params.mistake(location, str(error)) from None

    catalogue = load_catalogue()
    amr, nli = params.sections["amr_corpora"], params.sections["nli_corpora"]
    glove = params.sections["vectors"].glove_file
    return UserFiles(
        amr=found(("amr_corpora",), partial(amr_dependencies, amr, catalogue)),
        nli={
            name: found(("nli_corpora", name), partial(nli_dependencies, nli, name, catalogue))
            for name in nli.by_name
        },
        glove=found(("vectors", "glove_file"), lambda: [glove] if glove else []),
    )


def _relative(path: str) -> str:
    if not Path(path).exists():
        raise InputError("no such file or folder", path)
    return os.path.relpath(path)
