"""A virtual gamepad inside pygame's own SDL, which the game cannot tell from a real one."""

import ctypes
import struct

from game.text.pads import Family
from game.ui.shell.system.sdl import library

_GAME_CONTROLLER, _ARCADE_STICK = 1, 3
# The start of SDL_VirtualJoystickDesc: version, type, axes, buttons, hats, vendor and product.
_DESCRIPTION, _DESCRIPTION_BYTES = struct.Struct("7H"), 88
# An Xbox 360 pad, a DualShock 4, a Switch Pro Controller, and an arcade stick of no known make.
_MODELS = {
    Family.XBOX: (_GAME_CONTROLLER, 6, 15, 0, 0x045E, 0x028E),
    Family.PLAYSTATION: (_GAME_CONTROLLER, 6, 15, 0, 0x054C, 0x09CC),
    Family.NINTENDO: (_GAME_CONTROLLER, 6, 15, 0, 0x057E, 0x2009),
    Family.STICK: (_ARCADE_STICK, 2, 10, 1, 0, 0),
}


class VirtualPad:
    def __init__(self, family: Family = Family.XBOX) -> None:
        self._sdl = library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        description = _DESCRIPTION.pack(1, *_MODELS[family]).ljust(_DESCRIPTION_BYTES, b"\0")
        index = self._sdl.SDL_JoystickAttachVirtualEx(description)
        assert index >= 0, "SDL refused a virtual joystick"
        self._id = self._sdl.SDL_JoystickGetDeviceInstanceID(index)
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self.is_plugged_in = True

    def set_button(self, button: int, is_down: bool) -> None:
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)

    def set_axis(self, axis: int, tilt: float) -> None:
        """A trigger rests at -1."""
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(tilt * 32767))

    def set_hat(self, directions: int) -> None:
        self._sdl.SDL_JoystickSetVirtualHat(self._joystick, 0, directions)

    def unplug(self) -> None:
        if self.is_plugged_in:
            self.is_plugged_in = False
            self._sdl.SDL_JoystickClose(self._joystick)
            # Its index changes as other pads come and go.
            ids = map(
                self._sdl.SDL_JoystickGetDeviceInstanceID, range(self._sdl.SDL_NumJoysticks())
            )
            self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self._id))
