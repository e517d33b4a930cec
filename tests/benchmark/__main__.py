"""The benchmark: `python -m tests.benchmark`. docs/performance.md has its tables."""

import json
import multiprocessing
import platform
import random
import sys
import tempfile
from pathlib import Path

import click
import clingo
import manasolver
from manasolver.workers import available_cores

from tests.benchmark import boards
from tests.benchmark.baseline import TooManyOrdersError, textbook
from tests.benchmark.measuring import MANASOLVER, command, each, phases, seconds, typical

ROOT = Path(__file__).parents[2]
THROUGH_THE_API = """
import sys, msgspec, manasolver
for answer in manasolver.could_produce_many(manasolver.load_many(sys.argv[1]), int(sys.argv[2])):
    sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\\n")
"""
WARM = (
    ("One small board", boards.small, 200),
    ("200 assorted permanents, nothing left open", boards.assorted_and_settled, 40),
    ("200 assorted permanents, names alone", boards.assorted, 40),
    ("200 Pools and Orchards", boards.readers, 7),
    ("One land under 30 effects", boards.thirty_effects, 15),
    ("One land under all 17 effects", boards.all_effects, 7),
)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def ms(time):
    return f"{time * 1000:.3g} ms" if time < 1 else f"{time:.2f} s"


def written(folder, make, rng, count=1):
    path = folder / f"{make.__name__}-{count}.jsonl"
    with path.open("w") as file:
        file.writelines(json.dumps(make(rng)) + "\n" for _ in range(count))
    return path


def baseline(sample):
    try:
        return ms(each(textbook, sample)[0])
    except TooManyOrdersError as error:
        return f"not run: {error}"


def apart(function, *arguments):
    """Call it in a process of its own, since clingo slows down with every symbol it has seen."""
    process = multiprocessing.get_context("fork").Process(target=function, args=arguments)
    process.start()
    process.join()


def warm(rng, _folder):
    table("Warm call", "Median", "Worst", "Parse, ground, solve, other", "Atoms", "Textbook")
    for name, make, count in WARM:
        apart(warm_row, name, [[make(rng) for _ in range(count)] for _ in range(3)])
    # A larger batch would be grounded in another process, whose phases cannot be seen.
    apart(batch_row, [[boards.small(rng) for _ in range(200)] for _ in range(6)])


def warm_row(name, samples):
    fresh = [list(map(manasolver.load, sample)) for sample in samples]
    each(manasolver.could_produce, fresh[0])
    middle, worst = each(manasolver.could_produce, fresh[1])
    spent, atoms = phases(manasolver.could_produce, fresh[2])
    split = ", ".join(f"{time * 1000:.1f}" for time in spent.values())
    row(name, ms(middle), ms(worst), split, f"{atoms:,}", baseline(fresh[1][: len(fresh[1]) // 4]))


def batch_row(samples):
    first, *rest = [list(map(manasolver.load, sample)) for sample in samples]
    list(manasolver.could_produce_many(first))
    spent, atoms = phases(lambda batch: list(manasolver.could_produce_many(batch)), rest)
    size = len(first)
    split = ", ".join(f"{time * 1000 / size:.2f}" for time in spent.values())
    row(f"A small board among {size}", ms(sum(spent.values()) / size), "", split, atoms // size, "")


def batches(rng, folder):
    path = written(folder, boards.small, rng, 10_000)
    table("10,000 small boards", "Boards a second", "Peak memory")
    for name, arguments in (
        ("`produce --json --jobs 1`", (*MANASOLVER, "produce", path, "--json", "--jobs", 1)),
        ("`produce --json --jobs 2`", (*MANASOLVER, "produce", path, "--json", "--jobs", 2)),
        ("`could_produce_many`, one job", (sys.executable, "-c", THROUGH_THE_API, path, 1)),
        ("`could_produce_many`, two jobs", (sys.executable, "-c", THROUGH_THE_API, path, 2)),
    ):
        run = typical(3, *arguments)
        row(name, f"{run.lines / run.seconds:,.0f}", f"{run.megabytes:.0f} MB")


def million(rng, folder):
    path = written(folder, boards.small, rng, 1_000_000)
    table("A million small boards", "Boards a second", "Peak memory")
    run = command(sys.executable, "-c", THROUGH_THE_API, path, 1)
    row("`could_produce_many`", f"{run.lines / run.seconds:,.0f}", f"{run.megabytes:.0f} MB")


def commands(rng, folder):
    board = folder / "board.yaml"
    board.write_text(json.dumps(boards.small(rng)))
    pile = written(folder, boards.eight_effects, rng)
    table("Command, from cold", "Time", "First line", "Lines", "Peak memory")
    runs = {'python -c "import clingo"': typical(11, sys.executable, "-c", "import clingo")}
    for name, repeats, *arguments in (
        ("produce", 11, "produce", board),
        ("produce --explain", 5, "produce", board, "--explain"),
        ("facts", 5, "facts", board),
        ("orders --json, eight effects", 1, "orders", pile, "land", "--json"),
        ("orders --count, eight effects", 3, "orders", pile, "land", "--count"),
        ("tap, eight effects", 3, "tap", pile, "land"),
        ("check, the shared steps", 3, "check", ROOT / "tests/cases/steps.yaml"),
        ("export --to xmage, the suite", 3, "export", "--to", "xmage"),
        ("cards show", 5, "cards", "show", "Reflecting Pool"),
    ):
        runs[name] = typical(repeats, *MANASOLVER, *arguments)
    for name, run in runs.items():
        row(f"`{name}`", ms(run.seconds), ms(run.first_line), run.lines, f"{run.megabytes:.0f} MB")


def calls(rng, _folder):
    table("Other warm calls", "Median", "Worst")
    mappings = [boards.small(rng) for _ in range(60)]
    small = list(map(manasolver.load, mappings))
    cases = list(manasolver.read_cases(ROOT / "tests/cases/steps.yaml"))

    def first(board):
        return next(board.permanents()).id

    for name, function, inputs in (
        ("load", manasolver.load, mappings),
        ("explain_board", manasolver.explain_board, small),
        ("tap", lambda board: manasolver.tap(board, first(board)), small),
        ("check_case, with steps", manasolver.check_case, cases),
    ):
        seconds(function, inputs[0])
        row(f"`{name}`", *map(ms, each(function, inputs)))


def atlas(_rng, _folder):
    table("Sweep", "Time", "Peak memory")
    run = command(*MANASOLVER, "sweep", ROOT / "examples/atlas.yaml")
    row("The atlas's summary", ms(run.seconds), f"{run.megabytes:.0f} MB")


PARTS = {part.__name__: part for part in (commands, batches, atlas, million, warm, calls)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--seed", type=int, help="For the boards.  [default: a new one]")
def main(parts, seed):
    """Time the PARTS, by default all but `million`."""
    seed = random.randrange(1_000_000) if seed is None else seed
    print(f"Seed {seed}; {available_cores()} cores, {platform.machine()};", end=" ")
    print(f"Python {platform.python_version()}, clingo {clingo.__version__}")
    with tempfile.TemporaryDirectory() as folder:
        for name in parts or [name for name in PARTS if name != "million"]:
            PARTS[name](random.Random(f"{seed} {name}"), Path(folder))


main()
