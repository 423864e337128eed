"""What one running node keeps in memory: rooms, presence and workers."""
