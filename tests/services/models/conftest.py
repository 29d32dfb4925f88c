from tests.support.loopback import chat_server, closed_url, hub, memory_keyring  # noqa: F401
from tests.support.real_model import embedder_path, tiny_model_path  # noqa: F401
