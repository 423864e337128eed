"""Connects Territory to the command line, learners, reports, lessons and the workshop."""
