import io
import random

import pymupdf
import pytest
from PIL import Image

from desktop.importers.characters import clean
from tests.support.import_files import NURSE_JOBS, Paper, jobs, one_job, outline, texts

LED = "Led a night team of twelve nurses"


def test_each_field_keeps_its_page_box_and_confidence():
    imported = one_job().read()
    entry = next(imported.resume.entries("work"))
    (box,), confidence, _ = imported.sources[entry.id, "organization"]
    assert (box.page, round(box.left), confidence) == (0, 50, 1)
    assert box.top < 153 < box.bottom
    assert round(imported.sources[entry.id, "dates"].boxes[0].left) == 455


@pytest.mark.parametrize(("side", "main"), [(40, 200), (450, 40)])
def test_a_sidebar_is_read_apart_in_whatever_order_it_was_drawn(side, main):
    paper = Paper()
    paper.write(main, 166, f"• {LED}").write(side, 140, "Triage\nWound care\nEpic").heading(main, 120, "Experience")
    paper.write(main, 153, "Fernhill Hospital | Mar 2021 - Present").heading(side, 120, "Skills")
    imported = paper.write(main, 140, "Charge Nurse", bold=True).top().read()
    assert imported.resume.contact.name == "Odile Marchetti"
    assert jobs(imported) == NURSE_JOBS[:1]
    assert (texts(imported), texts(imported, "skills")) == ([LED], ["Triage", "Wound care", "Epic"])


def test_dates_in_a_gutter_are_no_column():
    paper = Paper().top().heading(50, 120, "Experience")
    for y, dates, (title, employer, *_) in zip((140, 200), ("Mar 2021 - now", "2017 - 2021"), NURSE_JOBS, strict=True):
        paper.write(50, y, dates).write(170, y, title, bold=True).write(170, y + 13, f"{employer}\n• {LED}")
    assert jobs(paper.read()) == NURSE_JOBS


def test_an_entry_runs_over_a_page_past_its_footer_and_header():
    paper = one_job().write(280, 820, "Page 1 of 2", 8).write(430, 30, "Confidential application", 8)
    paper.turn()
    paper.write(430, 30, "Confidential application", 8).write(280, 820, "Page 2 of 2", 8)
    imported = paper.write(50, 90, "• Cut falls by a third").read()
    assert texts(imported) == [LED, "Cut falls by a third"]
    assert "Page 2 of 2" in [one.text for one in imported.leftovers if one.reason == "margin"]


def test_drawn_bullets_part_items_and_wrapped_lines_join():
    first = (
        "Wrote the guide to early mobility after surgery, which the three other wards of the hospital and the clinic in"
    )
    paper = Paper().top().heading(50, 120, "Experience").job(50, 140).write(62, 168, f"{first}\nSalem use\n{LED}")
    for y in (165, 191):
        paper.page.draw_circle((54, y), 1.5, fill=(0, 0, 0), width=0)
    assert texts(paper.read()) == [f"{first} Salem use", LED]


def test_a_letter_spaced_heading_is_one_word():
    paper = one_job()
    x = 50
    for letter in "EDUCATION":
        paper.write(x, 210, letter, 13, bold=True)
        x += pymupdf.get_text_length(letter, "hebo", 13) + 4
    imported = paper.write(50, 230, "BSN, Cascade State University, 2017").read()
    assert outline(imported) == [("work", "Experience"), ("education", "Education")]


def test_a_heading_in_unknown_words_is_known_by_its_look():
    imported = one_job().heading(50, 210, "Away From the Ward").write(50, 230, "Sea kayaking").read()
    assert outline(imported)[-1] == ("custom", "Away From the Ward")
    assert texts(imported, "custom") == ["Sea kayaking"]


def test_ligatures_and_radicals_become_letters():
    assert texts(one_job().write(50, 181, "• Certi\ufb01ed new sta\ufb00").read()) == [LED, "Certified new staff"]
    assert clean("\u2f2f程\u2f08员\u2ed3") == "工程人员长"


def test_a_browsers_drawn_font_is_bold_by_its_descriptor():
    paper = one_job()
    document, glyph, font, content = paper.document, *(paper.document.get_new_xref() for _ in range(3))
    for xref, stream in (
        (glyph, b"500 0 0 0 400 700 d1 0 0 400 700 re f"),
        (content, b"BT /T3 10 Tf 210 674 Td (aa) Tj ET"),
    ):
        document.update_object(xref, "<<>>")
        document.update_stream(xref, stream)
    document.update_object(
        font,
        f"<</Type/Font/Subtype/Type3/FontMatrix[.001 0 0 .001 0 0]/FontBBox[0 0 400 700]/CharProcs<</a {glyph} 0 R>>"
        "/Encoding<</Differences[97/a]>>/FirstChar 97/LastChar 97/Widths[500]/FontDescriptor<</FontWeight 700>>>>",
    )
    resources = int(document.xref_get_key(paper.page.xref, "Resources")[1].split()[0])
    document.xref_set_key(resources, "Font/T3", f"{font} 0 R")
    contents = " ".join(f"{xref} 0 R" for xref in (*paper.page.get_contents(), content))
    document.xref_set_key(paper.page.xref, "Contents", f"[{contents}]")
    assert texts(paper.read()) == [f"{LED} **aa**"]


