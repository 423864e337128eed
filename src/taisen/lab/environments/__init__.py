"""Offers the games to learners: as environments of other libraries, and as seats for trained policies."""
