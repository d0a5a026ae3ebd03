"""Everything the window does, without the window: playback, editing, history and autosave."""
