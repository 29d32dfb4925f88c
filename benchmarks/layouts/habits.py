"""The choices that make one template differ from the next."""

from dataclasses import dataclass, replace
from random import Random

from desktop.text.language import Language

# An entry's heading: lines part at "/" and cells at "|". Letters stand for title, organisation, place and dates.
# "^" sets the first cell in a gutter beside the whole entry, and "~" gives the employer once for all its roles.
_HEADINGS = {
    "en": (
        *("T|D/O|P", "O|P/T|D", "O|D/T|P", "T|D/O, P", "O, P|D/T", "T/O/D", "O/T/D/P", "D/T/O", "D/O ¦ P/T", "T, O|D"),
        *(
            "T ¦ O ¦ D",
            "T/O ¦ P ¦ D",
            "T at O/D · P",
            "O, P — T/D",
            "D/O, P - T",
            "O ⁄ T/D, P",
            "T — O (D)",
            "T/D/O, P",
        ),
        *(
            "^D|T/O, P",
            "^D/P|O/T",
            "^O/D|T",
            "T|O|D",
            "O – P/T, D",
            "T, O, P/D",
            "T ¦ D/O ¦ P",
            "~O|P/T|D",
            "~O, P/T (D)",
        ),
        *("T/O|D", "O/T|D", "D|T, O", "T • O • P|D", "T @ O|D", "T/O (D)", "O ¦ D/T"),
    ),
    "zh": (
        *(
            "D|O|T",
            "D   O   T",
            "O|T|D",
            "O|D/T|P",
            "D O T",
            "^D|O/T",
            "^D/T|O",
            "D|O/T",
            "O ¦ T|D",
            "T|D/O",
            "O - T（D）",
        ),
        *("D/O/T", "^D|O   T", "D|T|O", "时间：D/公司：O/职位：T", "O/T|D", "D/O   T"),
    ),
}
_DATES = {
    "en": ("{Mon} {Y}", "{Month} {Y}", "{MM}/{Y}", "{MON} {Y}", "{Mon}. {Y}", "{Y}-{MM}", "{M}/{Y}", "{MM}.{Y}"),
    "zh": ("{Y}.{MM}", "{Y}年{M}月", "{Y}/{MM}", "{Y}.{M}", "{Y}-{MM}"),
}
_FONTS = ("Lato", "Roboto", "EB Garamond", "Open Sans", "Poppins", "Raleway", "Source Sans 3", "Open Sauce Sans")
FRAMES = ("single", "left sidebar", "right sidebar", "heading gutter", "two halves", "network profile")


@dataclass(frozen=True)
class Habits:
    frame: str
    font: str
    size: float
    leading: float
    accent: str
    entry: str
    school: str
    emphasis: str  # of an entry's first name: bold, large, capitals or plain
    date: str
    dash: str
    now: str
    mark: str  # "" for paragraphs, "1" for numbers, "drawn", or a character; a space after it means typed
    heading: str  # bold, capitals, large, spaced or centred
    contact: str  # line, stack, labelled, split or section
    skills: str  # commas, bullets, grid, lines or dots
    name: str  # plain, capitals, stacked or spaced
    footer: str


def draw_habits(random: Random, language: Language) -> Habits:
    english = language == "en"
    frame = random.choices(FRAMES, (8, 4, 2, 2, 1, 2 * english))[0]
    entry = random.choice(_HEADINGS[language])
    habits = Habits(
        frame=frame,
        font=random.choice(_FONTS) if english else "Noto Sans SC",
        size=random.choice((9, 9.5, 10, 10.5, 11)),
        leading=random.choice((1.15, 1.25, 1.4, 1.6)) + 0.15 * (not english),
        accent=random.choice(("222222", "1F4E79", "B03A2E")),
        entry=entry,
        school=entry if random.random() < 0.7 and "：" not in entry else random.choice(_HEADINGS[language][:6]),
        emphasis=random.choice(("bold", "bold", "bold", "large", "capitals", "plain")),
        date=random.choice(_DATES[language]),
        dash=random.choice((" – ", " - ", "–", " to ", " — ") if english else ("-", " - ", "—", "~", " 至 ")),
        now=random.choice(("Present", "Current", "now", "PRESENT")) if english else "至今",
        mark=random.choice(("•", "•", "drawn", "–", "• ", "- ", "", "" if english else "1")),
        heading=random.choice(("bold", "capitals", "large", "spaced", "centred")),
        contact=random.choice(("line", "stack", "labelled", "split", "section")),
        skills=random.choice(("commas", "bullets", "grid", "lines", "dots")),
        name=random.choice(("plain", "plain", "capitals", "stacked", "spaced")) if english else "plain",
        footer=random.choice(("", "", "Page {page}", "{page}")),
    )
    if frame != "network profile":
        return habits
    # As professional networks print a profile: no bold, wide leading, and the length of each job in brackets.
    return replace(
        habits,
        size=10.5,
        leading=1.6,
        entry="~O/T/D (2 years 3 months)/P",
        school="O/T · (D)",
        emphasis="large",
        date="{Month} {Y}",
        dash=" - ",
        mark=random.choice(("", "• ", "- ")),
        heading="large",
        skills="lines",
        name="plain",
        footer="Page {page} of 2",
    )
