from pathlib import Path

import pytest

from damr.errors import InputError
from damr.pipeline.config.jobs import JobGraph
from damr.pipeline.config.params import load_params
from damr.pipeline.config.trials import Trials
from damr.pipeline.config.user_files import find_user_files

ROOT = Path(__file__).parents[3]
AMR = "amr_corpora: [sample], unlabelled: {srl_corpora: [sample]}"


@pytest.fixture
def plan(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)

    def plan(keys):
        (tmp_path / "params.yaml").write_text(f"preset: p\npresets:\n  p: {{{keys}}}\n")
        params = load_params(path=tmp_path / "params.yaml")
        files = find_user_files(params)
        graph = JobGraph(params, files)
        return graph, Trials(params, files, graph)

    return plan


def by_name(graph):
    return {job.step.name: job for job in graph.needed()}


def trained(trials):
    return sorted(name[:-9] for name in trials.jobs if name.startswith("train_"))


def test_a_target_runs_only_what_its_kinds_need(plan):
    graph, _ = plan("amr_corpora: [sample], srl_corpora: [sample]")
    assert {job.step.rule for job in graph.needed("srl")} == {
        "ingest_srl",
        "vectors",
        "train_srl",
        "score_srl",
    }
    assert "data/p/models/srl-thesis" in graph.goals("srl")
    assert graph.goals("nli") == []


def test_propbanks_examples_are_read_only_with_a_weight_and_after_the_held_out_set(plan):
    graph, _ = plan("srl_corpora: [sample], srl: {propbank: 0.2}")
    assert {"ingest_propbank", "held_out"} < {job.step.rule for job in graph.needed("srl")}
    _, trials = plan("srl_corpora: [sample], studies: {s: [{model: srl, srl: {propbank: 1}}]}")
    assert any(name.startswith("ingest_propbank") for name in trials.jobs)


def test_every_input_is_made_by_a_job_or_lies_outside_the_presets_folder(plan):
    corpora = ", ".join(f"{kind}_corpora: [sample]" for kind in ("nli", "srl", "mrs", "pos"))
    graph, _ = plan(f"{AMR}, {corpora}, transition_amr: {{}}, variants: {{a: {{distilled: true}}}}")
    inputs = {path for job in graph.jobs for paths in job.inputs.values() for path in paths}
    made = {path for path in inputs if path.startswith("data/p/") and "/code/" not in path}
    assert made <= graph.makers.keys()


def test_a_training_and_its_trials_get_the_threads_of_their_section(plan):
    rows = "[{model: srl, seeds: [2]}, {model: srl, srl: {threads: 4}}]"
    graph, trials = plan(f"srl_corpora: [sample], srl: {{threads: 3}}, studies: {{s: {rows}}}")
    threads = {name: job.threads for name, job in by_name(graph).items() if job.threads > 1}
    assert threads == {"train_srl-srl": 3}
    assert sorted(job.threads for job in trials.jobs.values()) == [1, 1, 3, 4]


def test_a_job_that_runs_a_parser_depends_on_that_kinds_code_alone(plan):
    jobs = by_name(plan("amr_corpora: [sample], nli_corpora: [sample]")[0])
    assert jobs["dump_amr"].inputs["parser_code"] == ["data/p/code/graph-parser.txt"]
    assert jobs["dump_nli-sample"].inputs["parser_code"] == ["data/p/code/thesis_parser-parser.txt"]


def test_a_distilled_variant_learns_from_the_main_parser_under_every_seed(plan):
    study = "studies: {s: [{model: amr-fast, seeds: [2]}]}"
    graph, trials = plan(f"{AMR}, variants: {{fast: {{distilled: true}}}}, {study}")
    inputs = by_name(graph)["train_joint-amr-fast"].inputs
    assert inputs["taught"] + inputs["start"] == ["data/p/silver/amr.json", "data/p/networks/amr"]
    assert trained(trials) == ["train_joint-amr-fast"]


def test_a_row_may_give_a_model_a_teacher(plan):
    study = "studies: {s: [{model: amr, seeds: [2], joint: {teacher: big}}]}"
    _, trials = plan(f"{AMR}, variants: {{big: {{}}}}, {study}")
    assert trained(trials) == ["train_joint-amr"]
    assert ["data/p/silver/amr-big.json"] in [
        job.inputs.get("taught") for job in trials.jobs.values()
    ]


