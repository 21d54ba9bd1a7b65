"""The studies of params.yaml. Their jobs are copies of the rules above, under changed settings."""

STUDY_OUTCOMES = PLANNER.plan(workflow.rules)
STUDY_METRICS = [f"study-{name}" for name in STUDY_OUTCOMES]

for name, trial in PLANNER.trials.items():

    rule:
        name:
            name
        input:
            **trial.inputs | {"code": trial.inputs["code"][0]},
        output:
            **trial.files,
            **{label: directory(path) for label, path in trial.folders.items()},
        params:
            # Given as text, the braces of JSON would be taken for wildcards.
            **{key: (lambda _, value=value: value) for key, value in trial.params.items()},
        shell:
            STAGE

    workflow.get_rule(name).resources.update(trial.resources)


rule study:
    input:
        code=code("study"),
        outcomes=lambda wildcards: STUDY_OUTCOMES[wildcards.study],
    output:
        metrics=metrics("study-{study}"),
    params:
        sections=lambda wildcards: [f"studies.{wildcards.study}", "score"],
    shell:
        STAGE


rule studies:
    input:
        [metrics(job) for job in STUDY_METRICS],
