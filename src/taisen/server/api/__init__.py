"""The HTTP API and the match socket."""
