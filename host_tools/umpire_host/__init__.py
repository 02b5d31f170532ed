"""Umpire's host tools: command line, pack compiler, USB link and simulator."""
