"""Commands for those who work on Taisen."""
