# The corpora that params.yaml can name. docs/data.md explains the fields.
# A file with a `url` is downloaded, or read at `path` under $DAMR_DATA_MIRROR.
# A file with only `mirrored_as` has no pinned address. One with only a `path` is in this folder.

amr:
  sample:
    licence: that of this project
    credit: written for this project; model-labelled
    files:
      train: {path: data/sample-corpus/amr-train.txt}
      dev: {path: data/sample-corpus/amr-dev.txt}
      test: {path: data/sample-corpus/amr-test.txt}

  little-prince:
    licence: not stated
    credit: >-
      AMR Bank annotators at USC/ISI, LDC, SDL and the University of Colorado (Banarescu et al.
      2013); text by Antoine de Saint-Exupéry, translated by Katherine Woods; gold alignments
      (LEAMR) by Austin Blodgett and Nathan Schneider (2021)
    files:
      all:
        path: amr/little-prince/amr-bank-struct-v3.0.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/reference_amrs/amr-bank-struct-v3.0.txt
        sha256: e01d58ff8b5bf086056d14bcac47bca83de8f2cd3b8f47532864e6a64138fdc9
    split_by_id: {dev: [1, 145], test: [146, 288], train: [289, 1562]}
    leamr:
      dev:
        path: amr/leamr/leamr_dev.subgraph_alignments.gold.json
        url: https://raw.githubusercontent.com/ablodge/leamr/e1c2f8e4e46f22519e8ae4a9329359565dd5cbb2/data-release/alignments/leamr_dev.subgraph_alignments.gold.json
        sha256: 9e1ddded9f1a1bbac531704a606caf509913d16ea44861d54036707e5f88c142
        key_prefix: lpp_
        mirrored_as:
          path: amr/leamr/leamr_dev.subgraph_alignments.gold.lpp.json
          sha256: a80758dea91b6331b880ae9c51f441156ed1030b728c2323a7c6f83668674c36
      test:
        path: amr/leamr/leamr_test.subgraph_alignments.gold.json
        url: https://raw.githubusercontent.com/ablodge/leamr/e1c2f8e4e46f22519e8ae4a9329359565dd5cbb2/data-release/alignments/leamr_test.subgraph_alignments.gold.json
        sha256: f06b9db93fc11705ac1e1f53c10158702e2c0c84674bdae16dfdc4e469f867a6
        key_prefix: lpp_
        mirrored_as:
          path: amr/leamr/leamr_test.subgraph_alignments.gold.lpp.json
          sha256: 543122070034cd8ebde4e4a56eec781bd83c2579cb493174bcd4fa1d47aba008

  bio:
    licence: not stated
    credit: >-
      Bio AMR annotators at SDL and USC/ISI (Kevin Knight, Ulf Hermjakob, Daniel Marcu and
      colleagues); sentences from PubMed articles; automatic alignments by USC/ISI
    files:
      train:
        path: amr/bio/amr-release-training-bio.txt
        url: https://raw.githubusercontent.com/ReleasedBrainiac/GraphToSequenceNN/70861637088bc38054beeab44a5c478254b5da25/Datasets/Raw/AMR%20Bio/amr-release-training-bio.txt
        git_blob: 5072a72b9267d3ac9ce18fb076399e2f437a833f
        mirrored_as:
          path: amr/bio/bio-train-part.txt
          sha256: 64d57d3e6454edceaae626fc9a7acd3eac1e45bea68a29267178dac7261671ee
          part: true
      dev:
        path: amr/bio/amr-release-dev-bio.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/reference_amrs/amr-release-dev-bio.txt
        sha256: 979139d60ce736ab03f4a18f1ffbff30bc8779dd98f5eb429eead22d309c8d72
      test:
        path: amr/bio/amr-release-test-bio.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/reference_amrs/amr-release-test-bio.txt
        sha256: 8d1d70602a878e91956078c05cfbdcba98345518a7cc60f4e2b5ace86124c425
    aligned:
      train:
        path: amr/bio/alignment-release-training-bio.txt
        mirrored_as:
          path: amr/bio/bio-train-part-aligned.txt
          sha256: 2de5831f277b607fd4ee78755f26b685f1c2ce7dd0a8c2bb49530f30ef8911ef
          part: true
      dev:
        path: amr/bio/alignment-release-dev-bio.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/reference_amrs/alignment-release-dev-bio.txt
        sha256: 85e5430b4e662d520dab0e47b6b4502dce7acabe2c0384e122d1cd25e05411f4
      test:
        path: amr/bio/alignment-release-test-bio.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/reference_amrs/alignment-release-test-bio.txt
        sha256: 5b59dfb88d84eecd7979f68d1da25f90e74f83365bb5c0c66c96c27f0763287b

  qald9:
    licence: Apache-2.0
    credit: >-
      Young-Suk Lee, Ramón Fernandez Astudillo, Thanh Lam Hoang, Tahira Naseem, Radu Florian,
      Salim Roukos (IBM Research, 2022); questions from QALD-9
    files:
      train:
        path: amr/qald9/qald-9-amr-train.txt
        url: https://raw.githubusercontent.com/IBM/AMR-annotations/5f1f224f208ce0f2ed2c5487699cde5c5e2139ea/qald-9-amr/qald-9-amr-train.txt
        sha256: dcb39529b456e0b61d375ed2dd3e8ad3a17cee6306fc656bafb825251d9082a8
      test:
        path: amr/qald9/qald-9-amr-test.txt
        url: https://raw.githubusercontent.com/IBM/AMR-annotations/5f1f224f208ce0f2ed2c5487699cde5c5e2139ea/qald-9-amr/qald-9-amr-test.txt
        sha256: 2bbb9ad6fbda5afd538240465a6bede56f4edf36b1e8e218957de604102d76c8
    dev_every: 10

  # Spoken requests to a robot. It has no split, and serves whole as text that no model has seen.
  scout:
    licence: CC0-1.0
    credit: >-
      Claire Bonial, Stephanie Lukin, Lucia Donatelli, Mitchell Abrams, David Traum, Clare Voss and
      colleagues (US Army Research Laboratory)
    files:
      test:
        path: amr/scout/Standard-AMR-all.txt
        url: https://raw.githubusercontent.com/USArmyResearchLab/ARL-SCOUT/fce9bb423379cc399d2631029f1ad843d85477e0/data/AMR/Standard-AMR/Standard-AMR-all.txt
        sha256: 921c76c249f92eae6953d4309ed57f24c801620ae66942a6dc27d6ce1717254c

