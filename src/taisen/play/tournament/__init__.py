"""Swiss and round-robin tournaments: their entries, pairings, rounds and standings."""
