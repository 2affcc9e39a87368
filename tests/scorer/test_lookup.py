"""A card's QR code opens its rules."""

import pytest

from tests.helpers import run


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("CITYDECK:1:SPRAWLOPOLIS:7", "#7 Central Perks"),
        ("https://example.org/deck/#CITYDECK%3A2%3ASPRAWLOPOLIS%3A12", "#12 Superhighway"),
        ("CITYDECK:1:URBO:R3-2", "$350"),
        ("CITYDECK:1:ROME:MARKET-1", "At once: 2 coins"),
        ("CITYDECK:1:ROME:IMPERIAL-BATHS-1", "Imperial Baths"),
        ("CITYDECK:1:ROME:R2-11", "Cottage"),
        ("citydeck:1:rome:influence-6", "Worth 6 points"),
    ],
)
def test_rules_opens_a_card_from_its_id(id, words):
    assert words in run("rules", id).stdout


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("CITYDECK:3:ROME:MARKET-1", "newer citydeck"),
        ("CITYDECK:1:CHESS:KING", "not a game"),
        ("CITYDECK:1:ROME:INFLUENCE-5", "not a building"),
        ("CITYDECK:2:SPRAWLOPOLIS:19", "no such condition"),
    ],
)
def test_an_id_that_names_no_card_says_why(id, words):
    result = run("rules", id)
    assert (result.exit_code, words in result.stderr) == (2, True)
