"""The shared encoder: tagger, parser and sentence heads. Needs PyTorch."""

import os

# The export loads ONNX Runtime, which otherwise reports its use to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
