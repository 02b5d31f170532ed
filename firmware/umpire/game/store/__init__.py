"""Games and settings on the flash, safe against a power cut at any instant."""
