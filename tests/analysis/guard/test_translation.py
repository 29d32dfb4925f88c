import pytest

from desktop.analysis.guard.check import check_translation
from desktop.analysis.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("text", "translation"),
    [
        ("Processed 30,000 orders a month in SAP.", "每月使用SAP处理3万笔订单。"),
        ("Joined Norvik in March 2021.", "2021年3月加入Norvik。"),
        ("服务2.1万名用户。", "Served 21,000 users."),
        ("获调查大赛二等奖。", "Won second prize in a survey contest."),
        ("Bachelor of Science in Nursing", "护理学学士"),
        ("协助经理将成本降低两成。", "Helped the manager cut costs by 20%."),
        ("带领12人团队完成年度审计。", "Led a team of twelve through the annual audit."),
    ],
)
def test_a_true_translation_passes(text, translation):
    assert check_translation(text, translation, load_lexicon()).faithful


@pytest.mark.parametrize(
    ("text", "translation", "reason"),
    [
        ("Processed 30,000 orders.", "处理30万笔订单。", "does not give the number “30万”"),
        ("服务2.1万名用户。", "Served 2,100,000 users.", "does not give the number “2,100,000”"),
        ("Associate of Science in Nursing", "护理学学士学位", "level of the degree"),
        ("Answered about 70 calls.", "接听70多个电话。", "says “about 70”"),
        ("Settled 9 in 10 complaints.", "解决了9个中的10个投诉。", "number of something else"),
        ("Trained 14 nurses.", "培训护士。", "leaves out 14"),
        ("Joined in March 2021.", "2021年5月加入。", "does not give the number “5”"),
        ("Sold to Norvik.", "向客户销售。", "leaves out Norvik"),
        ("制作报表。", "Built reports in Tableau.", "does not mention Tableau"),
        ("协助组织年会。", "Organized the annual party.", "drops “协助”"),
        ("Cut costs by 20%.", "成本提高20%。", "turns around"),
        ("Trained nurses.", "Trained the nurses.", "not translated"),
    ],
)
def test_numbers_dates_names_and_role_are_locked(text, translation, reason):
    assert reason in " ".join(check_translation(text, translation, load_lexicon()).reasons)
