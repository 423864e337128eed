"""HTTP and WebSocket: who is asking, what they may ask, and the pages."""
