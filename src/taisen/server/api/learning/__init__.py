"""The routes of puzzles and of the study board."""
