"""Resume Agent. The command line and the stored data are public; these modules are not."""

import os

__version__ = "0.1.0"

# These libraries read their switches on import, and every process of ours imports this package first.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    ANONYMIZED_TELEMETRY="False",
    LANGSMITH_TRACING="false",
    LANGSMITH_TRACING_V2="false",
    LANGCHAIN_TRACING="false",
    LANGCHAIN_TRACING_V2="false",
)
# By default llama.cpp's threads spin while they wait for each other, which is slow beside any other busy program.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")
