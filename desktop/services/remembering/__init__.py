"""The parts of the memory service: recording, learning, indexing and recalling."""
