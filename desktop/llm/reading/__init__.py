"""The reading models: encoders that judge meaning, run by ONNX Runtime in a process of their own."""
