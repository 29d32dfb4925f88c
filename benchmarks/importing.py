"""How well and how fast resumes are read: `python -m benchmarks.importing [accuracy] [speed] [scans]`."""

import sys
import time
from collections.abc import Callable
from statistics import mean, median

import pymupdf

from benchmarks.layouts.samples import Form, Sample, f1, make_sample
from desktop.importers import dates, phrases, vocabulary
from desktop.importers.read import read_resume
from desktop.text.language import Language

# Look at the misses of tuning seeds only.
TUNING, HELD_OUT = range(100), range(50_000, 50_100)
_SCANS = 6
_LANGUAGES: tuple[Language, ...] = ("en", "zh")
_FORMS: tuple[Form, ...] = ("pdf", "docx", "txt")
_JOBS = (20, 80, 240)  # about 3, 10 and 30 pages


def read(sample: Sample) -> tuple[float, float]:
    """F1 and seconds. Phrases that an earlier file held are forgotten first."""
    for module in (dates, phrases, vocabulary):
        for function in vars(module).values():
            if hasattr(function, "cache_info") and function.cache_info().maxsize:
                function.cache_clear()
    started = time.perf_counter()
    resume = read_resume(sample.data, sample.name).resume
    seconds = time.perf_counter() - started
    return f1(sample.resume, resume), seconds


def pages(sample: Sample) -> int:
    with pymupdf.open(stream=sample.data) as document:
        return int(document.page_count)


def accuracy() -> None:
    print(f"{'F1':10}{'tuning':>10}{'held out':>10}")
    for form in _FORMS:
        for language in _LANGUAGES:
            scores = (mean(read(make_sample(s, form, language))[0] for s in seeds) for seeds in (TUNING, HELD_OUT))
            print(f"{form:5}{language:5}" + "".join(f"{score:10.3f}" for score in scores))


def speed() -> None:
    samples = [make_sample(seed, "pdf", language) for seed in HELD_OUT[:25] for language in _LANGUAGES]
    read(samples[0])  # loads the libraries
    print(f"median parse of a text PDF: {1000 * median(read(sample)[1] for sample in samples):.0f} ms")
    for jobs in _JOBS:
        sample = make_sample(HELD_OUT[0], "pdf", jobs=jobs)
        milliseconds = 1000 * median(read(sample)[1] for _ in range(5))
        print(f"{pages(sample):3} pages: {milliseconds:4.0f} ms, {milliseconds / pages(sample):.0f} ms a page")


def scans() -> None:
    read(make_sample(TUNING[0], "scan"))  # loads the models
    for language in _LANGUAGES:
        samples = [make_sample(seed, "scan", language) for seed in HELD_OUT[:_SCANS]]
        scores, seconds = zip(*map(read, samples), strict=True)
        print(
            f"scans {language}: F1 {mean(scores):.3f} held out, {sum(seconds) / sum(map(pages, samples)):.1f} s a page"
        )


def main() -> None:
    parts: dict[str, Callable[[], None]] = {"accuracy": accuracy, "speed": speed, "scans": scans}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
