from contextlib import closing

import pytest

from desktop.llm.reading.models import LocalReadingModels


@pytest.fixture
def reading(reading_path):
    with closing(LocalReadingModels("reading", reading_path)) as models:
        yield models
