"""The soup search, and what Identify says about growth."""

import doctest
from pathlib import Path

import pytest
from lifescope import Pattern, SoupSearch


def test_a_search_counts_names_and_gives_back_its_finds(tmp_path):
    search = SoupSearch("k_test")
    search.run(1)
    haul = search.run(2)
    counts = {find.name: find.number for find in haul.finds}
    assert (haul.soups, counts["Block"], counts["Blinker"], counts["Glider"]) == (3, 33, 35, 6)
    assert haul.longest_lived == ((1, 1947), (0, 335), (2, 19))
    assert search.soup(1) == Pattern.soup("k_test1")
    assert search.object("xq4_153").identify().name == "Glider"
    with pytest.raises(KeyError, match="has not found"):
        search.object("xq4_6frc")
    search.save(tmp_path / "haul.txt")
    assert "\nxp2_7 35\n" in (tmp_path / "haul.txt").read_text()


def test_an_explosive_rule_raises_and_keeps_its_haul():
    search = SoupSearch(rule="Seeds")
    with pytest.raises(ValueError, match="explodes"):
        search.run(10**9)
    assert search.haul().finds[0].code == "zz_EXPLOSIVE"


def test_a_rake_has_a_source():
    found = Pattern.open(Path(__file__).parents[2] / "patterns/puffers-and-rakes/space-rake.rle").identify()
    assert (found.kind, found.speed) == ("rake", "c/2 orthogonal")
    assert (found.source.period, found.source.output) == (20, ((1, "Glider", "xq4_153"),))


def test_the_manuals_example_is_right():
    manual = Path(__file__).parents[2] / "docs/search.md"
    outcome = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted) == (0, 5)


def test_a_search_goes_on_from_its_haul(tmp_path):
    search = SoupSearch("k_test", "D2_+1", "B36/S23")
    search.run(20)
    search.save(tmp_path / "haul.txt")
    assert SoupSearch.resume(tmp_path / "haul.txt").run(15) == search.run(15)
