from unittest.mock import patch

import pytest

from desktop.domain.edit import Insert, SetField
from desktop.domain.recall import Fact
from desktop.domain.resume import Bullet, Contact, Entry, Resume, Section
from desktop.runtime.errors import UserError
from desktop.runtime.tasks import CancelToken
from tests.support.scripted_model import ScriptedModel


def resume(language, name, *jobs):
    entries = [
        Entry(id=f"{language}{start}", title="-", start=start, bullets=[Bullet(id=text, text=text) for text in texts])
        for start, *texts in jobs
    ]
    return Resume(language=language, contact=Contact(name=name), sections=(Section(kind="work", entries=entries),))


SALES_EN, SALES_ZH = "Raised sales by 12% to ¥1.2 million", "销售额增长12%，达120万元"


@pytest.fixture
def pair(services):
    """As if imported one by one: no id is shared, and the jobs and bullets stand in another order."""
    english = resume("en", "Lin Qiao", ("2021", "Trained 12 clerks", SALES_EN), ("2018", "Filed invoices"))
    chinese = resume("zh", "林乔", ("2018", "整理发票"), ("2021", SALES_ZH, "培训12名店员"))
    ids = services.drafts.create(english, "English").id, services.drafts.create(chinese, "中文").id
    services.pairs.link(*ids)
    return ids


def change(services, draft_id, item_id, field, value):
    services.drafts.apply(draft_id, [SetField(item_id=item_id, field=field, value=value)], "Edit")


def texts(services, draft_id):
    return [passage.bullet.text for passage in services.drafts.get(draft_id).resume.passages()]


def test_a_phone_number_a_date_and_figures_cross_over_and_do_not_come_back(services, pair):
    english, chinese = pair
    change(services, chinese, "contact", "phone", "138 0000 0101")
    change(services, chinese, "zh2021", "start", "2021-04")
    change(services, chinese, SALES_ZH, "text", "销售额增长15%，达150万元")
    change(services, chinese, "整理发票", "text", "整理并归档发票")
    (offer,) = services.pairs.offers(english)
    undo = services.pairs.carry(offer)
    carried = services.drafts.get(english).resume
    assert (carried.contact.phone, next(carried.entries()).start) == ("138 0000 0101", "2021-04")
    assert texts(services, english) == ["Trained 12 clerks", "Raised sales by 15% to ¥1.5 million", "Filed invoices"]
    assert not list(services.pairs.offers(chinese))
    undo()
    assert len(next(services.pairs.offers(chinese)).merge.fixes) == 3


def test_a_figure_goes_to_the_bullet_that_has_the_same_figures(services, pair):
    change(services, pair[0], "Trained 12 clerks", "text", "Trained 14 clerks")
    services.pairs.carry(next(services.pairs.offers(pair[0])))
    assert texts(services, pair[1]) == ["整理发票", SALES_ZH, "培训14名店员"]


@pytest.mark.parametrize(("reply", "added"), [("Opened 3 stores", ["Opened 3 stores"]), ("Opened 30 stores", [])])
def test_a_new_bullet_is_offered_translated_if_the_guard_passes_it(services, pair, reply, added):
    services.drafts.apply(pair[1], [Insert.of(Bullet(text="新开3家门店"), "zh2018")], "Add")
    with patch.object(services.models, "for_task", return_value=ScriptedModel(lambda _: reply)):
        services.pairs.carry(services.pairs.completed(next(services.pairs.offers(pair[1])), CancelToken()))
    assert texts(services, pair[0])[3:] == added
    assert not list(services.pairs.offers(pair[0]))


def test_an_answer_holds_for_the_same_job_of_the_twin(services, pair):
    services.memories.remember(Fact(term="SQL", text="写过SQL报表", entry_id="zh2018", person="林乔"))
    assert [fact.entry_id for fact in services.memories.recall(services.drafts.get(pair[0]), None).facts] == ["en2018"]


def test_a_pair_needs_two_languages_and_rests_while_one_is_in_the_trash(services, pair):
    with pytest.raises(UserError, match="one Chinese and one English"):
        services.pairs.link(pair[0], services.drafts.create(Resume(), "Another").id)
    services.drafts.set_trashed(pair[1], True)
    assert services.pairs.twin_of(pair[0]) is None
    services.drafts.delete_for_good(pair[1])
    assert not list(services.pairs.offers(pair[0]))
