#!/usr/bin/env python3
"""Check Umpire's dice: checkdice.py OPENING_MAIL CLOSING_MAIL [MORE ...]

Each file is a saved mail (.eml), or its text and any dice.txt. If the judge was
restored from a backup during the phase, the mail that said so is the opening one.
With fog of war, the closing mail of every phase is the game's last report.
"""
import email
import email.policy
import gzip
import hashlib
import hmac
import itertools
import re
import sys
from pathlib import Path

LINE = re.compile(r"^(hash|secret|luck|die) (\d+) ?([^:\n]*): ?(.*?)\r?$", re.M)


def text_of(path: str) -> str:
    raw = Path(path).read_bytes()
    mail = email.message_from_bytes(raw, policy=email.policy.default)
    if not mail.is_multipart():
        return (gzip.decompress(raw) if path.endswith(".gz") else raw).decode("utf-8-sig")
    texts = [p.get_content() for p in mail.walk() if p.get_content_type() == "text/plain"]
    packed = [p.get_content() for p in mail.walk() if p.get_filename() == "dice.txt.gz"]
    return "\n".join(texts + [gzip.decompress(p).decode() for p in packed])


def roll(secret: bytes, lucks: list[str], label: str, sides: int) -> int:
    key = b"".join(len(p).to_bytes(4, "big") + p for p in [secret, *(w.encode() for w in lucks)])
    draws = (hmac.digest(key, f"{label}#{n}".encode(), "sha256")[:4] for n in itertools.count())
    numbers = (int.from_bytes(d, "big") for d in draws)
    return next(n for n in numbers if n < 2**32 - 2**32 % sides) % sides + 1


def main(paths: list[str]) -> int:
    mails = [LINE.findall(text_of(path)) for path in paths]
    lines = list(dict.fromkeys(itertools.chain(*mails)))
    secrets = [(n, bytes.fromhex(v)) for kind, n, _, v in lines if kind == "secret"]
    if not secrets:
        print("No secret is revealed in these mails. Add the report that closed the phase. With fog of war,")
        print("that is the game's last report: until then, keep each mail that has a line 'hash'.")
    checked = wrong = 0
    for phase, secret in secrets:
        own = [(kind, what, v) for kind, n, what, v in lines if n == phase]
        # A hash that came with its secret must not excuse an earlier one that differs.
        earlier = [mail for mail in mails if not any(line[:2] == ("secret", phase) for line in mail)]
        pledged = [v for kind, n, _, v in itertools.chain(*earlier) if (kind, n) == ("hash", phase)]
        pledges = pledged or [v for kind, _, v in own if kind == "hash"]
        if not pledges:
            print(f"secret {phase}: not checked; add the mail that has the line 'hash {phase}'")
            continue
        faults = [] if hashlib.sha256(secret).hexdigest() in pledges else ["it is not the one that was pledged"]
        lucks = [v for kind, _, v in own if kind == "luck"]
        dice = [(m, v) for kind, what, v in own if kind == "die" and (m := re.fullmatch(r"d(\d+)=(\d+)", what))]
        faults += [f"{label} is not {m[2]}" for m, label in dice if roll(secret, lucks, label, int(m[1])) != int(m[2])]
        ok = f"ok, with {len(dice)} dice" + ("" if pledged else "; no earlier mail here has its hash")
        print(f"secret {phase}:", "WRONG: " + "; ".join(faults) if faults else ok)
        checked, wrong = checked + 1, wrong + len(faults)
    return 0 if checked and not wrong else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
