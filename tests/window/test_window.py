from tests.window.opening import AFTER, DEAL, START, TO_CELL


def test_title_and_class_match_the_desktop_entry(play):
    window = play(SDL_VIDEODRIVER="")
    assert '= "Birch FreeCell' in window.x_property("_NET_WM_NAME")
    assert '"birch-freecell"' in window.x_property("WM_CLASS")


def test_game_starts_fullscreen_and_remembers_what_f11_chose(play, display):
    window = play("--deal", DEAL)
    assert window.is_fullscreen and window.rect == (0, 0, *display.size)
    window.press("F11")
    window.wait_for(lambda: not window.is_fullscreen, "a window")
    window.quit()

    window = play("--deal", DEAL)
    assert not window.is_fullscreen
    window.press("alt+Return")
    window.wait_for(lambda: window.is_fullscreen, "fullscreen")
    window.quit()

    assert play("--deal", DEAL).is_fullscreen


def test_cards_are_where_they_belong_in_fullscreen_and_back(play, display):
    window = play("--deal", DEAL, "--windowed", "800x480")
    for size in (display.size, (800, 480)):
        window.press("F11")
        window.await_size(size)
        window.drag(START, TO_CELL)
        window.await_position(AFTER)
        window.press("z")
        window.await_position(START)


def test_resized_window_plays_on_and_reopens_at_that_size(play, display):
    window = play("--deal", DEAL, "--windowed", "800x480")
    assert window.rect.size == (800, 480)
    display.do("xdotool", "windowmove", window.id, 0, 0, "windowsize", window.id, 420, 600)
    window.await_size((420, 600))
    window.drag(START, TO_CELL)
    window.await_position(AFTER)
    window.ask_to_close()
    assert window.ending() == (0, "")

    window = play()
    assert not window.is_fullscreen and window.rect.size == (420, 600)


def test_window_reopens_where_it_was_left_and_maximised_if_it_was(play, display):
    window = play("--deal", DEAL, "--windowed", "600x400")
    display.do("xdotool", "windowmove", window.id, 300, 150)
    window.wait_for(lambda: window.rect.left >= 300, "the window to move")
    window.await_stillness()
    left_at = window.rect
    display.do("wmctrl", "-i", "-r", window.id, "-b", "add,maximized_vert,maximized_horz")
    window.wait_for(lambda: window.rect.width == display.size[0], "a maximised window")
    window.await_stillness()
    window.quit()

    window = play()
    window.wait_for(lambda: "MAXIMIZED_VERT" in window.x_property("_NET_WM_STATE"), "maximising")
    display.do("wmctrl", "-i", "-r", window.id, "-b", "remove,maximized_vert,maximized_horz")
    window.await_size(left_at.size)
    assert window.rect == left_at
    window.quit()

    window = play()
    window.await_stillness()
    assert window.rect == left_at


def test_kiosk_ignores_every_request_to_leave_and_ends_cleanly_on_sigterm(play, command):
    window = play("--kiosk", "--deal", DEAL)
    window.await_stillness()
    assert not window.shows_card(AFTER, TO_CELL.target)
    window.ask_to_close()
    window.press("ctrl+q", "alt+F4", "F11", "alt+Return")

    # Input is taken in order, so a move made now shows that all of those were ignored.
    window.drag(START, TO_CELL)
    window.wait_for(lambda: window.shows_card(AFTER, TO_CELL.target), "the move")
    window.await_stillness()
    assert window.is_fullscreen

    window.process.terminate()
    assert window.ending() == (0, "")
    assert (command.saves / "kiosk.log").read_text() == ""


def test_a_first_window_fits_a_small_desktop(play, display):
    rect = play("--deal", DEAL, "--windowed").rect
    assert rect.size == (1024, 600) and rect.bottom <= display.size[1]


def test_the_window_returns_from_fullscreen_to_where_it_was(play, display):
    window = play("--deal", DEAL, "--windowed", "640x400")
    display.do("xdotool", "windowmove", "--sync", window.id, 37, 61)
    window.await_stillness()
    before = window.rect
    for size in (display.size, before.size) * 2:
        window.press("F11")
        window.await_size(size)
    assert window.rect == before
