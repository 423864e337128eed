VARIANTS = {
    "original": ({}, {}),
    "even": ({"field": "islands", "lead": "swap", "pieces": 6}, {}),
    "one-screen": (
        {"field": "...\n.#.\n...", "pieces": 4, "hands": "free", "early_go": True, "clash": "elder"},
        {},
    ),
}
