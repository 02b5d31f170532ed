"""Status, the journal of events, undo and saving."""
