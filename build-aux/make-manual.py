#!/usr/bin/env python3
"""Turns the README and the pages under docs/ into a folder of HTML, which the Help item opens.

Usage: make-manual.py CMARK-GFM FOLDER DEPFILE
"""
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
TEMPLATE = ROOT / "data/manual-page.html"
PAGES = {ROOT / "README.md": "index.html",
         **{page: f"{page.stem}.html" for page in DOCS.glob("*.md")}}


def strip_tags(html: str) -> str:
    return re.sub(r"<[^>]*>", "", html)


def add_anchor(heading: re.Match[str]) -> str:
    """Names a heading as code forges do, so that one link serves there and here."""
    anchor = re.sub(r"&\w+;|[^\w -]", "", strip_tags(heading[2]).lower()).replace(" ", "-")
    return f'<{heading[1]} id="{anchor}">{heading[2]}</{heading[1]}>'


def redirect(link: re.Match[str], page: Path) -> str:
    """Points a link at a page of HTML. A link to a source file becomes plain text."""
    path, anchor, text = link.groups("")
    if not path or "://" in path:
        return link[0]
    target = PAGES.get((page.parent / path).resolve())
    return f'<a href="{target}{anchor}">{text}</a>' if target else text


def convert(cmark: str, page: Path) -> str:
    html = subprocess.check_output([cmark, "--extension", "table", page], encoding="utf-8")
    html = re.sub(r"<(h\d)>(.*)</\1>", add_anchor, html)
    html = re.sub(r'(?s)<a href="([^"#]*)(#[^"]*)?">(.*?)</a>',
                  lambda link: redirect(link, page), html)
    return html.replace('<img src="docs/', '<img src="')


def main() -> None:
    cmark, folder, depfile = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    bodies = {name: convert(cmark, page) for page, name in PAGES.items()}
    contents = "\n".join(re.findall(r"<tr>\n<td>(<a .*</a>)</td>", bodies["index.html"]))
    template = Template(TEMPLATE.read_text(encoding="utf-8"))

    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(DOCS / "images", folder / "images")
    for name, body in bodies.items():
        title = strip_tags(re.findall(r"<h1.*", body)[0])
        html = template.substitute(title=title, contents=contents, body=body)
        (folder / name).write_text(html, encoding="utf-8")

    sources = [TEMPLATE, DOCS, DOCS / "images", *PAGES, *(DOCS / "images").iterdir()]
    names = " ".join(str(source).replace(" ", "\\ ") for source in sources)
    depfile.write_text(f"{folder}: {names}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
