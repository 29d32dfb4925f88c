import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from desktop.llm.server.privacy import Withheld


@pytest.mark.parametrize(
    "detail",
    [
        "ines.okafor+cv@example.org",
        "+1 (555) 010-0142",
        "555.010.0142",
        "555–0142",
        "138 0000 0000",
        "06 00 00 00 00",
        "linkedin.com/in/ines-okafor",
        "https://example.org/cv?id=1",
        "INES  OKAFOR",
        "林晓",
    ],
)
@pytest.mark.parametrize("frame", ["Reach {}.", "联系{}谢谢", "Tel.{}"])
def test_a_detail_is_hidden_whole_and_comes_back(detail, frame):
    withheld = Withheld(["Ines Okafor", "林晓", " "])
    hidden = withheld.hide(frame.format(detail))
    assert hidden in (frame.format("[PRIVATE1]"), frame.replace("Tel.", "").format("[PRIVATE1]"))
    assert withheld.restore(hidden) == frame.format(detail)


@pytest.mark.parametrize(
    "text",
    [
        "2019 - 2023",
        "2019.03-2021.06",
        "(2019-2021)",
        "$1200000",
        "1,250,000 users",
        "Node.js and ASP.NET/C#",
        "Inestimable",
    ],
)
def test_dates_amounts_and_tools_stay(text):
    assert Withheld(["Ines"]).hide(text) == text


def test_a_detail_comes_back_as_valid_json():
    withheld = Withheld(['Ines "Nessa" Okafor'])
    assert json.loads(withheld.restore(json.dumps(withheld.hide('Ines "Nessa" Okafor')), in_json=True)).count('"') == 2


@given(st.text(alphabet="ab@.0159 -+(林", max_size=40))
def test_nothing_is_lost(text):
    withheld = Withheld(["林"])
    assert withheld.restore(withheld.hide(text)) == text
