"""Fields, options, symmetries and views: everything that needs no growth."""
