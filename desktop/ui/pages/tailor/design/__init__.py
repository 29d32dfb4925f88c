"""How the open draft looks."""
