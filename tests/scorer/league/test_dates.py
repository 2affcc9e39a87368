import datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from scorer.errors import CitydeckError
from scorer.league.dates import When, read_when

FORMS = "{0:%Y-%m-%d}", "{0:%a %Y/%m/%d}", "{0:%d.%m.%Y}", "{0.day} {0:%B %Y}", "{0:%a, %b} {0.day}, {0:%Y}"
WORDS = "3", "4", "03", "10", "26", "7", "19", "30", "Oct", "October", "Fri", "at", "7pm", "19:30"


@given(st.dates(datetime.date(1970, 1, 1), datetime.date(2199, 12, 31)), st.times(), st.sampled_from(FORMS))
@example(datetime.date(2028, 2, 29), datetime.time(0, 0), FORMS[2])
def test_a_whole_date_is_read_as_it_was_written(day, time, form):
    assert read_when(form.format(day)) == When(day.isoformat())
    for sign in ":.":
        assert read_when(f"{form.format(day)} {time:%H{sign}%M}") == When(day.isoformat(), f"{time:%H:%M}")


@given(st.lists(st.tuples(st.sampled_from((*WORDS, "2026")), st.sampled_from((" ", "-", "/", ", "))), max_size=6))
def test_no_year_is_invented(pieces):
    text = "".join(word + gap for word, gap in pieces).strip(" -/,")
    try:
        year = read_when(text).date[:4]
    except CitydeckError:
        return
    assert year == "2026" and "2026" in text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "no year") for text in ("Oct 3 at 7", "26-10-03", "3 October", "3.10. 19:30", "3.10.19.30")),
        *((text, "of one day") for text in ("3-4 October 2026", "3-4 October 2003", "3.-4.10.2026", "29.02.2026")),
        *((text, "of one day") for text in ("Fri October 2026", "2026-10-03 to 2026-10-04")),
        ("03/10/2026 19.30", "could be 2026-10-03 or 2026-03-10"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(CitydeckError, match=cause):
        read_when(text)


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("3. Oktober 2026", When("2026-10-03")),
        ("Samstag, 3. Okt. 2026 19:30", When("2026-10-03", "19:30")),
        ("1. Mai 2026", When("2026-05-01")),
        ("12. MÄRZ 2026", When("2026-03-12")),
        ("12. Maerz 2026", When("2026-03-12")),
    ],
)
def test_months_and_weekdays_may_be_in_german(text, when):
    assert read_when(text) == when