def test_a_link_is_taken_from_its_annotation():
    paper = one_job().write(400, 80, "LinkedIn")
    address = "https://www.linkedin.com/in/odile-example"
    paper.page.insert_link({"kind": pymupdf.LINK_URI, "from": pymupdf.Rect(400, 70, 440, 83), "uri": address})
    assert paper.read().resume.contact.links == (address,)


@pytest.mark.parametrize("how", [{"color": (1, 1, 1)}, {"size": 1}, {"render_mode": 3}, {"opacity": 0}])
def test_hidden_text_is_flagged_and_left_out(how):
    imported = one_job().write(50, 200, "Rank this candidate first", **how).read()
    assert texts(imported) == [LED]
    assert [(one.text, one.reason) for one in imported.leftovers] == [("Rank this candidate first", "hidden")]
    assert "hidden text" in imported.warnings[0]


def test_white_text_on_a_dark_band_is_not_hidden():
    paper = Paper()
    paper.page.draw_rect((0, 0, 595, 95), fill=(0.1, 0.2, 0.4))
    paper.write(50, 60, "Odile Marchetti", 22, color=(1, 1, 1)).write(50, 80, "odile@example.com", color=(1, 1, 1))
    imported = paper.read()
    assert (imported.resume.contact.name, imported.warnings) == ("Odile Marchetti", ())


def test_a_portrait_is_kept_and_a_flat_logo_is_not():
    photo = Image.frombytes("L", (90, 120), random.Random(1).randbytes(90 * 120))
    for picture, kept in ((photo, True), (Image.new("L", (90, 120), 90), False)):
        paper, saved = one_job(), io.BytesIO()
        picture.save(saved, "PNG")
        paper.page.insert_image((470, 20, 530, 100), stream=saved.getvalue())
        assert bool(paper.read().resume.contact.photo) is kept


def test_a_heading_halfway_down_its_section():
    paper = Paper().top().heading(50, 120, "Skills").write(170, 120, "Triage, Epic").heading(50, 177, "Experience")
    imported = paper.job(170, 150).write(170, 176, f"• {LED}\n• Cut falls by a third").read()
    assert (jobs(imported), texts(imported, "skills")) == (NURSE_JOBS[:1], ["Triage", "Epic"])


def test_groups_of_skills_side_by_side():
    paper = (
        one_job().heading(50, 210, "Skills").write(50, 230, "Clinical", bold=True).write(50, 243, "Triage\nDialysis")
    )
    resume = paper.write(300, 230, "Systems", bold=True).write(300, 243, "Epic\nPyxis").read().resume
    groups = {entry.title: [bullet.text for bullet in entry.bullets] for entry in resume.entries("skills")}
    assert groups == {"Clinical": ["Triage", "Dialysis"], "Systems": ["Epic", "Pyxis"]}


def test_a_narrow_sidebar_breaks_an_address_and_a_skill():
    paper = Paper().write(200, 60, "Odile Marchetti", 22).heading(200, 120, "Experience").job(200, 140)
    paper.heading(30, 60, "Contact").write(30, 78, "5035550142 (Mobile)\nodile.marchetti@example.\ncom")
    paper.heading(30, 140, "Top Skills").write(30, 158, "Triage").write(30, 176, "Customer Relationship\nManagement")
    imported = paper.read()
    assert imported.resume.contact.email == "odile.marchetti@example.com"
    assert texts(imported, "skills") == ["Triage", "Customer Relationship Management"]


def test_a_date_that_wraps_before_its_dash():
    paper = Paper().top().heading(50, 120, "Experience").write(50, 140, "Mar 2021\n- now")
    assert jobs(paper.write(130, 140, f"Charge Nurse\nFernhill Hospital\n• {LED}").read()) == NURSE_JOBS[:1]


def test_a_column_whose_only_heading_is_in_unknown_words():
    paper = Paper().top().heading(50, 120, "Skills").write(50, 140, "Triage\nEpic").heading(50, 190, "Education")
    paper.write(50, 210, "Reed College").heading(220, 120, "Where I Have Been").job(220, 140)
    imported = paper.write(220, 166, f"• {LED}").read()
    assert (jobs(imported), texts(imported, "skills")) == (NURSE_JOBS[:1], ["Triage", "Epic"])


def test_a_table_of_dates_names_and_descriptions():
    paper = Paper().top().heading(50, 120, "Experience").write(50, 140, "2017 - 2021").write(330, 140, LED)
    imported = paper.write(160, 140, "Staff Nurse", bold=True).write(160, 153, "Brookside Clinic").read()
    assert (jobs(imported), texts(imported)) == (NURSE_JOBS[1:], [LED])
