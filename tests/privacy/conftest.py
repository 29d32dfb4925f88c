from tests.support.loopback import closed_url, memory_keyring  # noqa: F401
from tests.support.real_model import tiny_model_path  # noqa: F401
