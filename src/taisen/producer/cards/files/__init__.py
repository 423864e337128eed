"""The files that hold a pack: TOML, a spreadsheet, and a bundle with pictures."""
