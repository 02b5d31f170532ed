"""A module for each format. Each has `read(content, findings)`, which adds the tables found."""
