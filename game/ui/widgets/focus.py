"""Moves the focus by geometry, so that a new screen works with keys and gamepads at no cost."""

from collections.abc import Sequence

from game.ui.input.intents import Direction
from game.ui.widgets.controls import Control


def focusable(controls: Sequence[Control]) -> list[Control]:
    return [control for control in controls if control.enabled and control.focusable]


def focused(controls: Sequence[Control], id: str) -> Control | None:
    """The control with this id or, if that cannot have the focus, the likeliest."""
    choices = focusable(controls)
    return max(
        choices,
        key=lambda control: (control.id == id, control.is_chosen or control.primary),
        default=None,
    )


def neighbour(controls: Sequence[Control], start: Control, direction: Direction) -> Control:
    """Where the focus goes from a control. A setting keeps left and right for its value."""
    if start.value and direction.value[0]:
        return start
    ahead = {
        control: distance
        for control in focusable(controls)
        if (distance := _distance(start, control, direction)) is not None
    }
    return min(ahead, key=ahead.__getitem__, default=start)


def _distance(start: Control, end: Control, direction: Direction) -> float | None:
    """How far a control lies in a direction, counting sideways distance against it."""
    (dx, dy), one, other = direction.value, start.rect, end.rect
    gaps = (
        max(other.left - one.right, one.left - other.right),
        max(other.top - one.bottom, one.top - other.bottom),
    )
    offsets = (other.centerx - one.centerx, other.centery - one.centery)
    along, across = (0, 1) if dx else (1, 0)
    if offsets[along] * (dx + dy) <= 0 or gaps[along] < -2:
        return None
    return gaps[along] + 4 * max(gaps[across], 0) + 0.1 * abs(offsets[across])
