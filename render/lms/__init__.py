"""Questions for Moodle and Canvas."""
