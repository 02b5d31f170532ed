"""Measures the shipped image on the emulated Pico, beside a stock build: docs/performance.md."""
