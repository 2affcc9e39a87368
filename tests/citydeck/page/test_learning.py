"""What the server makes of requests about learnt cards that are odd, or as large as they can be."""

import json
import random

import pytest

from citydeck.page.app import create_app
from citydeck.page.generated_files import UPLOAD_BYTES
from scorer import limits
from scorer.database.load import load
from scorer.formats.learnt_cards import HEIGHT, WIDTH, LearntCard, encode, packed
from tests.citydeck.page.teaching import photo_of
from tests.helpers import ROOT

pytestmark = pytest.mark.photo
NOISE = packed(random.Random(0).randbytes(WIDTH * HEIGHT * 3))  # No picture packs worse.
SQUARE = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]


@pytest.fixture(scope="module")
def post():
    client = create_app(load()).test_client()

    def post(question, file, learnt="", **values):
        request = json.dumps(values | {"learnt_bytes": len(learnt)})
        return client.post(f"/api/{question}", query_string={"request": request}, data=learnt.encode() + file)

    return post


def test_the_largest_photo_fits_beside_the_most_learnt_cards(post):
    learnt = encode([LearntCard("urbo", "R1", NOISE)] * limits.LEARNT_CARDS)
    photo = photo_of((0, 1))[0]["buffer"].ljust(UPLOAD_BYTES, b"\0")
    assert post("read", photo, learnt, teach="rome").json["photo"]["bought"]["copies"] == {"1,1": [], "1,2": []}


@pytest.mark.parametrize(
    ("tapped", "status"),
    [
        ({"corners": [[0.5, 0.5]] * 4}, 422),
        ({"corners": SQUARE[:3]}, 400),
        ({"corners": [*SQUARE[:3], [7, "x"]]}, 400),
        ({"corners": SQUARE, "shape": [0, 4]}, 400),
    ],
)
def test_corners_that_enclose_no_city_are_refused(post, tapped, status):
    assert post("read", photo_of((0, 1))[0]["buffer"], teach="rome", **tapped).status_code == status


def test_a_photo_of_another_game_is_not_taught(post):
    opened = post("read", (ROOT / "examples/simulated-photo.jpg").read_bytes(), teach="rome").json
    assert (opened["entry"]["game"], "bought" in opened["photo"]) == ("sprawlopolis", False)


def test_a_text_that_is_no_card_teaches_nothing(post):
    cards = json.dumps({"1,1": ["x1", NOISE], "1,2": ["grey2", NOISE]}).encode()
    added = post("learn", cards, game="urbo", deck="retail").json["added"]
    assert {cell: card["name"] for cell, card in added.items()} == {"1,2": "I2"}