def test_a_row_is_checked_together_with_the_section_that_it_changes(plan):
    study = "studies: {s: [{model: amr, joint: {adapter_rank: 4}}]}"
    assert trained(plan(f"{AMR}, joint: {{tuned_layers: 1}}, {study}")[1]) == ["train_joint-amr"]
    with pytest.raises(InputError, match="needs `tuned_layers`"):
        plan(f"{AMR}, {study}")


def test_a_row_that_spells_out_the_usual_parser_needs_no_trial(plan):
    study = "studies: {s: [{model: bridge-sample, bridge_parser: amr-thesis}]}"
    assert not plan(f"{AMR}, nli_corpora: [sample], {study}")[1].jobs


def test_the_trainings_of_a_study_of_the_graph_share_one_parse_and_one_reading(plan):
    row = "model: matcher-sample, seeds: [1, 2, 3]"
    study = f"studies: {{s: [{{{row}, matcher: {{graph: false}}}}, {{{row}}}]}}"
    _, trials = plan(f"{AMR}, nli_corpora: [sample], matcher_parser: own, {study}")
    copied = sorted(name[:-9] for name in trials.jobs)
    assert copied == ["score_matcher-sample"] * 5 + ["train_matcher-sample"] * 5


def test_the_matcher_reads_a_ready_parser_so_that_a_preset_need_train_none(plan):
    jobs = by_name(plan("nli_corpora: [sample, sick], matcher_parser_for: {sick: amr-fast}")[0])
    assert [name for name in jobs if name.startswith("train_")] == [
        "train_matcher-sample",
        "train_matcher-sick",
    ]
    readers = ("dump_matcher-sample", "dump_matcher-sick", "pack_matcher")
    parsers = [Path(jobs[name].inputs["model"][0]).name for name in readers]
    assert parsers == ["amr", "amr-fast", "amr"]


@pytest.mark.parametrize(
    ("keys", "packed"),
    [
        ("bridge: {rows: 2}", {"pack_nli": "nli"}),
        ("nli_model: bridge", {"pack_nli": "nli"}),
        ("bridge: {}, matcher_parser: own", {"pack_nli": "nli-thesis", "pack_matcher": "nli"}),
    ],
)
def test_a_preset_that_sets_only_the_bridge_still_makes_it_its_nli_model(plan, keys, packed):
    jobs = by_name(plan(f"{AMR}, nli_corpora: [sample], {keys}")[0])
    packers = {"pack_nli", "pack_matcher"} & jobs.keys()
    assert {name: Path(jobs[name].outputs["model"]).name for name in packers} == packed
    assert ("fetch_reader" in jobs) == ("pack_matcher" in packed)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("nli_corpora: [sample], matcher_parser_for: {simple: amr}", "did you mean 'sample'"),
        ("nli_corpora: [sample], matcher_parser: amr-fist", "did you mean 'amr-fast'"),
        ("joint: {distilled: true}", "only one of `variants`"),
        ("variants: {a: {}, b: {distilled: true, teacher: a}}", "cannot go with `teacher`"),
        ("variants: {a: {}, b: {distilled: true, start_from: a}}", "cannot go with `teacher`"),
        ("variants: {a: {distilled: true, leave_out: [sample]}}", "would pass on a corpus"),
        ("variants: {a: {distilled: true}}, joint: {teacher: a}", "cannot have a teacher"),
        ("variants: {a: {distilled: true}}, joint: {start_from: a}", "must itself start afresh"),
        (
            "nli_corpora: [sample], studies: {s: [{model: bridge-sample, bridge_graphs: no.amr}]}",
            r"studies\.s\.0: no\.amr: no such file",
        ),
        (
            "nli_corpora: [sample], studies: {s: [{model: cbow-sample, bridge_parser: amr}]}",
            "has no effect",
        ),
    ],
)
def test_a_plan_that_cannot_run_is_refused(plan, keys, message):
    with pytest.raises(InputError, match=message):
        plan(f"{AMR}, {keys}")


def test_distilling_needs_text(plan):
    with pytest.raises(InputError, match="add `unlabelled`"):
        plan("amr_corpora: [sample], variants: {a: {distilled: true}}")
