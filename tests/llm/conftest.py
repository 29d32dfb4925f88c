from tests.support.loopback import chat_server, closed_url, hub, memory_keyring, socks_proxy  # noqa: F401
