"""A pack as a spreadsheet, with a row for each card."""
