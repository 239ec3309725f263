"""The two ways in which a build does not go through ShadowOpt."""


class SetupError(RuntimeError):
    """Something that every build needs is missing or mismatched."""


class LeftToNvrtc(Exception):
    """One module is better built by Warp alone. The message says why, on one line."""
