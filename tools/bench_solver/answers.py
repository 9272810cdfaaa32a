"""Checks verdicts and grades against the published tables."""

from pathlib import Path
from statistics import mean, median

from tools.bench_solver.commands import ours, replays
from tools.measures import percentile

CLASSIC_DEALS = 32_000


def every_deal() -> bool:
    run = ours("solve", f"1-{CLASSIC_DEALS}")
    answers = run.answers
    won = [answer for answer in answers if answer["verdict"] == "won" and replays(answer)]
    lost = [answer["deal"] for answer in answers if answer["verdict"] == "lost"]
    nodes = [answer["nodes"] for answer in won]
    length = mean(answer["length"] for answer in won)
    nodes_a_deal = mean(answer["nodes"] for answer in answers)
    quick = sum(count <= 5000 for count in nodes) / CLASSIC_DEALS
    ranges = [
        mean(answer["nodes"] for answer in answers[first : first + 1000])
        for first in range(0, CLASSIC_DEALS, 1000)
    ]
    print(f"  {len(won)} won and replayed, lost: {lost}, in {run.cpu_seconds:.0f} s of CPU")
    print(f"  mean length {length:.2f}; {nodes_a_deal:.1f} nodes a deal, the proof included")
    print(f"  nodes of a win: mean {mean(nodes):.1f}, median {median(nodes)}, most {max(nodes)}")
    print(f"  99.9th percentile {percentile(nodes, 99.9)}; {quick:.3%} won within 5,000")
    print(f"  mean nodes of each 1,000 deals: {' '.join(f'{each:.0f}' for each in ranges)}")
    is_right = len(won) == CLASSIC_DEALS - 1 and lost == [11982]
    return is_right and quick >= 0.999 and nodes_a_deal <= 70 and length <= 42


def impossible_deals(table: Path) -> bool:
    """The table lists deal numbers."""
    run = ours("solve", *table.read_text().split()[:20])
    nodes = [answer["nodes"] for answer in run.answers if answer["verdict"] == "lost"]
    print(f"  {len(nodes)} of 20 proved lost, in {run.cpu_seconds:.0f} s of CPU")
    print(f"  nodes: {sum(nodes)} in all, most {max(nodes, default=0)}")
    return len(nodes) == 20


def grades(table: Path) -> bool:
    """Each line of the table is a deal and the fewest cells that win it."""
    rows = map(str.split, table.read_text().splitlines())
    published = {int(number): int(cells) for number, cells in rows}
    samples = {
        "deals 1-1000": list(range(1, 1001)),
        "four-cell deals": [number for number, cells in published.items() if cells == 4],
    }
    all_agree = True
    for name, numbers in samples.items():
        run = ours("grade", *numbers)
        agreed = sum(answer["min_cells"] == published[answer["deal"]] for answer in run.answers)
        nodes = [answer["nodes"] for answer in run.answers]
        print(f"  {name}: {agreed} of {len(numbers)} agree, in {run.cpu_seconds:.0f} s of CPU")
        print(f"    nodes: median {median(nodes)}, most {max(nodes)}", flush=True)
        all_agree &= agreed == len(numbers)
    return all_agree
