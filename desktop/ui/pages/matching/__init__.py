"""The Match panel, the screening rules and the rankings."""
