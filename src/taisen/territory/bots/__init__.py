"""Territory's computer players."""
