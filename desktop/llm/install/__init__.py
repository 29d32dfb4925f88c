"""Downloading a catalogue model and making it ready to run."""
