"""Fictional resumes that use every field, for the export tests, benchmark and gallery."""

import base64
import io

from PIL import Image, ImageDraw

from desktop.domain.resume import Bullet, Contact, Detail, Entry, Resume, Section


def entry(*bullets: str, **fields: object) -> Entry:
    return Entry.model_validate({"bullets": [Bullet(text=text) for text in bullets], **fields})


def portrait() -> str:
    image = Image.new("RGB", (300, 400), "#d5dde8")
    draw = ImageDraw.Draw(image)
    draw.ellipse((95, 75, 205, 205), fill="#8496ad")
    draw.ellipse((30, 225, 270, 560), fill="#8496ad")
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG")
    return base64.b64encode(jpeg.getvalue()).decode()


def short_resume() -> Resume:
    work = entry("Kept the till", title="Cashier", organization="Fern Grocers", start="2023", current=True)
    return Resume(
        contact=Contact(name="Ada Quill", email="ada@example.com"),
        sections=(Section(kind="work", title="Experience", entries=(work,)),),
    )


def english_resume() -> Resume:
    summary = entry(
        "Critical care nurse with nine years in cardiac and surgical units. Leads night teams of twelve, trains new "
        "graduates, and turns audit findings into routines that a busy ward keeps."
    )
    work = (
        entry(
            "Lead a night team of 12 nurses in a 24-bed unit, assigning patients by acuity "
            "and covering rapid responses",
            "Cut central line infections by **38% in one year** with a bedside checklist and weekly audits",
            "Precepted 14 new graduates, of whom 13 were still on the unit two years later",
            "Wrote the unit's guide to *early mobility after surgery*, now used in three other wards",
            title="Charge Nurse",
            organization="Harborview Mercy Hospital",
            location="Tacoma, WA",
            start="2021-03",
            current=True,
        ),
        entry(
            "Cared for up to three ventilated patients a shift, titrating vasoactive drips and managing dialysis",
            "Served as Epic super user during the move from paper charts, training 60 colleagues",
            "Chaired the falls committee, which brought falls with injury from 11 a year to 4",
            title="Registered Nurse",
            organization="Alder Valley Medical Center",
            location="Olympia, WA",
            start="2016-08",
            end="2021-02",
        ),
    )
    project = entry(
        "Designed a one-page handover sheet that shortened shift reports by ten minutes",
        title="Quiet Handover",
        url="example.org/handover",
        start="2022",
        end="2023",
    )
    school = entry(
        title="Bachelor of Science in Nursing",
        organization="Cascade State University",
        location="Salem, OR",
        detail="GPA 3.8",
        start="2012-09",
        end="2016-06",
    )
    skills = (
        entry("Ventilator care", "Hemodynamic monitoring", "Dialysis", "Wound care", title="Clinical"),
        entry("Epic", "Pyxis", "Excel", title="Systems"),
    )
    certificate = entry(
        title="Advanced Cardiac Life Support", organization="Northwest Heart Institute", start="2024-05"
    )
    return Resume(
        contact=Contact(
            name="Imogen Varga",
            credentials="RN",
            headline="Critical Care Nurse",
            email="imogen.varga@example.com",
            phone="(253) 555-0117",
            location="Tacoma, WA",
            links=("example.org/ivarga",),
        ),
        sections=(
            Section(kind="summary", title="Summary", entries=(summary,)),
            Section(kind="work", title="Experience", entries=work),
            Section(kind="projects", title="Projects", entries=(project,)),
            Section(kind="education", title="Education", entries=(school,)),
            Section(kind="skills", title="Skills", entries=skills),
            Section(kind="certificates", title="Certifications", entries=(certificate,)),
        ),
    )


