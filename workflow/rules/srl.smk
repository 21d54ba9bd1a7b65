"""Semantic role labelling: the thesis's network, and one on a pretrained encoder."""

LABELLERS = ["srl", "srl-thesis"] if PARAMS.sections["srl_corpora"].by_name else []
SRL_TRAININGS = expand("train_srl-{model}", model=LABELLERS)
SRL_METRICS = SRL_TRAININGS + expand("score_srl-{model}", model=LABELLERS)
SRL_METRICS += ["ingest_srl"] if LABELLERS else []


wildcard_constraints:
    labeller="srl|srl-thesis",


rule srl:
    input:
        [metrics(job) for job in SRL_METRICS],


rule ingest_srl:
    input:
        code=code("ingest_srl"),
        catalogue=CATALOGUE,
        files=USER_FILES.srl,
    output:
        corpus=f"{DATA}/corpus/srl.parquet",
        metrics=metrics("ingest_srl"),
    params:
        sections=["srl_corpora"],
    shell:
        STAGE


rule train_srl:
    input:
        code=code("train_srl"),
        corpus=rules.ingest_srl.output.corpus,
        vectors=lambda wildcards: [] if wildcards.labeller == "srl" else [f"{DATA}/vectors"],
    output:
        model=directory(f"{DATA}/models/{{labeller}}"),
        metrics=metrics("train_srl-{labeller}"),
        curves=curves("train_srl-{labeller}"),
    params:
        sections=lambda wildcards: [wildcards.labeller.replace("-", "_"), "seed", "device"],
    resources:
        gpu=GPU,
    shell:
        STAGE


rule score_srl:
    input:
        code=code("score_srl"),
        model=rules.train_srl.output.model,
        corpus=rules.ingest_srl.output.corpus,
    output:
        metrics=metrics("score_srl-{labeller}"),
        labelled=directory(f"{DATA}/labelled/{{labeller}}"),
        outcomes=outcomes("{labeller}"),
    params:
        sections=["score", "device"],
    resources:
        gpu=GPU,
    shell:
        STAGE
