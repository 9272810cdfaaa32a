# Source this in the checkout's root. After .ci/install-wine, `wine python` is Python for Windows.
export WINEPREFIX=$PWD/build/wine/prefix WINEPATH='C:\Python;C:\Python\Library\bin' WINEDEBUG=-all
export BIRCH_LINUX_DRIVE=Z:
# No offers to install .NET or a browser, no menu entries, no debugger that waits for a click, and
# Microsoft's C library in place of Wine's.
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase=n,b'
# Wine 8's XInput leaves a thread running when SDL unloads it, which can crash a game that is ending.
WINEDLLOVERRIDES+=';xinput1_3,xinput1_4,xinput9_1_0='
