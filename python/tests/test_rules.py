"""Patterns under rules that are more than their text."""

import copy
import pickle

import pytest
from lifescope import Pattern, configure


def falling(source):
    """A rule file under which each cell takes the state of one neighbour: 1 is north, and 2 is east."""
    neighbours = ",".join(["c", "n", "e", "s", "w"])
    variables = "".join(f"var {name}={{0,1,2}}\n" for name in "cnesw")
    table = f"n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n{variables}{neighbours},{'cne'[source]}\n"
    return f"@RULE Fall\n@TABLE\n{table}"


@pytest.fixture
def own(tmp_path):
    (tmp_path / "Fall.rule").write_text(falling(1))
    (tmp_path / "p.rle").write_text("x = 6, y = 1, rule = Fall\nAB3.A!")
    yield Pattern.open(tmp_path / "p.rle")
    configure()


def test_every_operation_works_under_a_patterns_own_rule_file(own):
    assert own[1] == own(0, 1)
    assert sorted(part.population for part in own.components()) == [1, 2]
    assert list(own.match("AB!", halo="3o$3o$3o!").cells()) == [(0, 0, 1)]
    assert own.replace("AB!", "B!") == Pattern("B4.A!", own.rule)
    assert (own | "$A!").population == 4
    assert own.with_rule("Fall:T20,20")[20].population == 3
    assert own.to_array().tolist() == [[1, 2, 0, 0, 0, 1]]


def test_rle_text_carries_a_patterns_own_rule_file(own):
    assert Pattern(own(7, -3)[2].rle_string()) == own.at_origin()


def test_a_pickle_keeps_its_rule_whatever_the_name_means_later(own, tmp_path):
    pickled = pickle.dumps(own)
    (tmp_path / "Fall.rule").write_text(falling(2))
    configure(rule_folders=[tmp_path])
    assert pickle.loads(pickled) == copy.copy(own) == own != Pattern("AB3.A!", "Fall")
    assert hash(pickle.loads(pickled)) == hash(own)
    assert pickle.loads(pickle.dumps(own.rule)) == "Fall"


def test_rules_are_compared_by_what_they_do(own):
    assert Pattern("x = 6, y = 1, rule = Other\nAB3.A!\n" + falling(1).replace("Fall", "Other")) == own


@pytest.mark.parametrize("rule", ["M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "R1,C0,S3-4,B4-5,NL"])
@pytest.mark.parametrize("place", [(0, 0), (3, 0), (2, -5), (7, 7)])
def test_standard_forms_keep_the_future(rule, place):
    pattern = Pattern("3o$2obo$b3o$obo!", rule)(*place)
    for form in [pattern.at_origin(), pattern.centre(), pattern.canonical()]:
        assert [form[n].canonical() for n in range(8)] == [pattern[n].canonical() for n in range(8)]
    assert pattern.to_array()[0].tolist() == [1, 1, 1, 0]
