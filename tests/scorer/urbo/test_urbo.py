import itertools
import random

import pytest

import citydeck
from scorer.urbo.chain_search import find_chain
from tests.helpers import example, points, refusal, rules_broken, self_played

CITY = "R3 R5 C5 .  .  .\n.  .  C2 P2 P6 S6\n.  .  .  .  .  S1\n.  .  .  .  I3 I1\n"


def table(*hands, head=""):
    return f"game: urbo\n{head}\n" + "".join(
        f"player: {name}\nhand: {hand}\n" for name, hand in zip("ABCDEFGHIJ", hands, strict=False)
    )


@pytest.mark.parametrize(
    ("hands", "winners", "reason"),
    [
        (("R1", ""), ["B"], "went-out"),
        (("C6", "P1 P2"), ["A"], "fewest-cards"),
        (("R3$250", "R1$251", "P1 P1"), ["A"], "lowest-dollars"),
        (("C1", "P1"), ["B"], "lowest-dollars"),
        (("R1 R2", "R2 R1"), ["A", "B"], "shared"),
    ],
)
def test_the_winner_and_why(hands, winners, reason):
    scored = citydeck.score(table(*hands))
    assert (scored["winners"], scored["reason"]) == (winners, reason)


def test_lines_and_ranking():
    scored = citydeck.score(table("R1 R2$1,200", "P1", "R1 P2"))
    assert points(scored) == {"cards": 2, "dollars": 1300}
    assert [result["total"] for result in scored["results"]] == [2, 1, 2]
    assert [(place["rank"], place["player"]) for place in scored["ranking"]] == [(1, "B"), (2, "C"), (3, "A")]


def test_a_tie_on_house_amounts_says_so():
    assert "the cards that citydeck prints" in citydeck.score(table("C1", "P1"))["warnings"][0]
    assert citydeck.score(table("C1$5", "P1$6", head="deck: retail"))["warnings"] == []


def test_with_no_deck_line_a_changed_amount_scores_and_is_named():
    verified = citydeck.verify(table("C6$1", "P1", head="winner: A"))
    assert verified["verdict"] == "valid"
    assert "C6 was counted as $1, but the house deck's is $1,200." in verified["warnings"]


@pytest.mark.parametrize("deck", ["", "deck: retail"])
@pytest.mark.parametrize("count", ["3 cards", "3", "3 cards left"])
def test_a_hand_may_be_a_count(deck, count):
    scored = citydeck.score(table("yellow 6, red 3", count, head=deck))
    assert (scored["winners"], scored["results"][1]["total"]) == (["A"], 3)
    assert citydeck.score(scored["code"]) == scored
    assert "List the cards of B" in refusal(table("R1 R2 R3", count, head=deck))


def test_claimed_dollars_that_nobody_can_count_are_undecided():
    assert citydeck.verify(table("R1", "2 cards\nclaim dollars: 0"))["verdict"] == "undecided"


def test_retail_amounts_are_asked_for_only_when_a_tie_needs_them():
    head = "deck: retail"
    assert citydeck.score(table("purple7", "yellow9 grey1", "R1 R2", head=head))["winners"] == ["A"]
    assert "Add the amount on R9" in refusal(table("purple7$400", "yellow9", head=head))
    assert citydeck.score(table("purple7$400", "yellow9$10", head=head))["winners"] == ["B"]
    assert "deck: retail" in refusal(table("purple7"))


def test_what_each_hand_can_play():
    scored = citydeck.score(table("P1 I4", "R3 S3 C6", head="last: 4, 5\n" + CITY))
    # Row 3, column 5 also touches P6 and S1; R3 matches I3, but yellow never touches gray.
    assert scored["playable"] == [
        {"player": "A", "card": "I4", "cells": [[4, 4], [5, 5]]},
        {"player": "B", "card": "S3", "cells": [[4, 4], [5, 5]]},
    ]
    assert citydeck.score(table("P1", "R3", head="last: 4, 5\n" + CITY))["playable"] == []


def test_last_moves_with_a_trimmed_city():
    assert "last: 1, 2\n" in citydeck.score("game: urbo\nlast: 2, 3\n. . .\n. R1 R2")["city"]


