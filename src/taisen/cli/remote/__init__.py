"""The client behind `taisen connect`, which plays a bot on a server."""
