import pytest

import citydeck
from tests.helpers import cases, points, refusal, rules_broken

START = "farm R2"


def table(*sections, head=""):
    players = (
        f"player: {name}\n" + section.replace(" / ", "\n")
        for name, section in zip(("Ada", "Ben", "Cy", "Dee", "Eli"), sections, strict=False)
    )
    return "\n".join(("game: rome", head.replace(" / ", "\n"), *players))


def three(head="", ada=""):
    return table(f"{ada} / {START}", START, START, head=head)


@pytest.mark.parametrize("case", cases("rome-tables"))
def test_tables_scored_elsewhere(case):
    scored = citydeck.score(case["city"])
    assert [points(scored, at) for at in range(len(case["lines"]))] == case["lines"]
    assert [result["total"] for result in scored["results"]] == [sum(lines.values()) for lines in case["lines"]]
    assert scored["winners"] == case["winners"]


def test_residential_points_are_itemised_by_area():
    line = citydeck.score(table("R2 R2 market / forum arena R3 / . . R4"))["results"][0]["lines"][0]
    assert [(part["points"], part["reason"]) for part in line["parts"]] == [
        (8, "2 residences of value 2: 4 × 2 colours (arena, market) = 8"),
        (6, "1 residence of value 3: 3 × 2 colours (arena, market) = 6"),
        (0, "1 residence of value 4: 4 × 0, with no public building beside"),
    ]


FULL = "{} R2 R4 market / R3 farm kiln forum / aqueduct arena R2 R2 / school R3 R3 ."


@pytest.mark.parametrize(
    ("temple", "expected"),
    [
        ("vesta", 7),
        ("ceres", 4),
        ("janus", 6),
        ("vulcan", 3),
        ("concordia", 6),
        ("pomona", 2),
        ("flora", 4),
        ("terminus", 8),
        ("vesta=1", 1),
        ("minerva=9", 9),
    ],
)
def test_temples_worked_from_their_cards(temple, expected):
    assert points(citydeck.score(table("coins: 11 / " + FULL.format(temple))))["temples"] == expected


def test_terminus_needs_fifteen_buildings():
    assert points(citydeck.score(table(FULL.format("terminus").replace("R3 R3", "R3 ."))))["temples"] == 0


def test_the_reported_aqueduct_points_need_no_warning():
    scored = citydeck.score(table("aqueduct R2 / farm aqueduct"))
    assert (points(scored)["aqueducts"], scored["warnings"]) == (12, [])


@pytest.mark.parametrize(
    ("ada", "ben", "winners", "reason"),
    [
        ("coins: 3", "coins: 2 / influence tokens: 1", ["Ada"], "most-points"),
        ("coins: 2", "point tokens: 2 / influence tokens: 1", ["Ben"], "influence-tokens"),
        ("coins: 2", "point tokens: 2", ["Ada"], "coins"),
        ("coins: 2", "coins: 2", ["Ada", "Ben"], "shared"),
    ],
)
def test_tie_breaks(ada, ben, winners, reason):
    scored = citydeck.score(table(ada, ben))
    assert (scored["winners"], scored["reason"]) == (winners, reason)


def rounds(*tokens):
    return " / ".join(f"round {number}: Ada {a}, Ben {b}, Cy {c}" for number, a, b, c in tokens)


def cards_won(text):
    scored = citydeck.score(text)
    return [points(scored, at)["influence-cards"] for at in range(len(scored["results"]))], scored["finished"]


def test_cards_carry_over_ties_and_stay_untaken_after_the_last_round():
    head = rounds((3, 2, 2, 0), (4, 2, 2, 0), (5, 2, 2, 1), (6, 2, 3, 1), (10, 4, 0, 1), (14, 1, 1, 1))
    assert cards_won(three(head)) == ([10, 9, 0], True)
    assert citydeck.score(three(head))["influence"][3] == {
        "round": 6,
        "tokens": {"Ada": 2, "Ben": 3, "Cy": 1},
        "cards": [3, 6],
        "taker": "Ben",
    }


def test_nobody_takes_a_card_without_a_token():
    """Only a line that names one player can have a sole leader with none."""
    assert cards_won(three("round 3: Ada 0")) == ([0, 0, 0], False)
    assert cards_won(three("round 3: Ada 1")) == ([3, 0, 0], False)


def test_a_game_in_progress():
    assert cards_won(three(rounds((3, 2, 2, 0), (4, 3, 2, 1), (5, 0, 9, 0)))) == ([3, 0, 0], False)


def test_two_players_follow_the_house_schedule():
    text = table(
        START,
        START,
        head="round 2: Ada 1, Ben 0 / round 4: Ada 1, Ben 1 / round 5: Ada 1, Ben 2 / round 7: Ada 2, Ben 0",
    )
    assert cards_won(text) == ([18, 8], True)
    assert any("house schedule" in warning for warning in citydeck.score(text)["warnings"])


