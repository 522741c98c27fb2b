"""PNG slides against matplotlib, whole process against whole process."""

from measure import HITBOX, Row, cost, faster, peer, size

# A run with enough steps for any count of slides here.
LONG_RUN = "many-bodies", "--rule", "all-pairs"


def mean_size(folder):
    sizes = [path.stat().st_size for path in folder.glob("*.png")]
    return sum(sizes) / len(sizes)


def slides(folder):
    ours, theirs = folder / "ours", folder / "theirs"
    ours.mkdir()
    theirs.mkdir()
    for count, arguments, runs in [
        (1, ["bounce-side"], 3),
        (100, [*LONG_RUN, "--step", "1-100"], 1),
    ]:
        our_cost = cost(HITBOX, "export", *arguments, "-o", ours / "slide.png")
        their_cost = cost(*peer("pyplot_slides.py"), count, theirs, runs=runs)
        work = f"PNG slides, {count}"
        yield faster(work, our_cost.seconds, their_cost.seconds, "matplotlib", 20)
    ratio = mean_size(ours) / mean_size(theirs)
    their_size = f"matplotlib {size(mean_size(theirs))}"
    yield Row(
        "size of a slide", size(mean_size(ours)), their_size, f"{ratio:.1f}x", "2x", ratio <= 2
    )
