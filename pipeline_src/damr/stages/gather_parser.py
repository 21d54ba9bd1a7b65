"""Put the five networks and their tables in one folder, without the construct settings."""

import shutil

from damr.stages.job import Job
from damr.store.atomic import atomic_directory


def run(job: Job) -> None:
    parts = {
        "tables": job.input("spans") / "tables",
        "features": job.input("names") / "features",
        **{name: job.input(name) for name in ("vectors", "sg", "args", "nargs", "attr", "cat")},
    }
    with atomic_directory(job.output("parser")) as folder:
        for name, source in parts.items():
            shutil.copytree(source, folder / name, ignore=shutil.ignore_patterns(".*"))
