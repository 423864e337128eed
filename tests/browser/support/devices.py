def _device(width, height, *, touch):
    return {
        "viewport": {"width": width, "height": height},
        "has_touch": touch,
        "is_mobile": touch,
        "locale": "en-GB",
    }


PHONE = _device(360, 550, touch=True)
SIDEWAYS = _device(740, 340, touch=True)
TABLET = _device(768, 1024, touch=True)
DESKTOP = _device(1280, 760, touch=False)
