from tests.support.tailoring import draft_for, resume_with, run_tool, texts_of

SOUND_BULLETS = (
    "Connected 3 PG (payment gateway) companies",
    "Installed 30 routers at AT&T",
    "Floated to the ICU or OR on 40 nights",
    "Interviewed 35 customers and lost prospects and wrote up the findings",
)


def test_accepting_every_card_leaves_sound_bullets_as_they_were(services):
    draft = draft_for(services, resume_with(*SOUND_BULLETS))
    services.review.accept_all(run_tool(services, draft).suggestions)
    assert set(SOUND_BULLETS) <= set(texts_of(services, draft))
