from contextlib import closing

import pytest

from desktop.services.startup import Services
from tests.support.loopback import memory_keyring  # noqa: F401
from tests.support.real_model import tiny_model_path  # noqa: F401
from tests.support.tailoring import resume_with


@pytest.fixture
def data(home):
    """A closed data folder with the resume Backed up, a backup, and then the resume Later."""
    with closing(Services(home)) as services:
        services.drafts.create(resume_with(), "Backed up")
        services.data.back_up()
        services.drafts.create(resume_with(), "Later")
    return services.data
