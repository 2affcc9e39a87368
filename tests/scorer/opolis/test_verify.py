import itertools
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from benchmarks.simulate.sprawlopolis import deal, mistype
from scorer.grid import square, trimmed
from scorer.opolis.proof.replay import replays
from scorer.opolis.proof.search import prove
from tests.helpers import cases, database, deck_of, example, rules_broken

DECK = deck_of("sprawlopolis")
FACES = {number: card.face for number, card in DECK.cards.items()}
HEAD = "game: sprawlopolis\nconditions: 1, 2, 3\n"
CARD_7 = "P Ins\nCew Rnw"
NEVER = float("inf")


def moves(verified):
    return [(move["card"], move["row"], move["column"], move["turned"]) for move in verified["build"]]


@pytest.mark.parametrize("case", cases("sprawlopolis-games"))
def test_games_dealt_elsewhere_are_proven(case):
    verified = citydeck.verify(HEAD + case["grid"], deck="any", time_limit=60)
    assert (verified["verdict"], len(verified["build"])) == ("valid", 15)


@given(st.integers(0, 10**6), st.sampled_from(["any", "citydeck"]))
def test_a_dealt_game_is_valid_and_its_build_replays(seed, deck):
    game = deal(DECK, seed)
    verified = citydeck.verify(game.text(deck), time_limit=60)
    allowed = {number: face for number, face in FACES.items() if deck == "any" or number not in game.conditions}
    assert verified["verdict"] == "valid"
    assert replays(moves(verified), allowed, 15, trimmed(game.blocks))


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (HEAD + "P I\nCew Rnw", "block-without-road"),
        (HEAD + "Pew Ins\nCew Rnw", "road-on-park"),
        (HEAD + "P Ins . .\nCew Rnw . .\n. . Rew Cew\n. . Isw P", "detached"),
        (HEAD + "P Ins P\nCew Rnw", "no-card-fits"),
        (HEAD + "P P P P\n" * 4, "too-many-of-zone"),
        (HEAD + "P Ins Cew Rnw P Ins Cew Rnw\n" * 8, "too-many-blocks"),
        (HEAD + "P P\nP P", "unbuildable"),
        ("conditions: 1, 2\n" + CARD_7, "condition-count"),
        ("conditions: 1, 2, 7\ndeck: citydeck\n" + CARD_7, "unbuildable"),
    ],
)
def test_illegal_cities(text, rule):
    verified = citydeck.verify(text, time_limit=60)
    assert rule in [problem["rule"] for problem in verified["problems"]]
    assert (verified["verdict"], verified["build"]) == ("illegal", None)


@pytest.mark.parametrize("head", [HEAD, HEAD + "deck: citydeck\n", "conditions: 1, 2, 7\n"])
def test_fourteen_cards_may_lie_covered(head):
    assert moves(citydeck.verify(head + CARD_7, time_limit=60))[-1] == (7, 1, 1, False)


def test_all_plain_problems_and_wrong_claims_come_at_once():
    broken = rules_broken("conditions: 3\nclaim: 99\nclaim roads: 0\nR Pew . Cew")
    assert broken == [
        "block-without-road",
        "claim-line",
        "claim-total",
        "condition-count",
        "detached",
        "no-card-fits",
        "road-on-park",
    ]


def test_claims():
    # One block of each zone; the roads are Ins-Rnw-Cew, one in all. Go Green: 1 - 3.
    city = HEAD + CARD_7
    assert (
        citydeck.verify(city + "\nclaim roads: -1\nclaim condition-3: -2\nclaim park: 1", time_limit=60)["verdict"]
        == "valid"
    )
    assert citydeck.verify(city + "\nclaim roads: -2", time_limit=60)["verdict"] == "wrong-claim"
    assert citydeck.verify(city, claim=-2, time_limit=60)["verdict"] == "valid"
    assert citydeck.verify(city, claim=0, time_limit=60)["verdict"] == "wrong-claim"


