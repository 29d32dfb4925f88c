"""One reader for each file format: bytes in, positioned text or a finished resume out."""
