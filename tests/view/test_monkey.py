from tests.view.monkey import Monkey


def test_a_short_monkey_run_raises_nothing(user, tmp_path):
    monkey = Monkey(user, seed=1, folder=tmp_path)
    monkey.run(600)
    assert user.errors == [] and len(monkey.commands_run) > 30