def test_a_slip_is_pointed_at_and_its_repair_suggested():
    [problem] = citydeck.verify(HEAD + "P Ins\nCew Rne", time_limit=60)["problems"]
    assert [2, 2] in problem["cells"]
    assert "row 2, column 2 were Rnw, not Rne" in problem["message"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_every_suggested_repair_is_buildable(seed):
    city = mistype(deal(DECK, seed), seed).blocks
    found = prove(DECK.ruleset, city, list(DECK.cards.values()), 15, NEVER)
    if callable(found):
        found = found()
        assert found.slips  # Undoing the slip is one repair, so there is always one to find.
        for cell, block in found.slips.items():
            assert replays(
                prove(DECK.ruleset, {**city, cell: block}, list(DECK.cards.values()), 15, NEVER),
                FACES,
                15,
                {**city, cell: block},
            )
    else:
        assert replays(found, FACES, 15, city)


@pytest.mark.slow
def test_two_slips_far_apart_are_both_pointed_at():
    rows = (
        cases("sprawlopolis-games")[7]["grid"]
        .replace("Cew Rew .   P", "P   P   .   P", 1)
        .replace(".   .   .   P   Cns", ".   .   .   P   P", 1)
    )
    [problem] = citydeck.verify(HEAD + rows, deck="any", time_limit=60)["problems"][-1:]
    assert problem["rule"] == "unbuildable"
    assert min(row for row, _ in problem["cells"]) <= 2
    assert max(row for row, _ in problem["cells"]) >= 8


def test_out_of_time_is_undecided_unless_the_claim_is_wrong():
    verified = citydeck.verify(example("sprawlopolis"), time_limit=0)
    assert (verified["verdict"], verified["build"], verified["problems"]) == ("undecided", None, [])
    assert citydeck.verify(example("sprawlopolis"), time_limit=0, claim=999)["verdict"] == "wrong-claim"


def test_a_changed_face_reaches_the_proof(tmp_path):
    cards = database(tmp_path, ("face: P Ins / Cew Rnw", "face: P P / P P"))
    assert rules_broken(HEAD + "P P\nP P", cards=cards, time_limit=60) == []
    assert rules_broken(HEAD + CARD_7, cards=cards, time_limit=60) == ["unbuildable"]


def buildable(city, cards, count):
    """Brute force: every order, place and turn, judged by the replay alone."""
    spots = [cell for cell in city if all(other in city for other in square(cell))]
    layouts = [
        layout
        for layout in itertools.product(spots, repeat=count)
        if len({c for s in layout for c in square(s)}) == len(city)
    ]
    return any(
        replays(
            [(card, *spot, turned) for card, spot, turned in zip(order, layout, turns, strict=True)],
            FACES,
            count,
            city,
        )
        for order in itertools.permutations(cards, count)
        for layout in layouts
        for turns in itertools.product((False, True), repeat=count)
    )


@pytest.mark.slow
def test_the_search_agrees_with_brute_force():
    """Cards are dropped anywhere, legal or not, so that the order of play is put to the test too."""
    answers = []
    for seed in range(150):
        rng = random.Random(seed)
        cards = rng.sample(sorted(DECK.cards), 4)
        city = {}
        for card in cards[: rng.choice((2, 3, 3, 4))]:
            city.update(
                zip(
                    square((rng.randrange(3), rng.randrange(5))),
                    DECK.cards[card].shows(rng.random() < 0.5),
                    strict=True,
                )
            )
        found = prove(DECK.ruleset, city, [DECK.cards[card] for card in cards], 3, NEVER)
        answers.append(buildable(city, cards, 3))
        assert answers[-1] == (not callable(found)), seed
    assert 30 < sum(answers) < 120


def test_a_covered_card_may_be_what_joined_two_parts():
    # The middle card lies over both outer ones, which do not touch: only a covered card can have joined them.
    ends = {}
    for card, cell in (1, (1, 1)), (2, (3, 3)), (3, (2, 2)):
        ends.update(zip(square(cell), FACES[card], strict=True))
    cards = [DECK.cards[number] for number in (1, 2, 3, 4)]
    assert callable(prove(DECK.ruleset, ends, cards, 3, NEVER))
    assert replays(prove(DECK.ruleset, ends, cards, 4, NEVER), FACES, 4, ends)


def test_the_replay_refuses_what_is_not_a_build():
    def city(*laid):
        return {cell: block for card, spot in laid for cell, block in zip(square(spot), FACES[card], strict=True)}

    side_by_side = city((1, (1, 1)), (2, (1, 3)))
    assert replays([(1, 1, 1, False), (2, 1, 3, False)], FACES, 2, side_by_side)
    assert not replays([(1, 1, 1, False), (2, 1, 3, True)], FACES, 2, side_by_side)
    assert not replays([(1, 1, 1, False), (2, 1, 3, False)], FACES, 3, side_by_side)
    assert not replays([(1, 1, 1, False), (1, 1, 3, False)], FACES, 2, city((1, (1, 1)), (1, (1, 3))))
    assert not replays([(1, 1, 1, False), (2, 3, 3, False)], FACES, 2, city((1, (1, 1)), (2, (3, 3))))
