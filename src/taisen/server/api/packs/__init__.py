"""The requests about players' packs and their pictures."""
