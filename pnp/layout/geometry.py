"""A sheet's margin, and the size of its QR code. Printing and reading back share it."""

EDGE = 15.0


def result_qr_side(modules: int) -> float:
    """Modules stay large enough for a phone's camera."""
    return min(90, max(42, modules * 0.8))
