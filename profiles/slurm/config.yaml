# snakemake --profile profiles/slurm; see docs/scale.md. `runtime` is in minutes.
executor: slurm
jobs: 50
latency-wait: 60
default-resources:
  # slurm_account: yours
  # slurm_partition: yours
  mem_mb: 3000
  runtime: 30
set-resources:
  align: {mem_mb: 1500, runtime: 15}
