import pytest

from desktop.text.splitting import split_list, split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        ["Nurse with a B.S. in biology at St. Luke's.", "Led 4 audits!", "5 more are planned"],
        ["Holds a Ph.D. from Acme Inc. Labs, e.g. in Node.js.", "Cut costs by approx. 3.5%."],
        ["She said “good answer.”", "then asked about SQL?", "I froze."],
        ["五年护理经验。", "带教3名新人！", "熟悉ICU"],
        [],
    ],
)
def test_sentences_end_at_their_marks_and_not_at_abbreviations(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_a_list_is_read_in_any_punctuation():
    assert split_list("SQL, Excel；护理、SQL\r\n\n Power BI;") == ("SQL", "Excel", "护理", "Power BI")