nli:
  sample:
    licence: that of this project
    credit: written for this project; model-labelled
    files:
      train: {path: data/sample-corpus/nli-train.jsonl}
      dev: {path: data/sample-corpus/nli-dev.jsonl}
      test: {path: data/sample-corpus/nli-test.jsonl}

  sick:
    licence: CC BY-NC-SA 3.0 (non-commercial)
    credit: >-
      Marelli, Menini, Baroni, Bentivogli, Bernardi, Zamparelli 2014 (University of Trento, FBK;
      SemEval-2014 Task 1)
    files:
      train:
        path: nli/sick/SICK_train.txt
        url: https://raw.githubusercontent.com/brmson/dataset-sts/e1d3375f5b3bc24f21aa4e46f96eb379e9fc1081/data/sts/sick2014/SICK_train.txt
        sha256: 266cf8047149bd1d68138dd30439f3122bff30069740ac6705bb6197d9f1b48e
      dev:
        path: nli/sick/SICK_trial.txt
        url: https://raw.githubusercontent.com/brmson/dataset-sts/e1d3375f5b3bc24f21aa4e46f96eb379e9fc1081/data/sts/sick2014/SICK_trial.txt
        sha256: 5a88cfb62f8c6bd2a3cce0f2421ba2cb8c2be5ab4a800f6f01e2c64aafb7db56
      test:
        path: nli/sick/SICK_test_annotated.txt
        url: https://raw.githubusercontent.com/brmson/dataset-sts/e1d3375f5b3bc24f21aa4e46f96eb379e9fc1081/data/sts/sick2014/SICK_test_annotated.txt
        sha256: 2b8aa806658d6fc23c6824c83776c2d4fee7556000817b5ec0f982861413b7d0

  snli:
    licence: CC BY-SA 4.0
    credit: Bowman, Angeli, Potts, Manning 2015 (Stanford NLP)
    files:
      train:
        path: nli/snli/snli_1.0_train.jsonl.gz
        url: https://raw.githubusercontent.com/uclnlp/inferbeddings/80492a7aebcdcac21e758514c8af403d77e8594a/data/snli/snli_1.0_train.jsonl.gz
        git_blob: ea0512f35250ba07b122146c3c55466379eeca81
        mirrored_as:
          path: nli/snli/snli-train-part.jsonl.gz
          sha256: dcb113d555f6a229f1dbe7233931820f5d12302be3f06c8295dc9f67761fc7d1
          part: true
      dev:
        path: nli/snli/snli_1.0_dev.jsonl.gz
        url: https://raw.githubusercontent.com/uclnlp/inferbeddings/80492a7aebcdcac21e758514c8af403d77e8594a/data/snli/snli_1.0_dev.jsonl.gz
        sha256: e5cfcc71b4846c40e06bae364a13312adeb434884e9a7cedf67037bdd212e39d
      test:
        path: nli/snli/snli_1.0_test.jsonl.gz
        url: https://raw.githubusercontent.com/uclnlp/inferbeddings/80492a7aebcdcac21e758514c8af403d77e8594a/data/snli/snli_1.0_test.jsonl.gz
        sha256: ef5f0721f18e6aafd80f0d67aa2ef9784277aa08ba6a582c03fc381367282ac5

  # The test labels are not public: the matched dev set is dev here, and the mismatched one test.
  mnli:
    skip_malformed: true  # one row of the mirror's part is far past the length limit
    licence: mostly the OANC licence; fiction under CC BY-SA 3.0, CC BY 3.0 or US public domain
    credit: Williams, Nangia, Bowman 2018 (New York University)
    files:
      train:
        path: nli/mnli/multinli_1.0_train.jsonl
        url: https://cims.nyu.edu/~sbowman/multinli/multinli_1.0.zip
        sha256: 049f507b9e36b1fcb756cfd5aeb3b7a0cfcb84bf023793652987f7e7e0957822
        zip_member: multinli_1.0/multinli_1.0_train.jsonl
        mirrored_as:
          path: nli/mnli/mnli-train-part.jsonl.gz
          sha256: 0686b1870e2e98237178712a00d4a9fa2935a68b4b0d98242b6aaec28b3c0fa5
          part: true
      dev:
        path: nli/mnli/multinli_1.0_dev_matched.jsonl
        url: https://cims.nyu.edu/~sbowman/multinli/multinli_1.0.zip
        sha256: 049f507b9e36b1fcb756cfd5aeb3b7a0cfcb84bf023793652987f7e7e0957822
        zip_member: multinli_1.0/multinli_1.0_dev_matched.jsonl
        mirrored_as:
          path: nli/mnli/mnli-dev-matched.jsonl.gz
          sha256: 050ea058590bab2e7319983e7087447dffc43d4545ff25c3fbdfa74e4a91ceae
      test:
        path: nli/mnli/multinli_1.0_dev_mismatched.jsonl
        url: https://cims.nyu.edu/~sbowman/multinli/multinli_1.0.zip
        sha256: 049f507b9e36b1fcb756cfd5aeb3b7a0cfcb84bf023793652987f7e7e0957822
        zip_member: multinli_1.0/multinli_1.0_dev_mismatched.jsonl
        mirrored_as:
          path: nli/mnli/mnli-dev-mismatched.jsonl.gz
          sha256: b1b068c379e6791cdab6babf88afa5f42aeb0dadad76787e49a3d49952b568b6

