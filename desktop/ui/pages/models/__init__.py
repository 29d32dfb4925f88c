"""The Models tab of Settings."""
