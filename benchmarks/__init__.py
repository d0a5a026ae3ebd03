"""Speed measurements. `python3 scripts/dev.py bench` runs them all."""
