"""Writes a small XLS file, which none of our libraries can do."""

import struct

_FREE, _END, _FAT = 0xFFFFFFFF, 0xFFFFFFFE, 0xFFFFFFFD
_SECTOR = 512
_SECTORS = 16
_FIRST_OWN_FORMAT = 164


def _record(kind, data=b""):
    return struct.pack("<HH", kind, len(data)) + data


def _text(text, length="H"):
    return struct.pack(f"<{length}B", len(text), 1) + text.encode("utf-16-le")


def _opening(kind):
    return _record(0x809, struct.pack("<4H2I", 0x600, kind, 0, 1997, 0, 0))


def xls(*rows):
    """A cell is a text, or a value with a number format, a built-in format's number or "bold".

    What follows a "^" in a text is raised.
    """
    looks, cells = [0], b""
    for row, values in enumerate(rows):
        for column, cell in enumerate(values):
            value, look = cell if isinstance(cell, tuple) else (cell, 0)
            looks += [look] * (look not in looks)
            place = struct.pack("<3H", row, column, looks.index(look))
            if isinstance(value, str) and "^" in value:
                raised = struct.pack("<3H", 1, value.index("^"), 2)
                cells += _record(0xD6, place + _text(value.replace("^", "")) + raised)
            elif isinstance(value, str):
                cells += _record(0x204, place + _text(value))
            else:
                cells += _record(0x203, place + struct.pack("<d", value))
    book = _opening(0x5)
    for font in ((400, 0), (700, 0), (400, 1)):  # Plain, bold and raised.
        book += _record(0x31, struct.pack("<5H4x", 200, 0, 0x7FFF, *font) + _text("Arial", "B"))
    styles = b""
    for own, look in enumerate(looks, _FIRST_OWN_FORMAT):
        number_format = 0 if look == "bold" else look
        if isinstance(number_format, str):
            book += _record(0x41E, struct.pack("<H", own) + _text(number_format))
            number_format = own
        styles += _record(0xE0, struct.pack("<3H14x", look == "bold", number_format, 0xFFF4))
    name = _text("Quiz", "B")
    start = len(book + styles) + 10 + len(name) + 4
    book += styles + _record(0x85, struct.pack("<I2x", start) + name) + _record(0xA)
    return _compound_file(book + _opening(0x10) + cells + _record(0xA))


def _entry(name, kind, child, start, size):
    encoded = f"{name}\0".encode("utf-16-le")
    links = (_FREE, _FREE, child)
    return struct.pack("<64sHBx3I36xIQ", encoded, len(encoded), kind, *links, start, size)


def _compound_file(stream):
    """A header, the table of sectors, the directory, and one stream padded past the small size."""
    size = _SECTOR * _SECTORS
    assert len(stream) <= size
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, _END, 0, _END, 0, 0
    )
    chain = [_FAT, _END, *range(3, _SECTORS + 2), _END]
    directory = _entry("Root Entry", 5, 1, _END, 0) + _entry("Workbook", 2, _FREE, 2, size)
    return (
        header.ljust(_SECTOR, b"\xff")
        + struct.pack(f"<{len(chain)}I", *chain).ljust(_SECTOR, b"\xff")
        + directory.ljust(_SECTOR, b"\0")
        + stream.ljust(size, b"\0")
    )
