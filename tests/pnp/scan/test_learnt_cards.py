"""A bought deck is taught and read. The decks are invented, and the photos simulated."""

import json
import random
from functools import cache
from io import BytesIO
from itertools import product

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import citydeck
from benchmarks.simulate import photos
from benchmarks.simulate.bought_decks import STYLES, invented
from benchmarks.simulate.camera import PER_MM, Lying, Shot
from pnp.scan.learning import Learning
from pnp.scan.learnt.known_cards import KnownCards
from pnp.scan.learnt.pictures import as_photo
from pnp.scan.photo import read_photo
from scorer.database.load import load
from scorer.formats.learnt_cards import HEIGHT, WIDTH, decode, packed
from scorer.reading.tables import NO_OVERRIDES
from tests.helpers import ROOT, run

ROME = ["R2", "R3", "market", "arena", "farm", "aqueduct", "production", "minerva=7", "school"]
URBO = ["purple7$400", "purple2$100", "R2$250", "orange7"]


def laid(cards, columns, seed=0, style="panels", shape="square", turn=0):
    """A photo of these cards of a deck, in rows."""
    deck, rng = invented(style, 0, shape), random.Random(seed)
    pitch = np.add(deck.size, 6)
    table = [Lying(deck.pictures[card], *pitch * divmod(at, columns)[::-1], 0) for at, card in enumerate(cards)]
    shot = Shot(1400, turn=turn + rng.uniform(-5, 5), tilt=rng.uniform(0, 12), blur=0.6)
    return photos.jpeg(photos.photograph(photos.with_room(table), shot, rng))


def grid(names, columns):
    return "\n".join(" ".join(names[at : at + columns]) for at in range(0, len(names), columns))


def rome(names, columns=3):
    return f"game: rome\ndeck: retail\nplayer: Ada\n{grid(names, columns)}\n"


def rows(scored):
    return [line.split() for line in scored["city"].splitlines() if line and ":" not in line]


@pytest.fixture
def learn(here):
    def learn(photo, city, *flags):
        (here / "photo.jpg").write_bytes(photo)
        (here / "city.txt").write_text(city)
        return run("learn", "photo.jpg", "city.txt", "--learnt", "learnt.json", *flags)

    return learn


@pytest.fixture
def taught(learn):
    """Cards 0 to 8 are ROME."""
    assert learn(first_city(), rome(ROME)).exit_code == 0


@cache
def first_city():
    return laid(range(9), 3)


def read(photo, **options):
    return citydeck.verify(photo, learnt="learnt.json", **options)


def names_learnt():
    return [
        card["name"] for card in json.loads(run("learn", "--list", "--json", "--learnt", "learnt.json").stdout)["cards"]
    ]


def test_another_city_of_taught_cards_scores_as_if_typed(taught):
    cards = [4, 0, 2, 8, 1, 0, 3, 5]
    scored = read(laid(cards, 4, seed=1))
    typed = citydeck.verify(rome([ROME[card] for card in cards], 4))
    assert (rows(scored), scored["verdict"], scored["unsure"]) == (rows(typed), "valid", False)
    assert scored["results"][0]["lines"] == typed["results"][0]["lines"]
    assert "deck: retail" in scored["city"]


def test_a_card_that_was_not_taught_and_a_temples_points_are_asked_for(taught):
    scored = read(laid([0, 20, 7, 21, 2, 4], 3, seed=2))
    assert rows(scored) == [["R2", ".", "minerva=0"], [".", "market", "farm"]]
    assert "unsure: r1c2, r1c3, r2c1\n" in scored["city"]
    assert scored["verdict"] == "undecided"
    assert sum("not learnt" in warning for warning in scored["warnings"]) == 1


def test_a_photo_with_no_taught_card_is_refused(taught):
    with pytest.raises(citydeck.CitydeckError, match="citydeck learn PHOTO CITY"):
        read(laid(range(20, 26), 3))


