"""Looking over an imported resume beside its original."""
