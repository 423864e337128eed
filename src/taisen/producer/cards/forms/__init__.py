"""The keys of a pack as labelled fields, which the editor, the checks and the spreadsheets all follow."""
