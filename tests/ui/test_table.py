"""The clock, the line under the table, the layout, and what is redrawn."""

from datetime import date
from itertools import combinations, pairwise

import pygame
import pytest

from game.cards import DECK
from game.play.places import PLACES
from game.play.setup import Setup
from game.rules import COLUMNS, Position
from game.text.deals import cells_text
from game.ui.pictures.art import INDEX_DEPTH, Index
from game.ui.shell.loop import Loop
from game.ui.table.layout import Layout
from game.ui.table.status import game_status
from tests.ui.boards import RUNS
from tools.robot.users import KeyboardUser, MouseUser

SIZES = [
    (800, 480),
    (1024, 768),
    (1920, 1080),
    (3440, 1440),
    (3840, 2160),
    (480, 800),
    (1080, 1920),
]


def test_the_clock_starts_at_the_first_move_and_stops_in_a_menu_or_out_of_focus(start):
    rig = start(RUNS)
    keys, game = KeyboardUser(rig), rig.game
    rig.wait(1)
    assert game.seconds == 0
    keys.type("12")
    rig.wait(1)
    keys.press("p")
    rig.wait(1)
    keys.press("p")
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(1)
    rig.post(pygame.WINDOWFOCUSGAINED)
    rig.wait(1)
    assert game.seconds == pytest.approx(2, abs=0.1)


@pytest.mark.parametrize(("asleep", "seconds"), [(0, 3600), (3590, 10)])
def test_a_stall_is_not_replayed_and_is_on_the_clock_unless_the_machine_slept(
    start, asleep, seconds
):
    rig = start(Setup.daily(date(2026, 3, 18)))
    rig.loop = Loop(rig.app, lambda: rig.now, iter((0, asleep)).__next__)
    rig.now += 3600
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.frame()
    assert rig.app.time < 0.5
    assert rig.game.seconds == pytest.approx(seconds, abs=0.3)


@pytest.mark.parametrize(
    ("is_daily", "keys", "pictures"),
    [(True, "", 1), (False, "10", 1), (False, "", 8), (False, "10h", 8)],
)
def test_a_game_that_could_set_a_time_hides_its_cards_while_its_clock_is_stopped(
    start, is_daily, keys, pictures
):
    rig = start()
    rig.screens.play(Setup.daily(rig.today) if is_daily else Setup.numbered(617))
    KeyboardUser(rig).type(keys)
    rig.until(lambda: not rig.logic.waiting_for)
    rig.settle()
    assert rig.game.seconds > 1 or not is_daily
    position, layout = rig.game.position, rig.table.layout
    tops = [layout.corner(c, len(position.pile(c)) - 1, len(position.pile(c))) for c in COLUMNS]

    def different_pictures():
        rig.wait(0.1)
        cards = (pygame.Rect(top, layout.card).inflate(-20, -20) for top in tops)
        return len({pygame.image.tobytes(rig.picture().subsurface(c), "RGB") for c in cards})

    assert different_pictures() == 8
    rig.post(pygame.WINDOWFOCUSLOST)
    assert different_pictures() == pictures


def test_the_line_says_what_the_solver_knows_so_far_about_the_cells(start):
    rig = start(Setup.numbered(5))
    coach, said = rig.logic.coach, []
    rig.until(lambda: said.append(cells_text(coach.cells_needed())) or rig.game.cells)
    # The published table of Theodore Pringle has one cell for deal 5.
    assert said[0] == "Counting cells…" or said[0].endswith("or fewer")
    assert said[-1] == "Needs 1 cell"
    status = game_status(coach, rig.settings, None)
    assert [*status.deal, *status.progress] == [
        "Deal 5",
        "Needs 1 cell",
        "Can move 5",
        "Moves 0",
    ]


