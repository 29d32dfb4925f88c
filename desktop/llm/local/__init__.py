"""A GGUF model run by llama.cpp in a process of its own."""
