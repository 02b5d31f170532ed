"""The hardware. The only package that imports `machine`."""
