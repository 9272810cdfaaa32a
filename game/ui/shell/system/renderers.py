"""Tells a real GPU from OpenGL done in software, which is far slower than our own painter."""

import re
import sys
from pathlib import Path

_SOFTWARE_OPENGL = re.compile(r"llvmpipe|softpipe|swrast|swiftshader|software|gdi generic", re.I)
_LINUX_GPU_FILES = ("dri/renderD*", "nvidia[0-9]*", "dxg", "mali*", "kgsl*", "galcore")


def may_have_gpu() -> bool:
    """Just trying software OpenGL costs 90 MB for good, so on Linux a device must exist first."""
    return sys.platform != "linux" or any(any(Path("/dev").glob(it)) for it in _LINUX_GPU_FILES)


def is_software(opengl_device: str) -> bool:
    return bool(_SOFTWARE_OPENGL.search(opengl_device))
