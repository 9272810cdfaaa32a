import pytest

from game.cards import DECK
from game.play.places import PLACES
from tools.robot.users import GamepadUser, KeyboardUser, MouseUser, TouchUser

USERS = {"mouse": MouseUser, "touch": TouchUser, "keyboard": KeyboardUser, "gamepad": GamepadUser}


@pytest.fixture
def user_of():
    """Makes the user of a device, and unplugs any gamepad afterwards."""
    users = []

    def make(device, rig):
        users.append(USERS[device](rig))
        return users[-1]

    yield make
    for user in users:
        if isinstance(user, GamepadUser):
            user.pad.unplug()


@pytest.fixture
def assert_at_rest():
    """Checks that the pictures come to rest exactly where the rules have the cards."""

    def check(rig):
        rig.settle()
        table, position = rig.table, rig.game.position
        expected = {
            card: table.layout.corner(place, depth, len(position.pile(place)))
            for place in PLACES
            for depth, card in enumerate(position.pile(place))
        }
        assert {card: tuple(table.motion.sprites[card].at) for card in DECK} == expected
        assert table.table.held is None

    return check
