"""A second photo is a retake only while the first is fresh."""

from datetime import datetime, timedelta

import pytest

import citydeck
from tests.citydeck.page.phones import Phone, new_context
from tests.helpers import ROOT

UNSURE, SURE = ROOT / "tests/cases/covered.jpg", ROOT / "examples/simulated-photo.jpg"


@pytest.mark.parametrize(("minutes", "is_kept"), [(9, False), (11, True)])
def test_a_photo_replaces_an_unsure_one_for_ten_minutes(browser, address, minutes, is_kept):
    with new_context(browser) as context:  # Its own, as its clock is moved.
        phone = Phone(context, address)
        phone.choose_photo(UNSURE)
        phone.is_on("conditions")
        phone.tap("#done")
        phone.is_on("doubts")
        phone.tap("#to-enter")
        phone.settle()
        [unsure] = [table["entry"] for table in phone.stored("table")]

        context.clock.set_system_time(datetime.now() + timedelta(minutes=minutes))
        phone.choose_photo(SURE)
        phone.holds(citydeck.score(SURE)["city"])
        *earlier, _ = [table["entry"] for table in phone.stored("table")]
        assert earlier == ([unsure] if is_kept else [])
        assert phone.trouble == []
