"""The truth guard: whether a rewrite claims only what its original does. It needs no model."""
