"""ICU's own answers, through its C interface, to hold the engine's against."""
import ctypes
import ctypes.util
import itertools

LIBRARY = ctypes.util.find_library("icuuc")
LINE = 2


def function(name, result, *arguments):
    found = getattr(ctypes.CDLL(LIBRARY), f"{name}_{LIBRARY.rpartition('.')[2]}")
    found.restype, found.argtypes = result, arguments
    return found


open_iterator = function("ubrk_open", ctypes.c_void_p, ctypes.c_int, ctypes.c_char_p, ctypes.c_char_p,
                         ctypes.c_int32, ctypes.POINTER(ctypes.c_int))
next_break = function("ubrk_next", ctypes.c_int32, ctypes.c_void_p)
close_iterator = function("ubrk_close", None, ctypes.c_void_p)


def line_breaks(text, locale):
    """The indexes of the characters before which a line may break, and the text's length."""
    units, status = text.encode("utf-16-le"), ctypes.c_int()
    iterator = open_iterator(LINE, locale.encode(), units, len(units) // 2, status)
    assert status.value <= 0
    ends = itertools.accumulate(1 + (character > "\uffff") for character in text)
    index_of = {end: index for index, end in enumerate(ends, 1)}
    breaks = [index_of[unit] for unit in iter(lambda: next_break(iterator), -1)]
    close_iterator(iterator)
    return breaks
