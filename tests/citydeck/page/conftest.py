import random
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.simulate import photos as simulated
from benchmarks.simulate.sprawlopolis import deal
from tests.citydeck.page.phones import Host, Phone, launch, new_context, serving
from tests.helpers import deck_of, run

HERE = Path(__file__).parent


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a tab stay in one process. The app's others each open their own."""
    for item in items:
        if HERE in item.path.parents:
            own_tab = "site" in item.fixturenames
            if not own_tab:
                item.add_marker(pytest.mark.xdist_group("by_app" if "by_app" in item.name else "page"))
            if own_tab or "by_app" in item.name:
                item.add_marker("app")


@pytest.fixture(scope="session")
def address():
    with serving() as (_, address):
        yield address


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "games" / "citydeck"
    result = run("site", "--out", folder)
    assert result.exit_code == 0, result.stderr
    return folder


@pytest.fixture
def host(site):
    host = Host(site.parent.parent)
    yield host
    host.stop()


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def by_server(browser, address):
    return Phone(new_context(browser), address)


@pytest.fixture(scope="package")
def by_app(browser, site):
    host = Host(site.parent.parent)
    address = f"{host.address}games/citydeck/"
    context = new_context(browser, service_workers="block")
    context.add_init_script(path=HERE / "one-worker.js")
    context.new_page().goto(f"{address}lib/NOTICE.txt")
    yield Phone(context, address)
    host.stop()


@pytest.fixture(params=["by_server"])
def phone(request):
    """The page with nothing stored, as `serve` gives it unless a test asks for `by_app`. Tests share its tab."""
    phone = request.getfixturevalue(request.param)
    yield phone
    trouble, phone.trouble[:] = phone.trouble[:], []
    phone.wipe()
    assert trouble == []


@pytest.fixture(scope="session")
def photos(tmp_path_factory):
    """Simulated photos, each with the game that it shows."""
    rng, folder = random.Random(1), tmp_path_factory.mktemp("photos")
    game, city = deal(deck_of("sprawlopolis"), 3), {(1, 1): "farm", (1, 2): "R2", (2, 1): "market", (2, 2): "R3"}
    corner = {(1, 1): "R3", (1, 2): "C3", (2, 1): "R4"}
    scenes = {
        "no conditions": (simulated.sprawlopolis_table(game, rng, conditions=False), game),
        "rome": (simulated.side_by_side_table("rome", city, rng), city),
        "urbo city": (simulated.side_by_side_table("urbo", corner, rng), corner),
        "one card": (simulated.side_by_side_table("urbo", {(1, 1): "P2"}, rng), "P2"),
    }
    for name, (scene, _) in scenes.items():
        simulated.photograph(simulated.with_room(scene), simulated.Shot(1600, 10, 5, 0.5), rng).save(
            folder / f"{name}.jpg", quality=90
        )
    return {name: (folder / f"{name}.jpg", truth) for name, (_, truth) in scenes.items()}
