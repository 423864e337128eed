"""Self-play that trains the bots’ network."""
