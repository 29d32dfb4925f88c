"""One small class per use case, shared by the window and the command line."""
