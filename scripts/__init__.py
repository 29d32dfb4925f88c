"""Chores of maintaining the project. Each runs as `python -m scripts.NAME`."""
