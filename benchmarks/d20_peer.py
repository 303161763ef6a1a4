"""Times the d20 library on request. It pins a lark that clashes with ours, so it runs apart."""

import json
import sys
import time

import d20


def main() -> None:
    for line in sys.stdin:
        text, rolls, cached = json.loads(line)
        start = time.process_time()
        for _ in range(rolls):
            # d20 keeps what it has parsed, unless comments are allowed.
            str(d20.roll(text, allow_comments=not cached))
        print((time.process_time() - start) / rolls, flush=True)


if __name__ == "__main__":
    main()
