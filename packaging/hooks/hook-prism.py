"""Prism keeps its compiled parts in a folder that no import names."""

from PyInstaller.utils.hooks import collect_dynamic_libs

binaries = collect_dynamic_libs("prism", search_patterns=["*.dll", "*.dylib", "*.pyd", "*.so"])
hiddenimports = ["_cffi_backend"]