def test_an_idle_table_draws_nothing_but_its_clock(start):
    rig = start(Setup.level(3))
    MouseUser(rig).await_hint()
    rig.wait(3)
    surface = rig.window._window.get_surface()
    surface.fill("magenta")
    rig.wait(1.1)
    changed = pygame.mask.from_threshold(surface, "magenta", (1, 1, 1))
    changed.invert()
    [clock] = changed.get_bounding_rects()
    assert pygame.Rect(730, 453, 66, 24).contains(clock)
    assert rig.app.is_dozing


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("left_handed", [False, True])
def test_places_and_buttons_fit_the_window_and_never_overlap(size, left_handed):
    layout = Layout(size, left_handed=left_handed, index=Index.REGULAR)
    rects = [layout.lane(place) for place in PLACES] + layout.button_rects(5)
    assert all(pygame.Rect((0, 0), size).contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert min(min(rect.size) for rect in rects) >= 36
    assert (layout.slot(PLACES[-1]).x < layout.slot(PLACES[8]).x) == left_handed


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("index", [Index.REGULAR, Index.LARGE])
def test_every_index_of_the_longest_column_stays_on_screen(size, index):
    layout = Layout(size, left_handed=False, index=index)
    tops = [layout.corner(COLUMNS[0], depth, 19)[1] for depth in range(19)] + [layout.footer.top]
    needed = INDEX_DEPTH[Index.TIGHT] * layout.card[1]
    assert min(below - above for above, below in pairwise(tops)) >= needed - 1


def test_the_resting_cards_are_drawn_the_same_however_they_got_there(start):
    def picture(rig):
        rig.wait(2)
        return pygame.image.tobytes(rig.picture().subsurface(0, 0, 730, 440), "RGB")

    with start(RUNS) as rig:
        fresh = picture(rig)
        for column in (7, 2, 4, 5):
            MouseUser(rig).tap(MouseUser(rig).grip(COLUMNS[column]))
        assert picture(rig) != fresh
        KeyboardUser(rig).press("r")
        assert picture(rig) == fresh


def test_with_reduced_motion_a_card_is_there_at_once(start):
    rig = start(RUNS, reduced_motion=True)
    KeyboardUser(rig).type("30")
    assert rig.game.started and not rig.table.motion.is_flying


def test_a_faster_setting_lands_cards_sooner(start):
    seconds = []
    for speed in (0.6, 2.5):
        with start(RUNS, speed=speed) as rig:
            rig.settle()
            seconds.append(rig.app.time)
    assert seconds[0] > 2 * seconds[1]


@pytest.mark.parametrize("left", [0, 4, 52])
def test_a_board_that_wins_itself_goes_to_the_result_and_records_nothing(start, left):
    cards = tuple(reversed(DECK[52 - left :]))
    position = Position((cards, *[()] * 7), foundations=(13 - left // 4,) * 4)
    rig = start(Setup.board(position), fps=10)
    assert MouseUser(rig).await_result().result.moves == 0
    assert rig.player.store.figures.totals().played == 0


def test_a_board_with_every_card_in_one_column_can_be_played(start, assert_at_rest):
    rig = start(Setup.board(Position((tuple(DECK), *[()] * 7))), size=(320, 320))
    keys = KeyboardUser(rig)
    for key in ("f", "up", "up", "escape", "return"):
        keys.press(key)
    assert rig.game.history.now.codes == ("12",)
    assert_at_rest(rig)


def test_the_line_has_five_items_and_the_menu_has_the_rest(start):
    rig = start(Setup.level(3), reduced_motion=True)
    (mouse := MouseUser(rig)).await_hint()
    mouse.hint()
    deal, progress, _message, clock = rig.table.facts()
    assert [*deal, progress[1]] == ["Level 3", "Assisted", f"Moves 1, par {rig.game.par}"]
    assert len([*deal, *progress, clock]) == 5
    details = f"Deal {rig.game.setup.number}  ·  Needs 1 cell  ·  Most cells used"
    mouse.open_menu()
    assert any(details in label for label in rig.labels)
