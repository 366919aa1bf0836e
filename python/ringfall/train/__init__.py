"""Trains policies by PPO and self-play: `python -m ringfall.train --help`. It needs PyTorch."""
