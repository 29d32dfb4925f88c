"""Imitations of the Word and WPS templates that people download, about fictional people."""

from benchmarks.layouts.as_docx import text_box
from tests.support.import_files import listed, paragraph, run, table
from tests.support.office_people import CHINESE, CHINESE_JOBS, ENGLISH, ENGLISH_JOBS

BOLD = "<w:b/>"
MONTHS = {"03": "March", "06": "June", "07": "July", "09": "September"}


def big(text, size=14):
    return paragraph(text, f'<w:b/><w:sz w:val="{2 * size}"/>', '<w:spacing w:before="160"/>')


def lines(*texts):
    return "".join(map(paragraph, texts))


def floating(*boxes):
    """Each is its content, x, y and width. They are stored in the order of drawing, not of reading."""
    drawn = boxes[1::2] + boxes[::2]
    return paragraph("".join(text_box(text, x, y, width, 36 + 16 * text.count("<w:p>")) for text, x, y, width in drawn))


def span(columns, content):
    return f'<w:tcPr><w:gridSpan w:val="{columns}"/></w:tcPr>{content}'


def numbered(bullets):
    return lines(*(f"{number}、{text}" for number, text in enumerate(bullets, 1)))


def named(start, end, dash=" – "):
    return dash.join(f"{MONTHS[date[5:]]} {date[:4]}" for date in (start, end))


def wps_banners():
    """A box for each heading and each body. Spaces line up the columns."""
    gap = " " * 14
    work = "".join(
        paragraph(f"{s}-{e}{gap}{o}{gap}{t}", BOLD) + "".join(map(listed, b)) for s, e, o, t, b in CHINESE_JOBS
    )
    return floating(
        (big("个人简历", 26), 40, 20, 150),
        (paragraph("细心从每一个小细节开始。") + paragraph("Personal resume"), 200, 28, 200),
        (big("基本信息"), 50, 80, 90),
        (
            lines("姓    名：顾清和", "民    族：汉", "电    话：139-0055-0128", "邮    箱：qinghe@example.com"),
            45,
            112,
            200,
        ),
        (lines("出生年月：1996.05", "身    高：167cm", "政治面貌：群众", "毕业院校：临江理工大学"), 260, 112, 190),
        (big("教育背景"), 50, 190, 90),
        (
            paragraph(f"2014.09-2018.06{gap}临江理工大学{gap}工商管理（本科）", BOLD)
            + lines("主修课程：", "管理学、微观经济学、统计学、会计学"),
            45,
            222,
            500,
        ),
        (big("工作经历"), 50, 285, 90),
        (work, 45, 317, 500),
        (big("技能特长"), 50, 440, 90),
        (paragraph("Excel、PPT、金蝶"), 45, 472, 500),
    )


def wps_sidebar():
    """Icons in place of labels, bilingual headings, and a box for each of a job's three names."""
    work = [
        box
        for y, (s, e, o, t, b) in zip((200, 290), CHINESE_JOBS, strict=True)
        for box in (
            (paragraph(f"{s}—{e}", BOLD), 195, y, 128),
            (paragraph(o, BOLD), 325, y + 1, 150),
            (paragraph(t, BOLD), 490, y - 1, 80),
            (paragraph("工作描述：") + numbered(b), 200, y + 20, 360),
        )
    ]
    return floating(
        (big("顾清和", 24), 40, 150, 120),
        (paragraph("求职意向：行政主管"), 30, 200, 140),
        (lines("28岁", "江苏苏州", "139-0055-0128", "qinghe@example.com"), 45, 240, 130),
        (big("掌握技能 Skills"), 30, 330, 140),
        (lines("Excel", "PPT", "金蝶"), 30, 365, 60),
        (big("教育背景 / Education"), 200, 50, 250),
        (paragraph("2014.09—2018.06\t临江理工大学\t工商管理（本科）", BOLD), 200, 85, 370),
        (big("工作经验 / Work experience"), 200, 165, 250),
        *work,
    )


def chinese_form():
    """A ruled form with a band for each heading and a row of column heads."""
    return big("个 人 简 历", 22) + table(
        (110, 130, 100, 140),
        ("姓  名", "顾清和", "性  别", "女"),
        ("出生年月", "1996年5月", "学  历", "本科"),
        ("联系电话", "139-0055-0128", "电子邮箱", "qinghe@example.com"),
        (span(4, paragraph("教 育 经 历", BOLD)),),
        ("起止时间", "毕业院校", span(2, paragraph("专业及学历"))),
        ("2014.09-2018.06", "临江理工大学", span(2, paragraph("工商管理（本科）"))),
        (span(4, paragraph("工 作 经 历", BOLD)),),
        ("起止时间", "工作单位", "职务", "主要职责"),
        *((f"{s}-{e}", o, t, numbered(b)) for s, e, o, t, b in CHINESE_JOBS),
        (span(4, paragraph("专 业 技 能", BOLD)),),
        (span(4, paragraph("Excel、PPT、金蝶")),),
    )


