"""What Territory gives the command line, learners, reports and lessons."""
