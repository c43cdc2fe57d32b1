"""Superscripts and subscripts as characters, so that 10⁶ never reads as 106 in plain text."""

_LEVEL = "0123456789+-−"
_TABLES = {
    "super": str.maketrans(_LEVEL, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻"),
    "sub": str.maketrans(_LEVEL, "₀₁₂₃₄₅₆₇₈₉₊₋₋"),
}
_BACK = {shifted: level for table in _TABLES.values() for level, shifted in table.items()}


def shifted(text: str, shift: str) -> str:
    """`shift` starts with "super" or "sub", or is anything else for none. Letters stay level."""
    table = next((table for name, table in _TABLES.items() if shift.startswith(name)), None)
    return text.translate(table) if table else text


def levelled(text: str) -> str:
    return text.translate(_BACK)
