"""What Producer gives the command line, learners, reports and lessons."""
