"""The template, with its style, scripts and data put inside it."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from anaphora_adapters.teaching.lesson import Lesson
from anaphora_adapters.teaching.page.data import page_data


def _environment() -> Environment:
    loader = PackageLoader("anaphora_adapters.teaching.page", "assets")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def render_page(lesson: Lesson) -> str:
    template = _environment().get_template("page.html")
    return template.render(say=lesson.say, name=lesson.document.id, data=page_data(lesson))


def render_frame(lesson: Lesson) -> str:
    """For a notebook. The frame keeps the page's style and keys apart from the notebook's."""
    return _environment().get_template("frame.html").render(say=lesson.say, page=render_page(lesson))