@pytest.mark.parametrize(
    ("rule", "illegal", "legal"),
    [
        ("mismatch", table(head="R1 C2"), table(head="R1 C1")),
        ("mismatch", table(head="R1 R2\nC1 C3"), table(head="R1 R2\nC1 C2")),
        ("never-touch", table(head="R1 I1"), table(head="R1 C1 I1")),
        ("never-touch", table(head="deck: retail\nyellow1 grey1"), table(head="deck: retail\nyellow1 pink1")),
        ("no-chain", table(head="R1 R2 R3\n. R4 ."), table(head="R1 R2 R3\n. . R4")),
        ("no-chain", table(head="last: 1, 2\nR1 R2 R3"), table(head="last: 1, 3\nR1 R2 R3")),
        ("detached", table(head="R1 .\n. R2"), table(head="R1 R3\n. R2")),
        ("too-many-copies", table("R1 R1", "R1"), table("R1 R1", "R2")),
        ("too-many-copies", table("R1 R1", "R1"), table("R1 R1", "R1", head="deck: retail")),
        ("too-few-cards", table("P1 I4", "S2 S6", head=CITY), table("P1 I4", "S2 S6 C1", head=CITY)),
        (
            "too-many-players",
            table(*["R1", "R2", "R3", "R4", "R5", "R6", "C1", "C2", "C3"]),
            table(*["R1", "R2", "R3", "R4", "R5", "R6", "C1", "C2"]),
        ),
        (
            "city-too-small",
            table("", "P1 P2 P3 P4 P5 P6 S1 S2 S3 S4 S5 S6 C1 C2", head="R1"),
            table("", "P1 P2 P3 P4 P5 P6 S1 S2 S3 S4 S5 S6 C1 C2", head="R1 R1 R2 R2 R3 R3 R4 R4"),
        ),
        ("city-too-small", table("6", "9", head="R1"), table("6", "9", head="R1 R2")),
        ("too-many-cards", table("30 cards", "31 cards"), table("29 cards", "31 cards")),
        ("house-amount", table("C6$1", "P1", head="deck: citydeck"), table("C6$1200", "P1", head="deck: citydeck")),
        ("house-amount", table(head="deck: citydeck\nC6$1"), table(head="C6$1")),
        ("several-went-out", table("", ""), table("", "R1")),
        ("claim-winner", table("R1", "", head="winner: A"), table("R1", "", head="winner: b")),
        ("claim-winner", table("R1", "R1", head="winner: A"), table("R1", "R1", head="winner: A and B")),
    ],
)
def test_each_illegality_and_its_legal_neighbour(rule, illegal, legal):
    assert rules_broken(illegal) == [rule]
    assert rules_broken(legal) == []


def test_the_build_is_the_order_of_play_and_ends_at_the_last_card():
    verified = citydeck.verify(table(head="last: 1, 1\nR1 R2\n. R3"))
    assert verified["build"] == [{"row": 2, "column": 2}, {"row": 1, "column": 2}, {"row": 1, "column": 1}]
    assert citydeck.verify(table("R1", "R2"))["build"] is None
    assert citydeck.verify(example("urbo"), time_limit=0)["verdict"] == "undecided"


def is_chain(cells):
    return all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in itertools.pairwise(cells))


def chain_exists(path, left):
    return not left or any(chain_exists([*path, cell], left - {cell}) for cell in left if is_chain([*path[-1:], cell]))


def test_the_chain_search_agrees_with_brute_force():
    answers = []
    for seed in range(400):
        rng = random.Random(seed)
        cells = set(rng.sample(list(itertools.product(range(4), range(4))), rng.randint(1, 15)))
        last = rng.choice([None, min(cells), rng.choice(sorted(cells))])
        chain = find_chain(cells, last, float("inf"))
        answers.append(chain_exists([last], cells - {last}) if last else chain_exists([], cells))
        assert (chain is not None) == answers[-1], seed
        if chain:
            assert is_chain(chain)
            assert sorted(chain) == sorted(cells)
            assert last in (None, chain[-1])
    assert 60 < sum(answers) < 340


@pytest.mark.parametrize("players", [2, 4, 8])
def test_self_play_gives_only_valid_tables(players):
    for seed in range(20):
        verified = citydeck.verify(self_played("urbo", players, seed), time_limit=60)
        assert verified["verdict"] == "valid"
        assert verified["reason"] == "went-out" or verified["playable"] == []
