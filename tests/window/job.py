"""Ends a Windows process together with those that it starts."""

import ctypes
from contextlib import contextmanager


@contextmanager
def ending_its_children(process):
    """The executable is a launcher, and ending that alone would leave the game running."""
    kernel = ctypes.WinDLL("kernel32")
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    assert kernel.AssignProcessToJobObject(job, ctypes.c_void_p(process._handle))
    try:
        yield
    finally:
        kernel.TerminateJobObject(job, 1)
        kernel.CloseHandle(job)
