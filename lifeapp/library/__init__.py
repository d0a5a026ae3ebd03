"""Patterns to pick from and lessons to work through. The built-in ones are TOML package data."""
