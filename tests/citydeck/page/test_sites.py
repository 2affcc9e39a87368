"""Two sites on one host: each has its own store, and both take over the one that they shared."""

import json

import pytest

from tests.citydeck.page.phones import Phone, new_context
from tests.citydeck.page.test_keeping import CARD
from tests.citydeck.page.test_release_3_records import STORED
from tests.helpers import example

TABLES = [json.loads(text)["id"] for key, text in STORED["records"].items() if "/table/" in key]
OWN_TABLES = "import('./static/state/tables.js').then(({ tables }) => [...tables.value.keys()])"


@pytest.fixture
def two_sites(browser, address):
    """The served page, and the same under another folder."""
    with new_context(browser) as context:
        context.route("**/other/**", lambda route: route.continue_(url=route.request.url.replace("/other/", "/")))
        yield context, address, f"{address}other/"


def test_each_site_gets_all_that_was_shared_and_nothing_of_the_others_since(two_sites):
    context, *addresses = two_sites
    first = Phone(context, addresses[0])
    first.upgrade(STORED["records"])
    first.open(f"title: Only here\n{CARD}")
    second = Phone(context, addresses[1])
    second.settle()
    assert sorted(second.page.evaluate(OWN_TABLES)) == sorted(TABLES)
    assert set(first.page.evaluate(OWN_TABLES)) > set(TABLES)


def test_lasting_storage_is_asked_for_when_a_game_is_first_kept(browser, address):
    with new_context(browser) as context:
        context.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++window.asked")
        phone = Phone(context, address)
        phone.open(example("urbo"))
        phone.settle()
        assert phone.page.evaluate("asked") == 0
        phone.tap("Add to my log")
        phone.is_kept()
        assert phone.page.evaluate("asked") == 1
