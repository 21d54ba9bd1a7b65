"""What runs the stages: params.yaml, the join of Snakemake to DVC, and MLflow tracking."""
