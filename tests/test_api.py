import _thread
import doctest
import threading
import time

import numpy as np
import pytest

import lifeapp
from tests.support import PROJECT

GLIDER = "x = 3, y = 3\nbo$2bo$3o!"


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (PROJECT / "docs" / "python.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(page, {}, "python.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted > 10
    assert result.failed == 0


def test_public_names():
    assert all(getattr(lifeapp, name) for name in lifeapp.__all__)
    assert set(lifeapp.__all__) <= set(dir(lifeapp))
    assert not hasattr(lifeapp, "Universe")


def test_a_seed_gives_the_same_soup_for_ever():
    rows = ["".join(".O"[state] for state in row) for row in lifeapp.soup(8, 3, 0.5, 7).to_array()]
    assert rows == ["...OO.O.", ".OOOOO..", "....OO.O"]


def test_numpy_numbers_are_accepted():
    life = lifeapp.soup(np.int32(9), np.uint8(7), np.float32(0.5), np.int64(3))
    life.advance(np.uint64(2))
    assert (life.rule, life.generation) == ("B3/S23:T9,7", 2)
    assert {type(value) for value in (life.generation, life.population, *life.bounds)} == {int}


def test_a_soup_lies_in_the_world_that_its_rule_names():
    assert lifeapp.soup(4, 2, 1, rule="b3s23:P0,0").rule == "B3/S23"
    life = lifeapp.soup(4, 2, 1, rule="B36/S23:P8,6")
    assert (life.bounds, life.to_array().shape) == ((-2, -1, 4, 2), (6, 8))


def test_arrays_are_copies():
    for life in (lifeapp.parse(GLIDER), lifeapp.soup(9, 9, seed=1)):
        before = life.cells().tolist()
        life.cells()[:] = life.to_array()[:] = 0
        assert life.cells().tolist() == before


def test_an_empty_pattern():
    life = lifeapp.parse("x = 0, y = 0\n!")
    life.advance(10**30)
    assert (life.bounds, life.cells().shape, life.to_array().shape) == (None, (0, 3), (0, 0))
    assert life.generation == 10**30


def test_analysis_leaves_the_pattern_as_it_was():
    life = lifeapp.parse("3o$bo!")
    lifeapp.identify(life)
    assert lifeapp.census(life).counts == {"xp2_7": 4}
    assert (life.generation, life.population) == (0, 4)


@pytest.mark.parametrize(
    "call",
    [
        lambda: lifeapp.load(None),
        lambda: lifeapp.load("no such\0file"),
        lambda: lifeapp.parse(5),
        lambda: lifeapp.soup(0, 5),
        lambda: lifeapp.soup(5, 2.5),
        lambda: lifeapp.soup(10**6, 10**6),
        lambda: lifeapp.soup(10**5000, 1),
        lambda: lifeapp.soup(5, 5, "0.3"),
        lambda: lifeapp.soup(5, 5, float("nan")),
        lambda: lifeapp.soup(5, 5, seed=-1),
        lambda: lifeapp.soup(5, 5, rule=None),
        lambda: lifeapp.soup(5, 5, 1, rule="B3/S23:T4,4"),
        lambda: lifeapp.parse(GLIDER).advance(-1),
        lambda: lifeapp.parse(GLIDER).advance(1.0),
        lambda: lifeapp.parse(GLIDER).advance(True),
        lambda: lifeapp.parse(GLIDER).save(3),
        lambda: lifeapp.parse("o999999b999999$999999bo!").to_array(),
        lambda: lifeapp.identify(GLIDER),
        lambda: lifeapp.census(None),
        lambda: lifeapp.Life(GLIDER),
    ],
)
def test_wrong_arguments_give_a_life_error(call):
    with pytest.raises(lifeapp.LifeError):
        call()


def test_ctrl_c_stops_at_a_whole_generation():
    life, again = (lifeapp.soup(128, 128, 0.5, 1, "B34/S34") for _ in range(2))

    def press_once_running():
        deadline = time.monotonic() + 120
        while not life.generation and time.monotonic() < deadline:
            time.sleep(0.005)
        _thread.interrupt_main()

    threading.Thread(target=press_once_running, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        life.advance(10**12)
    again.advance(life.generation)
    assert life.generation > 0
    assert life.cells().tolist() == again.cells().tolist()
