"""python -m tools.check_saves [PART ...]: prints the figures of the performance page."""

import argparse
import gc
import os
import random
import shutil
import sys
from collections import Counter
from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.storage.files import FILE_NAME
from tools.check_saves import syncs, timing
from tools.check_saves.damage import DAMAGES, survive
from tools.check_saves.kills import ROOT, kills
from tools.check_saves.walk import Walk
from tools.measures import percentile
from tools.parts import parts_named

FOLDERS, KILLS_A_FOLDER = 10, 20
DAMAGES_OF_A_KIND = 100
OPENINGS = 21
WALKS, STEPS_A_WALK = 20, 100


def _kills(scratch: Path) -> bool:
    done = [
        kill
        for seed in range(FOLDERS)
        for kill in islice(kills(scratch / str(seed), seed), KILLS_A_FOLDER)
    ]
    faults = [kill.fault for kill in done if kill.fault]
    print(f"  {len(done)} kills over {sum(kill.saves for kill in done)} saves,", end=" ")
    print(f"{sum(kill.was_mid_frame for kill in done)} between a save's start and its frame")
    print(f"  {len(faults)} faults", *faults, sep="\n  ")
    return not faults


def _damage(scratch: Path) -> bool:
    sound = scratch / "sound"
    for size, games in (("small", 0), ("large", 5000)):
        shutil.copytree(ROOT / "tests/fixtures/saves/version-1", sound, dirs_exist_ok=True)
        if games:
            timing.fill(sound, games)
        for name, damage in DAMAGES.items():
            outcomes: Counter[str] = Counter()
            for seed in range(DAMAGES_OF_A_KIND):
                folder = shutil.copytree(sound, scratch / f"{size}, {name}, {seed}")
                damage(folder / FILE_NAME, random.Random(seed))
                outcomes[survive(folder)] += 1
                shutil.rmtree(folder)
            print(f"  {size} file, {name}: {dict(outcomes)}", flush=True)
    return True


def _latency(scratch: Path) -> bool:
    gc.freeze()
    for games, moves in ((100, 100), (2, 5000)):
        print(f"  {games} games of {moves} moves")
        for what, times in timing.move_times(scratch / str(moves), games, moves).items():
            figures = (f"p{share} {percentile(times, share):.2f}" for share in (50, 99.9, 100))
            print(f"    {what}, ms:", ", ".join(figures))
    return True


def _growth(scratch: Path) -> bool:
    folders = {games: scratch / str(games) for games in (10, 10_000)}
    for games, folder in folders.items():
        timing.fill(folder, games)
    rounds = [list(map(timing.opening_times, folders.values())) for _ in range(OPENINGS)]
    for games, times in zip(folders, zip(*rounds, strict=True), strict=True):
        figures = (f"{what} {median(it[what] for it in times):.1f} ms" for what in times[0])
        size = (folders[games] / FILE_NAME).stat().st_size // 1024
        print(f"  {games} games, {size} KiB:", ", ".join(figures))
    return True


def _walks(scratch: Path) -> bool:
    done: Counter[str] = Counter()
    for seed in range(WALKS):
        with closing(Walk(scratch / str(seed), seed)) as walk:
            walk.run(STEPS_A_WALK)
        done.update(walk.done)
    print(f"  {done.total()} steps and no fault: {dict(done)}")
    return True


def _syncs(scratch: Path) -> bool:
    stages = syncs.stages_that_sync(scratch / "saves")
    print("  the game waits for the disk when", " and ".join(sorted(stages)))
    return stages == {syncs.IDLE, syncs.WINNING}


def main() -> int:
    parts = {"kills": _kills, "damage": _damage, "latency": _latency, "growth": _growth}
    parts |= {"walks": _walks, "syncs": _syncs}
    parser = argparse.ArgumentParser(prog="python -m tools.check_saves")
    parser.add_argument("--folder", help="on the disk to measure (default: the temporary folder)")
    args = parts_named(parser, list(parts))
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    passed = True
    for part in args.parts:
        print(part, flush=True)
        with TemporaryDirectory(dir=args.folder) as scratch:
            passed &= parts[part](Path(scratch))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
