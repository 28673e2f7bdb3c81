"""Building the XML of both platforms' files."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

XML_HEAD = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def add(parent: Element, path: str, text: str = "", /, **attributes: str) -> Element:
    """Add a chain of elements such as `name/text`. Return the last, which gets the rest."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def xml(element: Element) -> bytes:
    """Return the element, without the control characters that XML cannot hold."""
    return _NOT_XML.sub(" ", tostring(element, encoding="unicode")).encode() + b"\n"
