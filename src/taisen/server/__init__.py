"""The server: matches, players and the lobby, kept in a database and served over HTTP and WebSocket."""
