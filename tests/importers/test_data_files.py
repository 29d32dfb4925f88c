import json

from tests.support.import_files import NURSE_JOBS, fields, jobs, read, texts, zipped

THEIRS = {
    "basics": {
        "name": "Odile Marchetti",
        "image": "https://example.org/odile.jpg",
        "summary": "Calm at night.",
        "location": {"city": "Salem", "region": "OR"},
        "profiles": [{"network": "Blog", "url": "https://example.org/odile"}],
        "motto": "Wash your hands",
    },
    "work": [
        {"name": "Fernhill Hospital", "position": "Charge Nurse", "startDate": "2021-03-01", "highlights": ["Led"]},
        {"company": "Brookside Clinic", "position": "Staff Nurse", "startDate": 2017, "endDate": "2021", "ward": "B"},
    ],
    "education": [{"institution": "Cascade State University", "studyType": "BSN", "area": "Nursing"}],
    "skills": [{"name": "Clinical", "keywords": ["Triage"]}],
    "awards": [{"title": "Night Owl Prize", "awarder": "Fernhill Hospital"}],
}
LINKEDIN = {
    "Profile.csv": 'First Name,Last Name,Headline,Summary,Geo Location\nOdile,"Marchetti, RN",Nurse,Calm.,Salem\n',
    "Positions.csv": "Company Name,Title,Description,Location,Started On,Finished On\n"
    'Fernhill Hospital,Charge Nurse,"• Led nights • Cut falls",Salem,Mar 2021,\n'
    "Brookside Clinic,Staff Nurse,,,2017,2021\n",
    "Skills.csv": "Name\nTriage\nEpic\n",
    "Email Addresses.csv": "Email Address,Primary\nold@example.com,No\nodile@example.com,Yes\n",
    "messages.csv": "FROM,CONTENT\nA friend,A secret\n",
}


def test_json_resume_from_another_tool():
    imported = read(json.dumps(THEIRS))
    contact = imported.resume.contact
    assert (contact.location, contact.links, contact.photo) == ("Salem, OR", ("https://example.org/odile",), "")
    assert jobs(imported) == NURSE_JOBS
    assert jobs(imported, "education") == [("BSN, Nursing", "Cascade State University", "", "")]
    assert jobs(imported, "custom") == [("Night Owl Prize", "Fernhill Hospital", "", "")]


def test_values_under_unknown_keys_are_kept():
    imported = read(json.dumps(THEIRS))
    assert texts(imported) == ["Led", "B"]
    assert [one.text for one in imported.leftovers] == ["Wash your hands"]


def test_a_linkedin_export():
    imported = read(zipped({f"Basic_LinkedInDataExport/{name}": text for name, text in LINKEDIN.items()}))
    contact = imported.resume.contact
    assert (contact.name, contact.credentials, contact.email) == ("Odile Marchetti", "RN", "odile@example.com")
    assert jobs(imported) == NURSE_JOBS
    assert (texts(imported), texts(imported, "skills")) == (["Led nights", "Cut falls"], ["Triage", "Epic"])
    assert "secret" not in imported.resume.model_dump_json()


def test_json_with_comments_and_trailing_commas_reads_like_clean_json():
    clean = json.dumps(THEIRS, indent=1)
    edited = "// my resume\n" + clean.replace("{", "{ /* check this */", 1).replace('"\n', '", // done\n')
    assert fields(read(edited).resume) == fields(read(clean).resume)
