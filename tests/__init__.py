"""A regular package, so that it comes before the `tests` that Pgx installs for the benchmarks."""