def chinese_labels():
    """As job sites print one: a label before each value."""
    work = (
        lines(
            f"时间：{s.replace('.', '年')}月 至 {e.replace('.', '年')}月",
            f"公司名称：{o}\t\t担任职位：{t}",
            "工作内容：",
        )
        + numbered(b)
        for s, e, o, t, b in CHINESE_JOBS
    )
    return (
        big("顾清和", 20)
        + lines("女 | 28岁 | 6年工作经验 | 本科", "手机：139-0055-0128 | E-mail：qinghe@example.com")
        + big("◆ 工作经历")
        + "".join(work)
        + big("◆ 教育经历")
        + lines("2014/09 -- 2018/06  临江理工大学 | 工商管理（本科）")
        + big("◆ 个人技能")
        + lines("办公软件：Excel、PPT、金蝶")
    )


def chinese_timeline():
    """Headings in a table's first column, dates in its second."""
    rows = (
        (
            big("工作经历", 12) if not index else paragraph(""),
            lines(f"{s} ~ {e}"),
            paragraph(f"{o} - {t}", BOLD) + "".join(map(listed, b)),
        )
        for index, (s, e, o, t, b) in enumerate(CHINESE_JOBS)
    )
    return table((200, 290), (big("顾 清 和", 24), lines("Tel：139-0055-0128", "Mail：qinghe@example.com"))) + table(
        (70, 110, 310),
        (big("教育背景", 12), lines("2014.09 ~ 2018.06"), paragraph("临江理工大学", BOLD) + lines("工商管理（本科）")),
        *rows,
        (big("职业技能", 12), span(2, lines("Excel / PPT / 金蝶"))),
    )


def word_chronological():
    """Dates in capitals above "TITLE, EMPLOYER", and skills in two cells."""
    work = (
        paragraph(named(s, e).upper(), BOLD) + paragraph(run(f"{t}, ", BOLD) + run(o)) + lines(*b)
        for s, e, o, t, b in ENGLISH_JOBS
    )
    return (
        table(
            (480,),
            (
                big("MAREN ODUYA", 32)
                + lines("4567 Main Street, Boise, ID 83702 · (208) 555-0163", "maren@example.com · LinkedIn Profile"),
            ),
        )
        + big("EXPERIENCE")
        + table((480,), *((job,) for job in work))
        + big("EDUCATION")
        + table(
            (480,),
            (
                paragraph(named("2014.09", "2018.06").upper(), BOLD)
                + paragraph(run("BA in Communications, ", BOLD) + run("Jasper Hill University")),
            ),
        )
        + big("SKILLS")
        + table((240, 240), (listed("Scheduling") + listed("Billing"), listed("Data entry")))
    )


def word_blue_grey():
    """A sidebar with each label above its value."""
    side = big("CONTACT", 11) + lines("PHONE:", "(208) 555-0163", "", "EMAIL:", "maren@example.com")
    work = "".join(paragraph(f"{o}  {t}", BOLD) + lines(named(s, e, "–"), *b, "") for s, e, o, t, b in ENGLISH_JOBS)
    school = paragraph("Jasper Hill University", BOLD) + lines(named("2014.09", "2018.06"), "BA in Communications")
    main = big("EDUCATION", 11) + school + big("WORK EXPERIENCE", 11) + work + big("SKILLS", 11)
    return table(
        (160, 20, 320),
        ("", "", big("Maren", 40) + big("Oduya", 40) + paragraph("OFFICE MANAGER")),
        (side, "", main + lines("Scheduling", "Billing", "Data entry")),
    )


def word_bars():
    """One line of three parts heads each job, and the contact details close the page."""
    work = (
        paragraph(f"{t.upper()} | {o.upper()} | {named(s, e)}", BOLD) + "".join(map(listed, b))
        for s, e, o, t, b in ENGLISH_JOBS
    )
    return (
        table((90, 390), (big("MO", 30), big("Maren Oduya", 26)))
        + table(
            (110, 370),
            (big("Experience", 12), "".join(work)),
            (
                big("Education", 12),
                lines(f"BA in Communications • {named('2014.09', '2018.06')} • Jasper Hill University"),
            ),
            (big("Skills", 12), lines("Scheduling • Billing • Data entry")),
        )
        + table((160, 160, 160), ("maren@example.com", "(208) 555-0163", "Boise, ID"))
    )


def word_floating():
    """Two jobs side by side, all in boxes."""
    work = (
        (paragraph(t, BOLD) + lines(o, named(s, e), *b), x, 170, 240)
        for x, (s, e, o, t, b) in zip((50, 310), ENGLISH_JOBS, strict=True)
    )
    return floating(
        (big("M A R E N   O D U Y A", 26), 50, 40, 400),
        (paragraph("(208) 555-0163"), 50, 95, 120),
        (paragraph("maren@example.com"), 310, 95, 150),
        (big("E X P E R I E N C E"), 50, 135, 200),
        *work,
        (big("E D U C A T I O N"), 50, 300, 200),
        (
            paragraph("BA in Communications", BOLD) + lines("Jasper Hill University", named("2014.09", "2018.06")),
            50,
            335,
            240,
        ),
        (big("S K I L L S"), 310, 300, 200),
        (lines("Scheduling", "Billing", "Data entry"), 310, 335, 200),
    )


TEMPLATES = {
    **dict.fromkeys((wps_banners, wps_sidebar, chinese_form, chinese_labels, chinese_timeline), CHINESE),
    **dict.fromkeys((word_chronological, word_blue_grey, word_bars, word_floating), ENGLISH),
}
