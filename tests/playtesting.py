"""Pieces that the playtester's tests share."""


def roll(label, success, failure, check="combat"):
    return {"choice": label, "check": check, "outcomes": {"success": success, "failure": failure}}


def kinds(data):
    return {finding["kind"]: finding["text"] for finding in data["findings"]}
