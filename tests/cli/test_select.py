"""What `print --select` says that it printed."""

from tests.helpers import run


def test_it_says_how_many_copies_of_each_it_printed(here):
    said = run("print", "rome", "--select", "market,forum,market").stdout
    assert "Selected forum (1 copy) and market (2 of its 3 copies)." in said


def test_it_names_what_another_flag_leaves_out(here):
    said = run("print", "rome", "--select", "forum,coin-5", "--only", "cards", "--copies", 2).stdout
    assert "Selected forum (2 copies)." in said and "Left out coin-5, since --only cards" in said
    said = run("print", "rome", "--select", "forum,coin-5", "--format", "png", "--service", "mpc").stdout
    assert "Left out coin-5, since --service" in said


def test_it_is_an_error_if_all_are_left_out(here):
    result = run("print", "rome", "--select", "coin-5", "--only", "cards")
    assert (result.exit_code, "Left out coin-5" in result.stderr, [*here.rglob("*.pdf")]) == (2, True, [])
