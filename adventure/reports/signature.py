"""How a report's page begins, by which it is told from anybody else's. Knowing one needs no plotting library."""

PAGE_OPENING = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'\
"""
BODY_OPENING = "</style>\n</head>\n<body>\n<header>"


def is_report_page(head: bytes) -> bool:
    """Whether a file that begins with these bytes is a report. Its lines may end as on Windows."""
    text = head.decode(errors="replace").replace("\r\n", "\n")
    return text.startswith(PAGE_OPENING) and BODY_OPENING in text
