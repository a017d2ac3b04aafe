"""Pieces that the playtester's tests share."""

import os


def roll(label, success, failure, check="combat"):
    return {"choice": label, "check": check, "outcomes": {"success": success, "failure": failure}}


def kinds(data):
    return {finding["kind"]: finding["text"] for finding in data["findings"]}


def spend(seconds, watcher, budget):
    """A job that uses some processor time, and tells where, and under what budget."""
    while budget.spent < seconds:
        pass
    return os.getpid(), budget.seconds, budget.megabytes
