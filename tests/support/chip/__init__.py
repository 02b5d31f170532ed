"""rp2040py, and the parts around it that it leaves out or gives no time."""
