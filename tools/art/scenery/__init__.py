"""The birch wood in its four seasons, as layers that the game fits to any window.

A season has a `sky`, the `land` along the foot of the picture, a `bough` for the upper corners,
and undergrowth for the lower ones, `left` and `right`. All seasons share the trunks. Whatever
stands at an edge is drawn for the left one.
"""

from tools.art.scenery import autumn, spring, summer, trunks, winter


def scenery() -> dict[str, str]:
    """Every layer by its file's name."""
    seasons = {"spring": spring, "summer": summer, "autumn": autumn, "winter": winter}
    return trunks.layers() | {
        f"{season}_{name}": svg
        for season, drawn in seasons.items()
        for name, svg in drawn.layers().items()
    }
