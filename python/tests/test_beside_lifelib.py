"""The names that the package shares with lifelib, beside lifelib itself. It compiles its rule when first used."""

import random

import lifelib
import numpy as np
import pytest
from lifescope import ORIENTATIONS, Pattern

TREE = lifelib.load_rules("b3s23").lifetree(memory=200, n_layers=1)
OBJECTS = "glider block blinker pulsar pentadecathlon lightweight-spaceship copperhead".split()


def both(pattern):
    text = pattern.rle_string().partition("B3/S23\n")[2]
    return Pattern(text), TREE.pattern(text, "b3s23")


def seen(result):
    if hasattr(result, "coords"):
        return sorted(result.coords().tolist()) if result else []
    if isinstance(result, list) and result and hasattr(result[0], "coords"):
        return sorted(map(seen, result))
    return result.tolist() if isinstance(result, np.ndarray) else result


def check(expressions, patterns):
    for pattern in patterns:
        pair = both(pattern)
        for expression in expressions:
            own, expected = (seen(eval(expression, globals(), {"p": p})) for p in pair)
            assert own == expected, f"{expression} of {pattern.rle_string()}"


def test_operations_on_soups_and_their_ash():
    expressions = """
        p.getrect(); p.nonempty(); p.empty(); p.population; p.wechsler; p.centre(); p.advance(3, 2); p.shift(1, -2, 3)
        p(5, 7)[3].rle_string().replace("\\n", ""); p[2:9, -1:5]; p[3, 4]; p[np.array([[3, 4], [0, 1], [-9, 2**40]])]
        p & p(1, 0); p ^ p(0, 1); p - p(1, 1); p + p("rcw", 2, 1); p[:5, :] <= p; p.convolve(p[:2, :2])
        p.components(); p.components("5o$5o$5o$5o$5o!"); p.match("2o$o!"); p.match("2o!", dead="3o$o!")
        p.match("2o$2o!", dead="9o$9o$9o!", halo="3o$3o$3o!"); p.match("2o!", halo="2o$2o!")
        p.replace("2o$2o!", "", halo="3o$3o$3o!"); p.replace("3o!", "o2bo!", orientations="rotate4reflect")
        p.replace("3o!", "!", dead="4o!", n_phases=2); p.digest() == p(3, 1).digest(); p.digest() == p("rcw").digest()
        p.octodigest() == p("flip_x", 1, 9).octodigest(); p.octodigest() == p[1].octodigest()
    """
    expressions = [part.strip() for line in expressions.strip().splitlines() for part in line.split(";")]
    soups = [Pattern.soup(f"k_{seed}")[age] for seed in range(6) for age in (0, 90)]
    check(expressions + [f"p({name!r})" for name in ORIENTATIONS], filter(None, soups))


def test_facts_about_objects():
    objects = [Pattern.named(name)[phase](turn) for name in OBJECTS for phase in (0, 3) for turn in ("rcw", "flip_x")]
    check(["p.period", "p.displacement", "p.apgcode", "p[-5]", "p.oscar(return_apgcode=True)"], objects)
    settling = [Pattern(text) for text in ["3o$o!", "o!", "b2o$2o$bo!", "bo$3o!"]]
    check(["p.oscar(verbose=False)", "p.oscar(verbose=False, eventual_oscillator=False)"], settling)
    check(["p.rle_string()", "p.wechsler", "p.apgcode", "p.period", "p.getrect()"], [Pattern()])


def test_a_gun_has_its_period():
    guns = [Pattern.named("gosper-glider-gun")(turn)[7] for turn in ("identity", "rcw", "flip_x")]
    check(["p.period", "p.oscar(verbose=False)['period']", "p.oscar(verbose=False)['displacement']"], guns)


def test_streams():
    draw = random.Random(1)
    gaps = [[draw.randrange(30, 99) for _ in range(count)] for count in (1, 2, 9)]
    check([f"p.stream({it})" for it in [*gaps, [0, 45, 0]]], [Pattern.named("glider")(turn) for turn in ORIENTATIONS])


@pytest.mark.parametrize("code", ["xq4_33", "xs5_33", "xp4_7", "xp3_7", "xq5_153"])
def test_a_code_that_its_cells_contradict_is_refused(code):
    for read in (Pattern, lambda text: TREE.pattern(text, "b3s23")):
        with pytest.raises(ValueError, match="apgcode"):
            read(code)