srl:
  sample:
    licence: that of this project
    credit: written for this project; model-labelled
    files:
      train: {path: data/sample-corpus/srl-train.conllu}
      dev: {path: data/sample-corpus/srl-dev.conllu}
      test: {path: data/sample-corpus/srl-test.conllu}

  ewt:
    licence: CC BY-SA 4.0, as UD English-EWT; the web texts remain with their authors
    credit: >-
      Universal Propositions (Akbik, Li and colleagues, IBM Research; English by Rademaker); PropBank
      (Palmer and colleagues); UD English-EWT (Silveira, Dozat, de Marneffe, Bowman, Connor, Bauer,
      Manning 2014)
    files:
      train:
        path: srl/en_ewt-up-train.conllu
        url: https://raw.githubusercontent.com/System-T/UniversalPropositions/e14e7adc7b13dd2691fd555f98e169125a50930f/UP_English-EWT/en_ewt-up-train.conllu
        git_blob: dd8eb16b1bda3787d600735f3b3ad50c4203865c
        mirrored_as:  # lacks 22 of the 12,543 sentences
          path: srl/en_ewt-up-train.conllu.gz
          sha256: b43655e5f2a2c5e25f0a4d5d2d51dc9238d6af5a92e260d9b62a9e4f31573167
          part: true
      dev:
        path: srl/en_ewt-up-dev.conllu
        url: https://raw.githubusercontent.com/System-T/UniversalPropositions/e14e7adc7b13dd2691fd555f98e169125a50930f/UP_English-EWT/en_ewt-up-dev.conllu
        sha256: 70588297850e6ce287d220dc1c24f4511268eb7c9000b9aa93ab9d2a56224c6a
      test:
        path: srl/en_ewt-up-test.conllu
        url: https://raw.githubusercontent.com/System-T/UniversalPropositions/e14e7adc7b13dd2691fd555f98e169125a50930f/UP_English-EWT/en_ewt-up-test.conllu
        sha256: f511b4b39cf9525945fbb89660757b401d339d2deee805a36c3b4fc9ea2cd8b7

