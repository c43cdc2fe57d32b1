"""The shared encoder: tagger, parser and sentence heads. Needs PyTorch."""
