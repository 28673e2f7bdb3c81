"""Problems to pages and figures. Nothing here knows a topic by name."""