@pytest.mark.parametrize("turn", [90, 180])
def test_a_city_is_read_as_the_photo_shows_it(taught, turn):
    seen = rows(read(laid([0, 1, 2, 3, 4, 5], 3, seed=3, turn=turn)))
    assert seen in [np.rot90([ROME[:3], ROME[3:6]], quarters).tolist() for quarters in (turn // 90, -turn // 90)]


def test_nothing_outside_the_tapped_corners_is_read_or_asked_about(taught, here):
    pixels, cards = np.asarray(Image.open(BytesIO(first_city()))), decode((here / "learnt.json").read_bytes())
    whole = read_photo(pixels, load(), NO_OVERRIDES, Learning(cards)).bought
    corners = [whole[cell][at] / pixels.shape[1::-1] for at, cell in enumerate([(1, 1), (1, 3), (2, 3), (2, 1)])]
    table = read_photo(pixels, load(), NO_OVERRIDES, Learning(cards, corners=corners)).table
    assert (rows({"city": table.city}), table.doubts) == ([ROME[:3], ROME[3:6]], [])


def test_an_urbo_card_keeps_its_colour_number_and_amount(learn):
    def photo(cards, columns, seed):
        return laid(cards, columns, seed, "flat-border", "poker")

    assert learn(photo(range(4), 2, 0), f"game: urbo\ndeck: retail\n{grid(URBO, 2)}").exit_code == 0
    assert rows(read(photo([3, 0, 1, 2], 4, 1))) == [[URBO[3], *URBO[:3]]]
    assert run("learn", "--forget", "Purple7", "--learnt", "learnt.json").exit_code == 0
    assert sorted(names_learnt()) == sorted(URBO[1:])


def test_our_own_cards_still_read_beside_learnt_ones(taught):
    photo = ROOT / "examples" / "simulated-photo.jpg"
    assert read(photo)["city"] == citydeck.verify(photo)["city"]


def test_a_correction_replaces_what_was_learnt(taught, learn):
    said = learn(laid([0, 1, 2, 3], 2, seed=4), rome(["R3", "R2", "baths", "arena"], 2)).stdout
    assert "learnt as market is now baths" in said
    assert "market" not in names_learnt()
    assert rows(read(laid([2, 1, 0], 3, seed=5))) == [["baths", "R2", "R3"]]


def test_teaching_again_changes_nothing(taught, learn, here):
    before = (here / "learnt.json").read_bytes()
    assert "Learnt 0 new pictures" in learn(first_city(), rome(ROME)).stdout
    assert (here / "learnt.json").read_bytes() == before


def test_copies_in_one_photo_are_learnt_once(learn, here):
    learn(laid([0, 0, 1, 0], 2), rome(["R2", "R2", "farm", "R2"], 2))
    assert [card.name for card in decode((here / "learnt.json").read_bytes())] == ["R2", "farm"]


@pytest.mark.parametrize(
    ("cards", "columns", "city", "cause"),
    [
        (range(6), 3, rome(ROME), "6 cards in 2 rows and 3 columns, but the city has 9"),
        (range(9), 3, rome([".", ".", "baths"]), "must name every card in the photo"),
        (range(6), 3, rome(ROME[:6], 2), "could be either way up"),
        ([0, 1, 2, 0], 2, rome(ROME[:4], 2), "look the same, but the city calls them R2 and arena"),
        (range(4), 2, rome(ROME[:4], 2) + "player: Ben\nR2 farm", "--player Ada or Ben"),
        (range(4), 2, "game: sprawlopolis\nconditions: 1\nP P\nP P", "only Rome and Urbo"),
        (range(4), 2, "game: urbo\nplayer: Ada\nhand: R3", "has no city"),
    ],
)
def test_a_city_that_does_not_fit_the_photo_teaches_nothing(learn, here, cards, columns, city, cause):
    result = learn(laid(cards, columns), city)
    assert (result.exit_code, cause in result.stderr) == (2, True), result.output
    assert not (here / "learnt.json").exists()


def test_a_blurred_photo_teaches_nothing(learn):
    blurred = cv2.GaussianBlur(np.asarray(Image.open(BytesIO(first_city()))), (0, 0), 5)
    assert "too blurred" in learn(photos.jpeg(Image.fromarray(blurred)), rome(ROME)).stderr


def test_one_player_of_several_is_chosen_by_name(learn):
    city = rome(ROME[:4], 2) + "player: Ben\nbaths farm\nR4 school"
    assert learn(laid(range(4), 2), city, "--player", "ben").exit_code == 0
    assert names_learnt() == ["baths", "farm", "R4", "school"]


def test_a_friend_adds_the_file_and_the_variable_names_the_place(taught, here, monkeypatch):
    (here / "friend").mkdir()
    monkeypatch.setenv("CITYDECK_LEARNT", str(here / "friend"))
    assert run("learn", "learnt.json").exit_code == 0
    assert citydeck.score(first_city())["city"] == read(first_city())["city"]
    assert run("learn", "--forget", "rome").exit_code == 0
    assert run("score", "photo.jpg").exit_code == 2


def test_learnt_cards_stay_out_of_the_result_code(taught):
    scored = read(first_city())
    assert scored["code"] == citydeck.score(scored["city"])["code"]


def picture_of(card, blur=0.0, light=(1, 1, 1)):
    pixels = cv2.GaussianBlur(card[..., :3], (0, 0), (0.15 + blur) * PER_MM)
    small = cv2.resize(pixels, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)
    return packed((small * light * np.linspace(0.7, 1, WIDTH)[:, None]).astype(np.uint8).tobytes())


@given(st.sampled_from(STYLES), st.integers(0, 39), st.floats(0, 1), st.floats(0.7, 1), st.integers(0, 3))
def test_a_card_is_never_taken_for_the_most_like_ones_however_blurred(style, card, blur, blue, turn):
    pictures = invented(style, 1).pictures
    small = np.array([picture[::12, ::12] for picture in pictures], np.float32)
    own, *nearest = np.argsort(np.abs(small - small[card]).sum(axis=(1, 2, 3)))[:4]
    seen = as_photo(picture_of(np.rot90(pictures[own], turn), blur, (1, 0.9, blue)))
    assert KnownCards([picture_of(pictures[other], blur) for other in nearest]).matches(*seen) == []


@pytest.mark.parametrize(("style", "turn"), [*product(STYLES[::3], (1, 2))])
def test_a_card_is_known_in_other_light_and_any_way_up(style, turn):
    pictures = invented(style, 1).pictures[:20]
    seen = as_photo(picture_of(np.rot90(pictures[7], turn), 0.1, (0.8, 0.7, 0.55)))
    assert [match.at for match in KnownCards([*map(picture_of, pictures)]).matches(*seen)] == [7]
