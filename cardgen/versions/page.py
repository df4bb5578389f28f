"""Write one self-contained web page that shows each changed card before and after."""

from base64 import b64encode

from jinja2 import Environment

from cardgen.versions.changes import Change, as_text

PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>{{ name }}: changes since {{ tag }}</title>
<style>
  body { font: 16px/1.4 system-ui, sans-serif; margin: 2rem; color: #241b2f; background: #f4f0e8 }
  section, .pair { display: flex; flex-wrap: wrap; gap: 1rem; align-items: start }
  article { background: #fff; border-radius: 12px; padding: 1rem; width: min-content }
  h3, figure { margin: 0 0 .5rem } .pair { flex-wrap: nowrap } p { margin: .3rem 0; min-width: 14rem }
  img { display: block; border-radius: 10px; box-shadow: 0 1px 4px #0006 }
  figcaption { color: #6b6275; font-size: .85rem; margin-top: .3rem }
  del { background: #ffd9d9 } ins { background: #d3f5d3; text-decoration: none }
</style>
<h1>{{ name }}: changes since {{ tag }}</h1>
{% for kind in ("changed", "added", "removed") %}
{% set listed = changes | selectattr("kind", "eq", kind) | list %}
{% if listed %}<h2>{{ listed | length }} {{ kind }}</h2>{% endif %}
<section>
{% for change in listed %}<article>
  <h3>{{ change.id }}</h3>
  {% for side, pair in change.pictures.items() if side == "front" or kind == "changed" %}<div class="pair">
    {% for png in pair %}{% if png %}{% set label = side ~ ", " ~ (tag if loop.first else "now") %}
    <figure><img alt="{{ label }}" src="data:image/png;base64,{{ base64(png).decode() }}">
    <figcaption>{{ label }}</figcaption></figure>
    {% endif %}{% endfor %}
  </div>{% endfor %}
  {% for field, (before, after) in change.fields.items() %}
  <p><b>{{ field }}</b> <del>{{ as_text(before) }}</del> <ins>{{ as_text(after) }}</ins></p>
  {% endfor %}
  {% if change.copies[0] != change.copies[1] %}
  <p><b>count</b> <del>{{ change.copies[0] }}</del> <ins>{{ change.copies[1] }}</ins></p>
  {% endif %}
</article>{% endfor %}
</section>
{% endfor %}
{% if not changes %}<p>Nothing has changed.</p>{% endif %}
</html>
"""


def page(name: str, tag: str, changes: list[Change]) -> bytes:
    template = Environment(autoescape=True, trim_blocks=True).from_string(PAGE)
    html = template.render(name=name, tag=tag, changes=changes, base64=b64encode, as_text=as_text)
    return html.encode(errors="replace")
