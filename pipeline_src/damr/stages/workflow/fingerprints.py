"""One small file for each stage module, which changes exactly when the code that it runs does.

Stages depend on these, not on the source files, whose place differs from one install to the next.
"""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import damr
from damr.store.atomic import write_text

PACKAGE = Path(damr.__file__).parent


def fingerprint_folder(preset: str) -> Path:
    return Path("data", preset, "code")


def write_fingerprints(folder: Path, package: Path = PACKAGE) -> None:
    """List, for each stage, the files that it imports, directly or not, with their checksums."""
    imports = cache(lambda source: set(_files_used_by(source, package)))
    texts = {}
    for stage in (package / "stages").glob("[!_]*.py"):
        used, waiting = set(), {stage}
        while waiting:
            used |= waiting
            waiting = {file for source in waiting for file in imports(source)} - used
        texts[folder / f"{stage.stem}.txt"] = "".join(
            f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.relative_to(package)}\n"
            for file in sorted(used)
        )
    for path in set(folder.glob("*.txt")) - set(texts):
        path.unlink()
    for path, text in texts.items():
        if not path.exists() or path.read_bytes() != text.encode():
            write_text(path, text)


def _files_used_by(source: Path, package: Path) -> Iterator[Path]:
    """The package's modules that `source` imports anywhere, and tables beside it that it names."""
    if source.suffix != ".py":
        return
    tables = {file.name for file in source.parent.iterdir() if file.suffix not in ("", ".py")}
    for node in ast.walk(ast.parse(source.read_bytes(), source)):
        if isinstance(node, ast.Constant) and node.value in tables:
            yield source.with_name(str(node.value))
        for module in _imported(node, source, package):
            file = module.with_suffix(".py")
            if file.is_relative_to(package) and file.is_file():
                yield file


def _imported(node: ast.AST, source: Path, package: Path) -> list[Path]:
    if isinstance(node, ast.Import):
        return [package.parent.joinpath(*alias.name.split(".")) for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        root = source.parents[node.level - 1] if node.level else package.parent
        module = root.joinpath(*(node.module or "").split("."))
        return [module, *(module / alias.name for alias in node.names)]
    return []
