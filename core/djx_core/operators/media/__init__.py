"""Operators for images and audio."""
