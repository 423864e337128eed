"""What differs between the two databases: SQLite files, and PostgreSQL servers."""
