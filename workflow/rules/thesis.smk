"""The five networks of the thesis parser."""

# The networks that read SG's output, with their priority: the slowest start first.
AFTER_SG = {"args": 2, "nargs": 2, "attr": 1, "cat": 1}
NETWORKS = ["sg", *AFTER_SG]


rule identify_spans:
    input:
        code=code("identify_spans"),
        base=BASE,
        aligned=rules.align.output.aligned,
        word_lists=rules.ingest_word_lists.output.word_lists,
    output:
        spans=directory(f"{DATA}/spans"),
    params:
        sections=["thesis_leave_out"],
    shell:
        STAGE


rule ceiling:
    input:
        code=code("ceiling"),
        spans=rules.identify_spans.output.spans,
        corpus=rules.ingest_amr.output.corpus,
    output:
        metrics=metrics("ceiling"),
    shell:
        STAGE


rule vectors:
    input:
        code=code("vectors"),
        base=BASE if THESIS else [],
        glove=USER_FILES.glove,
    output:
        vectors=directory(f"{DATA}/vectors"),
    params:
        sections=["vectors", "seed"],
    shell:
        STAGE


rule names:
    input:
        code=code("names"),
        base=BASE,
        spans=rules.identify_spans.output.spans,
    output:
        names=directory(f"{DATA}/names"),
    params:
        sections=["names", "device"],
    resources:
        gpu=GPU,
    shell:
        STAGE


FEATURES = {
    "spans": rules.identify_spans.output.spans,
    "names": rules.names.output.names,
    "vectors": rules.vectors.output.vectors,
    "base": BASE,
}


rule train_sg:
    input:
        **FEATURES,
        code=code("train_network"),
    output:
        network=directory(f"{DATA}/networks/sg"),
        metrics=metrics("train_sg"),
        curves=curves("train_sg"),
    params:
        sections=["sg", "seed", "device"],
        network="sg",
    resources:
        gpu=GPU,
    shell:
        STAGE


for network, urgency in AFTER_SG.items():

    rule:
        name:
            f"train_{network}"
        input:
            **FEATURES,
            code=code("train_network"),
            sg=rules.train_sg.output.network,
        output:
            network=directory(f"{DATA}/networks/{network}"),
            metrics=metrics(f"train_{network}"),
            curves=curves(f"train_{network}"),
        params:
            sections=[network, "sg_feature", "seed", "device"],
            network=network,
        resources:
            gpu=GPU,
        priority: urgency
        shell:
            STAGE


rule diagnose:
    input:
        code=code("diagnose"),
        parser=f"{DATA}/parsers/{THESIS}",
        spans=rules.identify_spans.output.spans,
        aligned=rules.align.output.aligned,
    output:
        confusions=f"{DATA}/confusions.json",
        metrics=metrics("diagnose"),
    params:
        sections=["construct", "device"],
    resources:
        gpu=GPU,
    shell:
        STAGE


THESIS_PARTS = FEATURES | {network: f"{DATA}/networks/{network}" for network in NETWORKS}
