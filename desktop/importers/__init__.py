"""From a file, through positioned lines, to a resume."""