def test_one_listed_player_among_the_rounds_of_all():
    assert cards_won(table(START, head=rounds((3, 2, 1, 0), (6, 0, 1, 0)))) == ([3], False)


@pytest.mark.parametrize(
    ("head", "words"),
    [
        (rounds((3, 1, 1, 0), (6, 2, 1, 0)), "round 4 had an influence card in play"),
        (rounds((15, 1, 0, 0)), "has 14 rounds"),
        ("round 3: Ada 1, Bem 2", "Did you mean 'Ben'?"),
        ("round 3: Ada 1, Ada 2", "twice"),
        ("round 3: Ada -1, Ben 2", "cannot be negative"),
        ("round 3: Ada, Ben", "a name and a number"),
    ],
)
def test_bad_round_lines(head, words):
    assert words in refusal(three(head))


SIXTEEN = "{} R2 R3 R4 / R3 R4 R3 R4 / R3 R4 R3 R4 / R3 R4 R3 {}"
RETAIL, HOUSE = "deck: retail", "deck: citydeck"
WON, TIED = rounds(*((number, 9, 0, 0) for number in (3, 6, 10, 14))), rounds((3, 2, 2, 0))
EIGHT = "farm R2 R3 R4 / R3 R4 R3 R4"


@pytest.mark.parametrize(
    ("rule", "illegal", "legal"),
    [
        ("too-large", table("farm R2 R3 R3 R3"), table("farm R2 R3 R3")),
        ("too-large", table("farm / R2 / R3 / R3 / R3"), table(". / farm / R2 / R3 / R3")),
        ("detached", table("farm R2 . / . . R3"), table("farm R2 . / . R3 .")),
        ("aqueducts-in-line", table("aqueduct farm R2 aqueduct"), table("aqueduct farm R2 / . aqueduct")),
        (
            "aqueducts-in-line",
            table("aqueduct farm / R2 . / aqueduct ."),
            table("aqueduct farm / R2 aqueduct"),
        ),
        ("starting-buildings", table("R3 R2"), table("aqueduct R2")),
        ("starting-buildings", table("aqueduct R3"), table("aqueduct R3 / R3 aqueduct")),
        (
            "too-many-buildings",
            table(SIXTEEN.format("aqueduct", "R4")),
            table(SIXTEEN.format("aqueduct", ".")),
        ),
        ("too-many-buildings", table(SIXTEEN.format("aqueduct", "R4")), table(SIXTEEN.format("farm", "R4"))),
        (
            "too-many-buildings",
            table(EIGHT + " / R3", head=rounds((3, 1, 0, 0))),
            table(EIGHT, head=rounds((3, 1, 0, 0))),
        ),
        (
            "influence-card-twice",
            table(*[f"influence cards: 3 / {START}"] * 2),
            table(f"influence cards: 3 / {START}", f"influence cards: 6 / {START}"),
        ),
        ("no-such-influence-card", three(ada="influence cards: 5"), three(ada="influence cards: 6")),
        (
            "influence-card-players",
            three(ada="influence cards: 4"),
            table(f"influence cards: 3, 4 / {START}", START),
        ),
        (
            "influence-rounds",
            three(rounds((3, 0, 1, 0)), "influence cards: 3"),
            three(rounds((3, 1, 0, 0)), "influence cards: 3"),
        ),
        ("unique-building", table(*[f"{START} forum"] * 2), table(f"{START} forum", f"{START} market")),
        ("unique-building", table(f"{START} vesta vesta"), table(f"{START} temple=1 temple=1")),
        ("no-aqueduct", table(f"aqueduct points: 40 / {START}"), table(f"aqueduct points: 40 / {START} aqueduct")),
        ("starting-buildings", table("market R2", head=RETAIL), table("production R2 market", head=RETAIL)),
        ("final-tokens", three(WON, "influence tokens: 9"), three(WON)),
        ("final-tokens", three(TIED, "influence tokens: 1"), three(TIED, "influence tokens: 3")),
        ("tokens-lost", three(f"{TIED} / round 4: Ada 1, Ben 3, Cy 0"), three(f"{TIED} / round 4: Ada 2, Ben 3, Cy 0")),
        ("house-building", table(f"{START} temple=7", head=HOUSE), table(f"{START} temple=7")),
        ("house-building", table(f"{START} production", head=HOUSE), table(f"{START} kiln", head=HOUSE)),
        ("too-many-players", table(*[START] * 5), table(*[START] * 4)),
        ("claim-total", three(ada="coins: 2 / claim: 3"), three(ada="coins: 2 / claim: 2")),
        (
            "claim-line",
            three(ada="influence tokens: 5 / claim influence-tokens: 3"),
            three(ada="influence tokens: 5 / claim influence tokens: 2"),
        ),
        ("claim-winner", three("winner: Ben", "coins: 1"), three("winner: Ada", "coins: 1")),
    ],
)
def test_each_illegality_and_its_legal_neighbour(rule, illegal, legal):
    assert rules_broken(illegal) == [rule]
    assert rules_broken(legal) == []