def long_resume(jobs: int = 7) -> Resume:
    """Two pages in most templates."""
    resume = english_resume()
    earlier = tuple(
        entry(
            f"Was responsible for triaging about {30 + n} patients a shift in order to keep waiting times "
            "within target",
            f"Reconciled medication lists for {200 + n} admissions and reported each discrepancy to the pharmacy, "
            "the attending physician and the family before the next round",
            f"Organised the ward's summer picnic for {50 + n} people",
            title="Staff Nurse",
            organization=f"Juniper Clinic {n + 1}",
            location="Eugene, OR",
            start=f"{2015 - n}-01",
            end=f"{2015 - n}-12",
        )
        for n in range(jobs)
    )
    summary, work, *rest = resume.sections
    return resume.replace(sections=(summary, work.replace(entries=work.entries + earlier), *rest))


def chinese_resume() -> Resume:
    school = entry(
        "主修课程：高级财务会计、审计学、税法、管理会计",
        title="会计学 本科",
        organization="临江财经大学",
        location="南京",
        detail="GPA 3.7/4.0",
        start="2015-09",
        end="2019-06",
    )
    work = (
        entry(
            "负责 6 家子公司的月度结账与合并报表，将结账周期从 8 天缩短至 **5 天**，"
            "连续三年通过外部审计且无重大调整事项",
            "主导 SAP FICO 模块上线，梳理“采购到付款”流程（含 42 个控制点），编写《费用报销操作手册》并培训 120 名员工",
            "用 Power BI 搭建经营分析看板，每月为管理层提供毛利、回款和库存周转分析",
            title="总账会计",
            organization="青禾食品有限公司",
            location="杭州",
            start="2022-03",
            current=True,
        ),
        entry(
            "参与 11 家制造业客户的年报审计，独立完成存货、收入和应收账款等科目的实质性程序",
            "发现一家客户跨期确认收入 380 万元，推动其完成调整并修订收入确认制度",
            title="审计员",
            organization="明衡会计师事务所",
            location="上海",
            start="2019-07",
            end="2022-02",
        ),
    )
    project = entry(
        "设计三级预算模板并与 ERP 对接，预算编制时间减少 40%", title="全面预算系统建设", start="2023-04", end="2023-12"
    )
    skills = (entry("合并报表", "税务申报", "成本核算", title="财务"), entry("SAP", "Excel", "Power BI", title="软件"))
    certificate = entry(title="中级会计师", start="2022-11")
    return Resume(
        language="zh",
        contact=Contact(
            name="沈若溪",
            headline="财务主管",
            email="ruoxi.shen@example.com",
            phone="138 0000 0142",
            location="杭州",
            details=(Detail(label="出生年月", value="1997.04"), Detail(label="籍贯", value="江苏无锡")),
            photo=portrait(),
        ),
        sections=(
            Section(
                kind="summary", title="个人简介", entries=(entry("六年审计与企业财务经验，熟悉合并报表和内部控制。"),)
            ),
            Section(kind="education", title="教育背景", entries=(school,)),
            Section(kind="work", title="工作经历", entries=work),
            Section(kind="projects", title="项目经历", entries=(project,)),
            Section(kind="skills", title="专业技能", entries=skills),
            Section(kind="certificates", title="资格证书", entries=(certificate,)),
        ),
    )


def mixed_resume() -> Resume:
    work = entry(
        "Kept R&D <5ms behind the feed by replacing vector<int> with a ring buffer & a <b>pool</b>",
        "Shipped 搜索排序 for Αθήνα, Москва and İstanbul with Nguyễn Thị Ánh → 2*3*4 = 24 markets",
        'Wrote <img src="x.png"> and &amp; handling (see https://example.org/a?b=1&c=2) for C:\\temp\\{name}',
        title="Senior Engineer, Low-Latency Market Data and Cross-Border Settlement Infrastructure",
        organization="Żubr & Söhne 北京",
        location="Kraków",
        detail="Platform team",
        date_text="Summer 2019 and 2021",
    )
    skills = entry("C++", "C#", "Modelling (cost, risk)", "中文")
    return Resume(
        contact=Contact(name="Łukasz Şahin", email="lukasz@example.com", phone="+48 12 555 01 42"),
        sections=(
            Section(kind="work", title="R&D <Experience>", entries=(work,)),
            Section(kind="skills", title="Skills", entries=(skills,)),
        ),
    )
