"""Settings that say how to approach a kind of role, an industry or a company."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from desktop.domain.base import Frozen
from desktop.domain.settings.values import Name, Words, choices
from desktop.runtime.i18n import mark


class RoleType(Frozen):
    name: Name = Field(title=mark("Role type"), description=mark("For example “Nurse manager”."))
    titles: Words = Field(
        default=(), title=mark("Other job titles"), description=mark("It applies if the job title has one of these.")
    )
    skills: Words = Field(default=(), title=mark("Skills to stress"), description=mark("Only those that you have."))
    projects: Words = Field(
        default=(), title=mark("Projects to stress"), description=mark("By their names in your resume.")
    )
    scenario: str = Field(default="", title=mark("Scenario"), description=mark("The named set of settings to use."))


class Employer(Frozen):
    name: Name = Field(title=mark("Name"), description=mark("A company or an industry."))
    kind: Annotated[Literal["company", "industry"], choices(company=mark("Company"), industry=mark("Industry"))] = (
        Field(
            default="company",
            title=mark("Kind"),
            description=mark("A company is looked for in the employer's name, an industry in the whole posting."),
        )
    )
    stance: Annotated[Literal["favour", "avoid"], choices(favour=mark("Favour"), avoid=mark("Avoid"))] = Field(
        default="favour", title=mark("Stance"), description=mark("One that you avoid gives a warning.")
    )
    words: Words = Field(
        default=(),
        title=mark("Also known by"),
        description=mark("Other names, or words that identify it in a posting."),
    )
    scenario: str = Field(default="", title=mark("Scenario"), description=mark("The named set of settings to use."))
    template: Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)] = Field(
        default="", title=mark("Template"), description=mark("The design to offer.")
    )


class StrategySettings(Frozen):
    role_types: tuple[RoleType, ...] = Field(
        default=(), title=mark("Role types"), description=mark("Which skills and projects to stress for a kind of job.")
    )
    employers: tuple[Employer, ...] = Field(
        default=(), title=mark("Industries and companies"), description=mark("Those that you favour or avoid.")
    )
    scenario: str = Field(
        default="",
        title=mark("Scenario in use"),
        description=mark("Its settings come first. If empty, a role type or an employer may pick one."),
    )
