"""The program around the screens: the loop, the window, sound, and which screen is open."""
