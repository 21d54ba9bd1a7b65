"""The catalogue of sources, downloads, and ingestion to Parquet."""
