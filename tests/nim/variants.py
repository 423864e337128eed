VARIANTS = {"usual": ({}, {}), "short": ({"stones": 4}, {})}
