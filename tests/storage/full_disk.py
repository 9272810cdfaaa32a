"""`with full_disk(room)`: the system refuses to write past so many bytes of any save file."""

import ctypes
import sys
from contextlib import contextmanager
from ctypes import c_char_p, c_int, c_uint32, c_void_p

ERROR_DISK_FULL = 112


@contextmanager
def _limited_by_the_system(room=0):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


class _Vfs(ctypes.Structure):
    """sqlite3_vfs, as far as its hook for replacing a system call."""

    _fields_ = (
        ("sizes", c_int * 3),
        ("pointers", c_void_p * 16),
        ("set_system_call", ctypes.CFUNCTYPE(c_int, c_void_p, c_char_p, c_void_p)),
    )


class _Overlapped(ctypes.Structure):
    _fields_ = (("internal", c_void_p * 2), ("offset", ctypes.c_uint64))


@contextmanager
def _limited_in_sqlite(room=0):
    """Windows has no such limit, so SQLite is given a WriteFile that fails as a full disk's."""
    sqlite = ctypes.CDLL("sqlite3.dll")
    sqlite.sqlite3_vfs_find.restype = ctypes.POINTER(_Vfs)
    vfs = sqlite.sqlite3_vfs_find(None)
    arguments = c_void_p, c_void_p, c_uint32, c_void_p, ctypes.POINTER(_Overlapped)
    signature = ctypes.WINFUNCTYPE(c_int, *arguments)
    write_file = signature(("WriteFile", ctypes.windll.kernel32))

    @ctypes.WINFUNCTYPE(c_int, *arguments, use_last_error=True)
    def write_if_room(file, data, size, written, where):
        if where.contents.offset + size <= room:
            return write_file(file, data, size, written, where)
        ctypes.set_last_error(ERROR_DISK_FULL)
        return False

    assert vfs.contents.set_system_call(vfs, b"WriteFile", write_if_room) == 0
    try:
        yield
    finally:
        vfs.contents.set_system_call(vfs, b"WriteFile", None)


full_disk = _limited_in_sqlite if sys.platform == "win32" else _limited_by_the_system
