"""The Suggestions tab: the tools, the run, its cards and its questions."""
