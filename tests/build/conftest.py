from support.isolation import computer, downloads

__all__ = ["computer", "downloads"]
