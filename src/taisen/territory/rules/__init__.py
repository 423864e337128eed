"""Fields, options and what follows from them before any piece is placed."""
