"""Each setting declares its type, default, title and help once. The settings page and the docs come from that."""

from desktop.domain.settings.general import GeneralSettings
from desktop.domain.settings.models import ModelSettings
from desktop.domain.settings.output import OutputSettings
from desktop.domain.settings.strategy import StrategySettings
from desktop.domain.settings.writing import WritingSettings


class Settings(WritingSettings, StrategySettings, ModelSettings, OutputSettings, GeneralSettings):
    pass
