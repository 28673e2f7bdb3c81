"""Spec to variants to the frozen record, and back; rosters and other tables."""
