"""Entry point of `python -m desktop`, the installed command and the bundle."""

import multiprocessing


def main() -> None:
    # In a bundle a worker process starts here too, and must branch off before anything else loads.
    multiprocessing.freeze_support()
    from desktop.cli.main import run

    run()


if __name__ == "__main__":
    main()
