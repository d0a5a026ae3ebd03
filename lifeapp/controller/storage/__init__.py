"""What outlives a window: its settings and its board."""
