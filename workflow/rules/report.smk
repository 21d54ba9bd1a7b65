"""What a whole run leaves for the reader."""


rule report:
    input:
        code=code("report"),
        metrics=[metrics(job) for job in AMR_METRICS + NLI_METRICS],
        curves=[curves(job) for job in AMR_TRAININGS + NLI_TRAININGS],
    output:
        metrics=f"{REPORTS}/metrics.json",
    params:
        # All of them: new settings get their MLflow run even where no metric moves.
        sections=list(PARAMS.sections),
    shell:
        STAGE
