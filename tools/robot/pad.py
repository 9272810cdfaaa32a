"""A virtual gamepad inside pygame's own SDL, which the game cannot tell from a real one."""

import ctypes

from game.ui.shell.sdl import library

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15


class VirtualPad:
    def __init__(self) -> None:
        self._sdl = library()
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        assert self._index >= 0, "SDL refused a virtual joystick"
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(self._index))
        self.is_plugged_in = True

    def set_button(self, button: int, is_down: bool) -> None:
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, button, is_down)

    def set_axis(self, axis: int, tilt: float) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(tilt * 32767))

    def unplug(self) -> None:
        if self.is_plugged_in:
            self.is_plugged_in = False
            self._sdl.SDL_JoystickClose(self._joystick)
            self._sdl.SDL_JoystickDetachVirtual(self._index)
