"""Times the whole analysis of one file, in a process that has cached nothing of it."""

import sys
import time

from plainly.engine import analyze, open_document

if __name__ == "__main__":
    document = open_document(sys.argv[1])
    analyze("The models are loaded by this ubiquitous sentence.")
    started = time.perf_counter()
    report = analyze(document)
    print(time.perf_counter() - started, report.summary.words)
