"""An explanation as one self-contained HTML page."""

from anaphora_adapters.teaching.page.render import render_frame, render_page

__all__ = ["render_frame", "render_page"]