word_lists:
  isi:
    licence: not stated
    credit: Ulf Hermjakob (USC/ISI)
    files:
      verbalizations:
        path: amr/lexicon/verbalization-list-v1.06.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/dictionaries/verbalization-list-v1.06.txt
        sha256: 32d01441d57cac2a0d79617a47fc11cc60d534f016a08ce67bdf4d67eef9e274
      verbs:
        path: amr/lexicon/morph-verbalization-v1.01.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/dictionaries/morph-verbalization-v1.01.txt
        sha256: 5c6c0489a11ee2bf4e002e97a223e6c8669151ebda2b5e6a937a8d91382bab29
      organisation_roles:
        path: amr/lexicon/have-org-role-91-roles-v1.06.txt
        url: https://raw.githubusercontent.com/danielhers/tupa/f2e659fd47347a42f983b27f065abd67ff5b5e07/tupa/constraints/resources/have-org-role-91-roles-v1.06.txt
        sha256: e4b8fe853407b07edaad2affcad1f5157bc4b30e3a38b5746f3057f926ad81e8
      relation_roles:
        path: amr/lexicon/have-rel-role-91-roles-v1.06.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/dictionaries/have-rel-role-91-roles-v1.06.txt
        sha256: 32f6938182e6fd9115bad258c660edb37a7e32b2d9f139a994cc8b1aec891400

  propbank:
    licence: not stated
    credit: >-
      PropBank (Martha Palmer and colleagues, University of Colorado); list published by USC/ISI
    files:
      frames:
        path: amr/lexicon/propbank-amr-frames-arg-descr.txt
        url: https://raw.githubusercontent.com/flipz357/AMR-World/e088f76b928661a6028632dc7b0a4a0c419ba08a/data/dictionaries/propbank-amr-frames-arg-descr.txt
        sha256: 7f447486e868d03a5b030ad0f1b8c6a4346a0c84013693602471f2d708f005dc

  countries:
    licence: ODbL-1.0 (share-alike)
    credit: Mohammed Le Doze and contributors
    files:
      countries:
        path: amr/lexicon/countries/countries.csv
        url: https://raw.githubusercontent.com/mledoze/countries/5e9f370050f83ad2ba4cb885f75d66114badf72c/dist/countries.csv
        sha256: a88af407ec37fdc7fa7652c08785aefd96f26a944b6653b942410d70ba29db2f
