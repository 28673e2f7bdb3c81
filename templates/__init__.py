"""Jinja templates, and a catalogue of wording for each language."""
