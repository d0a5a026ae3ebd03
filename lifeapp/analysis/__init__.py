"""Why a cell changes, what a pattern is, and what it becomes."""
