"""The joint parser and its variants, each of which may learn from a teacher."""

TEACHING_CHAIN = {
    name
    for model, section in JOINT.items()
    if (teacher := PARAMS.section(section).teacher)
    for name in (model, f"amr-{teacher}")
}


rule find_slots:
    input:
        code=code("find_slots"),
        base=BASE,
        aligned=rules.align.output.aligned,
        word_lists=rules.ingest_word_lists.output.word_lists,
    output:
        slots=directory(f"{DATA}/slots"),
    priority: 3
    shell:
        STAGE


def teachers_labels(wildcards):
    teacher = PARAMS.section(JOINT[wildcards.model]).teacher
    return [f"{DATA}/silver/amr-{teacher}.json"] if teacher else []


rule train_joint:
    input:
        code=code("train_joint"),
        base=BASE,
        slots=rules.find_slots.output.slots,
        silver=teachers_labels,
    output:
        network=directory(f"{DATA}/networks/{{model}}"),
        metrics=metrics("train_joint-{model}"),
        curves=curves("train_joint-{model}"),
    params:
        sections=lambda wildcards: [JOINT[wildcards.model], "seed", "device"],
        section=lambda wildcards: JOINT[wildcards.model],
    resources:
        gpu=GPU,
    # A teacher, then its student, is the longest chain of a run.
    priority: lambda wildcards: 4 if wildcards.model in TEACHING_CHAIN else 0
    shell:
        STAGE


rule ingest_unlabelled:
    input:
        code=code("ingest_unlabelled"),
        catalogue=CATALOGUE,
        files=USER_FILES.unlabelled,
        corpus=rules.ingest_amr.output.corpus,
    output:
        text=f"{DATA}/corpus/unlabelled.json",
    params:
        sections=["unlabelled"],
    priority: 3
    shell:
        STAGE


rule label_text:
    input:
        code=code("label_text"),
        teacher=rules.train_joint.output.network,
        text=rules.ingest_unlabelled.output.text,
    output:
        silver=f"{DATA}/silver/{{model}}.json",
    params:
        sections=["device"],
    resources:
        gpu=GPU,
    priority: 4
    shell:
        STAGE