@pytest.mark.parametrize(
    ("rule", "text", "words"),
    [
        (
            "house-temple-points",
            table(f"{START} vesta=50"),
            "Vesta was given 50 points, where the kit's card gives 1",
        ),
        (
            "house-aqueducts",
            table(f"aqueduct points: 40 / {START} aqueduct"),
            "40 points, where the kit's table gives 4",
        ),
        ("house-copies", table("farm market R2 / farm farm"), "Vegetable Farm appears 3 times, and the kit allows 1"),
        ("house-copies", table(f"{START} farm", "aqueduct R2"), "Vegetable Farm appears 2 times"),
        ("house-copies", table(*[f"{START} market"] * 2), "Market appears 2 times, and the kit allows 1"),
        ("house-schedule", table(f"influence cards: 3, 6 / {START}", START), "two players use only 4, 8 and 14"),
        ("house-schedule", table(f"influence cards: 3, 4 / {START}"), "influence cards 3 and 4"),
    ],
)
def test_leaving_the_house_deck_is_illegal_if_it_is_stated_and_else_a_warning(rule, text, words):
    house, unstated, retail = (citydeck.verify(f"{deck}\n{text}") for deck in (HOUSE, "", RETAIL))
    assert rules_broken(house["code"]) == [problem["rule"] for problem in house["problems"]] == [rule]
    assert (unstated["verdict"], words in " ".join(unstated["warnings"])) == ("valid", True)
    assert (retail["verdict"], words in " ".join(retail["warnings"])) == ("valid", False)


def test_an_override_that_agrees_with_the_house_deck_is_none():
    verified = citydeck.verify(table(f"aqueduct points: 4 / {START} vesta=1 aqueduct", head=HOUSE))
    assert (verified["verdict"], verified["warnings"]) == ("valid", [])


def test_the_retail_cards_names():
    grid = "vegetable-farm R2 / grain-farm Sheep Farm / Forum Romanum thermal-baths / {} {}"
    assert citydeck.score(table(grid.format("minerva=3", "jupiter=4")))["city"].split()[4:] == [
        *("farm", "R2", "production", "production", "forum", "baths", "minerva=3", "jupiter=4")
    ]
    asked = refusal(table(grid.format("minerva", "jupiter"))).splitlines()
    assert ["'minerva=7'" in asked[0], "'jupiter=7'" in asked[1]] == [True, True]


@pytest.mark.parametrize("last", ["vineyard   temple=4 R4      school", "vineyard temple=4"])
def test_full_rows_are_read_as_typed_however_they_are_spaced(last):
    rows = [
        "farm       R2      market   aqueduct",
        "production arena   R3       R3",
        "production temple=10 forum  baths",
        last,
    ]
    assert citydeck.score(table(" / ".join(rows)))["city"].split()[4:][:14] == " ".join(rows).split()[:14]


def test_a_grid_of_temples_gives_a_result_in_proportion_to_it():
    sizes = [len(str(citydeck.score(table(" / ".join(["janus terminus " * 10] * rows))))) for rows in (4, 40)]
    assert sizes[1] < 11 * sizes[0]
    assert points(citydeck.score(table(" / ".join(["janus " * 5] * 5))))["temples"] == 25 * 8


def test_house_copies_are_only_a_warning():
    text = table("farm R2 market market / market market")
    verified = citydeck.verify(text)
    assert verified["verdict"] == "valid"
    assert verified["warnings"] == [
        "Market appears 4 times, and the kit allows 3 in all cities together, with this many players. "
        "A bought game may differ."
    ]
    assert citydeck.verify(text + "\ndeck: retail")["warnings"] == []


def test_the_claim_flag_names_its_player():
    assert citydeck.verify(three(ada="coins: 2"), claim="ada=2")["verdict"] == "valid"
    assert citydeck.verify(three(ada="coins: 2"), claim="Ben=2")["verdict"] == "wrong-claim"
    assert citydeck.verify(table(f"coins: 2 / claim: 2 / {START}"), claim=3)["verdict"] == "wrong-claim"
    with pytest.raises(citydeck.CitydeckError, match="which player"):
        citydeck.verify(three(), claim=2)


def test_influence_cards_that_cannot_be_are_counted_with_a_warning():
    scored = citydeck.score("deck: retail\nplayer: A\ninfluence cards: 3+10\nplayer: B\ninfluence cards: 3, 13")
    assert [result["total"] for result in scored["results"]] == [13, 16]
    assert scored["warnings"] == [
        "Influence card 3 was counted 2 times, though there is only one.",
        "There is no influence card 13. It was counted as typed.",
    ]


def test_two_players_on_the_usual_rounds_are_told_of_the_house_schedule():
    with pytest.raises(citydeck.CitydeckError, match="Two players follow a house schedule"):
        citydeck.score("round 3: A 1, B 0\nplayer: A\nplayer: B")
