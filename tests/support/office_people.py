"""The fictional people that the imitated Word and WPS templates print."""

from desktop.domain.resume import Contact, Resume, Section
from tests.support.export_resumes import entry

CHINESE_JOBS = (
    (
        "2021.07",
        "2024.03",
        "云杉连锁药房",
        "店长",
        ("负责门店日常运营与排班，带领八人团队完成销售目标；", "建立效期预警台账，药品报损率下降三成。"),
    ),
    (
        "2018.09",
        "2021.06",
        "苏州禾木电器有限公司",
        "行政专员",
        ("办公用品采购及固定资产盘点", "组织年会与员工培训，累计三百人次"),
    ),
)
ENGLISH_JOBS = (
    (
        "2021.07",
        "2024.03",
        "Larkspur Dental",
        "Office Manager",
        (
            "Ran the front desk and billing for five dentists.",
            "Cut missed appointments by a quarter with text reminders.",
        ),
    ),
    (
        "2018.09",
        "2021.06",
        "Tern & Finch",
        "Receptionist",
        ("Greeted eighty visitors a day and kept three calendars.", "Ordered supplies and checked each invoice."),
    ),
)


def person(contact, jobs, degree, school, skills):
    work = tuple(
        entry(*bullets, title=title, organization=employer, start=start.replace(".", "-"), end=end.replace(".", "-"))
        for start, end, employer, title, bullets in jobs
    )
    sections = {
        "work": work,
        "education": (entry(title=degree, organization=school, start="2014-09", end="2018-06"),),
        "skills": (entry(*skills),),
    }
    return Resume(contact=contact, sections=tuple(Section(kind=k, entries=e) for k, e in sections.items()))


CHINESE = person(
    Contact(name="顾清和", email="qinghe@example.com", phone="139-0055-0128"),
    CHINESE_JOBS,
    "工商管理（本科）",
    "临江理工大学",
    ("Excel", "PPT", "金蝶"),
)
ENGLISH = person(
    Contact(name="Maren Oduya", email="maren@example.com", phone="(208) 555-0163"),
    ENGLISH_JOBS,
    "BA in Communications",
    "Jasper Hill University",
    ("Scheduling", "Billing", "Data entry"),
)
