"""Cells, a viewport and a theme become colours. Shared by the window and the exports."""
