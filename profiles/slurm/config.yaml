# snakemake --profile profiles/slurm; see docs/scale.md. `runtime` is in minutes.
executor: slurm
jobs: 50
latency-wait: 60
default-resources:
  # slurm_account: yours
  # slurm_partition: yours
  mem_mb: 3000
  runtime: 30
# About 1.5 times the peak memory, and 3 times the time, that benchmarks/stage_peaks.py measured
# on the `public` preset. No job asks for less than 1,000 MB or 10 minutes.
set-resources:
  ingest_word_lists: &light {mem_mb: 1000, runtime: 10}
  ingest_amr: *light
  ingest_nli: *light
  ingest_srl: *light
  align: *light
  identify_spans: *light
  names: *light
  ingest_unlabelled: *light
  find_slots: *light
  gather_parser: *light
  construct: *light
  score_amr: *light
  convert_graphs: *light
  score_nli: *light
  study: *light
  vectors: {mem_mb: 2000, runtime: 10}
  train_sg: {mem_mb: 2000, runtime: 15}
  train_args: {mem_mb: 4200, runtime: 30}
  train_nargs: {mem_mb: 5200, runtime: 45}
  train_attr: {mem_mb: 2000, runtime: 15}
  train_cat: {mem_mb: 2000, runtime: 10}
  train_joint: {mem_mb: 6200, runtime: 150}
  label_text: {mem_mb: 2200, runtime: 45}
  dump_amr: {mem_mb: 1700, runtime: 10}
  parse_shard: {mem_mb: 2000, runtime: 15}
  dump_model: {mem_mb: 2000, runtime: 10}
  dump_nli: {mem_mb: 2200, runtime: 60}
  compress_nli: {mem_mb: 1300, runtime: 10}
  train_cbow: {mem_mb: 1700, runtime: 40}
  train_bridge: {mem_mb: 3000, runtime: 90}
  classify_cbow: {mem_mb: 1200, runtime: 10}
  classify_bridge: {mem_mb: 1200, runtime: 10}
  ingest_mrs: *light
  ceiling_mrs: *light
  train_tagger: {mem_mb: 2000, runtime: 10}
  train_transition: {mem_mb: 10000, runtime: 180}
  score_mrs: {mem_mb: 2800, runtime: 15}
  parse_transition_amr: *light
  # The memory of this one is a guess.
  train_srl: {mem_mb: 8000, runtime: 120}
