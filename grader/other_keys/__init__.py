"""Sheets that fit another variant better than their own."""
