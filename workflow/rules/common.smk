"""What every rule uses: the preset's folders, and the command that runs a job."""

import os
import subprocess
import sys

from damr.stages.report import SUMMARY_FOLLOWS
from damr.stages.workflow.fingerprints import fingerprint_folder
from damr.stages.workflow.params import load_params
from damr.stages.workflow.pipeline_files import pipeline_file
from damr.stages.workflow.user_files import find_user_files

WORKFLOW_COMMAND = [sys.executable, "-m", "damr.stages.workflow"]


def workflow_command(*arguments):
    if subprocess.run([*WORKFLOW_COMMAND, *arguments]).returncode:
        sys.exit(1)  # it has said why


CHOSEN = [str(config["preset"])] if "preset" in config else []
if workflow.is_main_process and not config.get("export"):
    workflow_command("sync", *CHOSEN)
    os.environ[SUMMARY_FOLLOWS] = "1"

PARAMS = load_params(*CHOSEN)
USER_FILES = find_user_files(PARAMS)
PRESET = PARAMS.preset
DATA = f"data/{PRESET}"
REPORTS = f"reports/{PRESET}"
CATALOGUE = "data/sources.yaml"


def code(module):
    """Names the module under damr/stages/ that a rule runs, and depends on all that it imports."""
    return str(fingerprint_folder(PRESET) / f"{module}.txt")


def metrics(job):
    return f"{REPORTS}/stages/{job}.json"


def curves(job):
    return f"{REPORTS}/curves/{job}.json"


class ForceOption:
    """Keeps DVC from restoring what -F, -f or -R ask to redo; known only after the rules are read."""

    def __str__(self):
        asked = workflow.dag_settings
        return "--force" if asked.forceall or asked.forcetargets or asked.forcerun else ""


FORCE = ForceOption()
PIPELINE_FILE = pipeline_file(PRESET, PARAMS.file_preset)
STAGE = "{WORKFLOW_COMMAND:q} reproduce {PIPELINE_FILE} {output[0]:q} {FORCE}"


wildcard_constraints:
    corpus=r"[\w-]+",
