"""Language models, embeddings and their downloads."""
